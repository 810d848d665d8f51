"""Each game live, as a replay and as a preview, with no window."""

import time

import pytest

from game.content.games import GAMES
from game.content.paths import STAGES
from game.profile.attempts import read_attempts
from game.profile.store import Store
from game.rules.link import Link
from game.rules.scoops import Serve
from tests.support.sessions import open_session

every_game = pytest.mark.parametrize("game", GAMES)
timed_games = pytest.mark.parametrize("game", ["scoops", "link"])


def make_moves(session, count=3):
    game = session.game
    for _ in range(count):
        match session.spec.name:
            case "scoops":
                session.advance(2)
                session.play(Serve(session.now, game.first_playable()))
            case "link":
                session.start_clock()
                session.advance(2)
                session.play(Link(*next(game.pairs()), session.now))
            case "2048":
                session.play(game.legal_slides()[0])
            case _:
                session.play(game.legal_swaps()[0])
    return session


def started(game, store):
    return make_moves(open_session(game, store, seed=7), 1)


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


@every_game
def test_a_live_game_is_on_disk_after_each_move(game, store, folder):
    session = open_session(game, store, seed=7)
    for _ in range(3):
        make_moves(session, 1)
        again = open_session(game, Store.snapshot(folder))
        assert (again.resumed, again.replay()) == (True, session.replay())


@every_game
def test_another_seed_waits_until_the_game_in_progress_is_abandoned(game, store):
    first = started(game, store)
    second = open_session(game, store, seed=8)
    assert (second.replay(), second.postponed.seed) == (first.replay(), 8)
    second.abandon()
    assert open_session(game, store, seed=8).game.seed == 8


@every_game
def test_a_replay_ends_as_its_game_did_and_writes_nothing(game, store, folder):
    played = make_moves(open_session(game, Store.snapshot(folder), seed=3))
    waiting = started(game, store).replay().record
    before = files_of(folder)
    watched = open_session(game, store, replay=played.replay())
    while (move := watched.next_move) is not None:
        assert not watched.allows(move)
        watched.play(move)
    assert (watched.game.rows, watched.in_progress) == (played.game.rows, False)
    watched.save()
    watched.abandon()
    watched.close()
    assert (files_of(folder), store.saved_game(game).record) == (before, waiting)


@every_game
def test_a_preview_starts_at_once_and_writes_nothing(game, store, folder):
    started(game, store)
    before = files_of(folder)
    preview = make_moves(open_session(game, Store.snapshot(folder), seed=3))
    assert (preview.game.seed, preview.postponed) == (3, None)
    preview.abandon()
    preview.close()
    assert files_of(folder) == before


def test_only_a_preview_starts_again_when_its_stage_is_edited(store, folder):
    stage = STAGES / "campaign/01.yaml"
    for its_store, starts_again in ((Store.snapshot(folder), True), (store, False)):
        session = make_moves(open_session("campaign", its_store, stage=stage), 1)
        assert (session.reload([stage]), not session.game.history) == (starts_again, starts_again)


@every_game
def test_abandoning_twice_is_as_abandoning_once(game, store):
    """The player is asked again if the next game could not be opened."""
    session = started(game, store)
    session.abandon()
    session.abandon()
    assert (store.saved_game(game), len(read_attempts(store))) == (None, game == "campaign")


def test_a_late_hint_does_not_bring_an_abandoned_game_back(store):
    session, hints = started("2048", store), []
    jobs = session.services.jobs
    session.find_hint(hints.append)
    session.abandon()
    while jobs.busy:
        time.sleep(0.01)
        jobs.update()
    jobs.close()
    assert (hints, store.saved_game("2048")) == ([], None)


@timed_games
def test_the_clock_does_not_bring_an_abandoned_game_back(game, store):
    session = started(game, store)
    session.advance(0.5)
    session.abandon()
    session.close()
    assert store.saved_game(game) is None


@timed_games
def test_the_clock_starts_with_play_and_is_saved_each_second_and_on_closing(game, store, folder):
    session = open_session(game, store, seed=7)
    session.advance(5)
    assert session.now == 0
    start = make_moves(session, 1).now
    for seconds, saved in ((0.6, 0), (0.6, 1200), (0.3, 1200)):
        session.advance(seconds)
        assert open_session(game, Store.snapshot(folder)).now == start + saved
    session.close()
    assert open_session(game, store).now == start + 1500


@timed_games
@pytest.mark.parametrize("is_closed_first", [False, True])
def test_time_runs_out_on_the_deadline_and_the_score_is_kept(game, store, is_closed_first):
    session = started(game, store)
    time_up = session.advance(10_000)
    assert time_up.at == session.now == session.game.deadline
    if is_closed_first:
        session.close()
    else:
        session.play(time_up)
    assert (session.bests(), store.saved_game(game)) == ([session.game.score], None)


def test_a_replays_clock_never_passes_its_next_move(store):
    watched = open_session("scoops", store, replay=make_moves(open_session("scoops", store)).replay())
    watched.play(watched.next_move)
    assert (watched.advance(0.5), watched.now) == (None, 500)
    assert (watched.advance(60), watched.now) == (None, watched.next_move.at)
