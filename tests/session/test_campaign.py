from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.content.campaign.tuning import Boost
from game.content.catalog.catalog import campaign_pack
from game.profile.attempts import Attempt, Ending, StageResult, read_attempts
from game.profile.campaign import CampaignProfile
from game.profile.store import SavedGame, Store
from game.rules.campaign import CampaignGame, Outcome, Special, parse_move
from game.rules.events import IllegalMoveError
from tests.support.boards import open_setup, position
from tests.support.records import record_of, restore
from tests.support.sessions import open_session, session_on

ECONOMY = Boost(grant=2, wait_seconds=45, cap=5)
PICTURE = "1 1 2 1 3 / . . . . . / 2 2 3 2 ."
MATCH = "0,3>0,2"
SPOKEN_FOR = (4, 5, 6) * 3


@pytest.fixture
def clock():
    return SimpleNamespace(now=1000.0)


@pytest.fixture
def profile(store, clock):
    return CampaignProfile(store, ECONOMY, now=lambda: clock.now)


@pytest.fixture
def on_disk(folder, clock):
    """The profile as a game started now would find it."""
    return lambda: CampaignProfile(Store.snapshot(folder), ECONOMY, now=lambda: clock.now)


def play(profile, game, *moves, stage="1"):
    """The game takes the place of any other, as if the player had agreed."""
    session = session_on(game, profile.store, profile.now, **about_of(profile, game, stage))
    for move in moves:
        session.play(parse_move(move))
    return session


def attempts_at(profile, stage):
    return [attempt for attempt in read_attempts(profile.store) if attempt.stage == stage]


def about_of(profile, game, stage):
    saved = profile.store.saved_game("campaign")
    return saved.about if saved and saved.record == record_of(game) else {"stage": stage}


def win(profile, stage="1", moves=5, first=()):
    play(profile, position(PICTURE, moves=moves, goals={1: 3}), *first, MATCH, stage=stage)


def lose(profile, stage="1"):
    play(profile, position(PICTURE, moves=1), MATCH, stage=stage)


def start(profile, seed=1, stage="1"):
    game = CampaignGame(open_setup(), seed)
    play(profile, game, str(game.legal_swaps()[0]), stage=stage)
    return game


def test_a_new_player_has_nothing(profile):
    assert profile.inventory() == dict.fromkeys(Special, 0)
    assert (profile.boost_wait(), profile.waiting_stage(), profile.last_game()) == (0, None, None)
    assert (
        profile.results(),
        read_attempts(profile.store),
        profile.first_not_won(campaign_pack()).number,
    ) == (
        {},
        [],
        1,
    )


def test_boost_grants_after_each_wait_up_to_the_cap(profile, clock, on_disk):
    for expected in (2, 4, 5, 5):
        assert profile.claim_boost()
        clock.now += 44
        assert (on_disk().boost_wait(), profile.claim_boost()) == (1, False)
        assert on_disk().inventory() == dict.fromkeys(Special, expected)
        clock.now += 1


def test_a_lower_cap_takes_nothing_away(profile, store):
    profile.claim_boost()
    stingy = CampaignProfile(store, ECONOMY.model_copy(update={"cap": 1}), now=lambda: 2000)
    assert stingy.claim_boost()
    assert stingy.inventory() == dict.fromkeys(Special, 2)


def test_a_clock_set_back_restarts_the_wait_at_most(profile, clock, on_disk):
    profile.claim_boost()
    clock.now = 100
    assert profile.boost_wait() == 45
    clock.now += 40
    assert on_disk().boost_wait() == 5
    clock.now += 5
    assert profile.boost_wait() == 0
    clock.now = 0
    assert on_disk().boost_wait() == 0


def test_a_game_is_saved_after_each_move_and_goes_on_as_it_would_have(profile, store, folder):
    session, twin = play(profile, CampaignGame(open_setup(), 7)), CampaignGame(open_setup(), 7)
    for _ in range(5):
        swap = twin.legal_swaps()[0]
        assert session.play(swap) == twin.play(swap)
        assert Store.snapshot(folder).saved_game("campaign").record == record_of(twin)
        session = open_session("campaign", store)
    assert read_attempts(profile.store) == []


def test_a_booster_is_spent_as_it_is_placed(profile, on_disk):
    profile.claim_boost()
    play(profile, start(profile), "firecracker@0,0")
    assert on_disk().inventory() == {**dict.fromkeys(Special, 2), Special.FIRECRACKER: 1}
    assert restore(on_disk().last_game().record).rows[0][0] == Special.FIRECRACKER


@pytest.mark.parametrize("move", ["firecracker@5,5", "dragon_fly@0,0", "dragon_fly@20,0", "0,0>5,5"])
def test_a_refused_move_changes_nothing(profile, on_disk, move):
    profile.claim_boost()
    game = start(profile)
    play(profile, game, "firecracker@0,0", "firecracker@0,1")
    record, inventory = record_of(game), profile.inventory()
    with pytest.raises(IllegalMoveError):
        play(profile, game, move)
    assert record_of(game) == record
    for view in (profile, on_disk()):
        assert (view.last_game().record, view.inventory(), read_attempts(view.store)) == (
            record,
            inventory,
            [],
        )


def test_an_attempt_has_every_figure(profile, clock, on_disk):
    profile.claim_boost()
    game = position("1 1 2 1 . / S . 1 . . / 2 2 3 2 .", moves=9, goals={1: 3, 2: 1}, refill=(3, 2, 3, 1))
    play(profile, game, "dragon_fly@2,4", "1,2>0,2")
    clock.now += 30
    play(profile, game, "0,2>0,3")
    assert read_attempts(on_disk().store) == [
        Attempt(
            stage="1",
            number=1,
            seed=0,
            goals={"banh_mi": 3, "banh_xeo": 1, "scooter": 1},
            started_at=1000,
            ended_at=1030,
            outcome=Ending.WON,
            moves_used=2,
            moves_left=7,
            progress=(
                {"banh_mi": 0, "banh_xeo": 1, "scooter": 0},
                {"banh_mi": 0, "banh_xeo": 0, "scooter": 0},
            ),
            specials_made=1,
            specials_fired=1,
            shuffles=0,
            boosters=1,
        )
    ]


@pytest.mark.parametrize(
    ("picture", "goals", "why"),
    [
        ("1 1 2 1 # #", {1: 3}, None),
        ("1 1 2 1 # #", {1: 4}, "goals"),
        ("1 1 2 1 # S", {1: 3}, "scooters"),
        ("1 1 2 1 # S", {1: 4}, "goals_and_scooters"),
    ],
)
def test_why_a_game_was_lost(profile, picture, goals, why):
    play(profile, position(picture, moves=1, goals=goals, refill=SPOKEN_FOR), MATCH)
    assert read_attempts(profile.store)[0].why_lost == why


def test_a_dead_board_is_a_failure_of_its_own(profile):
    play(profile, position("H 1"), "0,0>0,1")
    assert (read_attempts(profile.store)[0].why_lost, profile.results()["1"].latest) == (
        "dead_board",
        Outcome.STUCK,
    )


def test_a_stage_keeps_its_latest_result_and_its_best(profile, on_disk):
    profile.claim_boost()
    lose(profile)
    assert profile.results() == {"1": StageResult(Outcome.LOST, attempts=1)}
    win(profile, moves=9, first=["dragon_fly@2,4"])
    assert profile.results()["1"] == StageResult(Outcome.WON, True, False, best_moves_left=8, attempts=2)
    win(profile, moves=3)
    win(profile, moves=4, first=["dragon_fly@2,4"])
    lose(profile)
    assert on_disk().results()["1"] == StageResult(Outcome.LOST, True, True, best_moves_left=8, attempts=5)
    assert [attempt.is_first for attempt in attempts_at(profile, "1")] == [True, False, False, False, False]


def test_the_map_points_at_the_first_stage_not_won(profile):
    for stage in ("campaign/01", "campaign/03", "own/02"):
        win(profile, stage)
    lose(profile, "campaign/02")
    assert profile.first_not_won(campaign_pack()).number == 2
    win(profile, "campaign/02")
    assert profile.first_not_won(campaign_pack()).number == 4
    assert [attempt.outcome for attempt in attempts_at(profile, "campaign/02")] == ["lost", "won"]


def test_abandoning_is_logged_and_is_no_loss(profile, on_disk):
    play(profile, start(profile)).abandon()
    [attempt] = read_attempts(on_disk().store)
    assert (attempt.outcome, attempt.moves_used, attempt.why_lost) == ("abandoned", 1, None)
    assert (on_disk().waiting_stage(), on_disk().results()) == (None, {})


def test_attempts_are_numbered_by_stage_and_abandoned_ones_count(profile):
    for stage in ("1", "1", "2"):
        play(profile, start(profile, stage=stage)).abandon()
    assert [(one.number, len(one.progress)) for one in read_attempts(profile.store)] == [
        (1, 1),
        (2, 1),
        (1, 1),
    ]


def test_the_last_game_is_the_waiting_one_or_else_the_last_finished(profile, on_disk):
    finished = CampaignGame(open_setup(moves=1), 3)
    play(profile, finished, str(finished.legal_swaps()[0]))
    assert on_disk().waiting_stage() is None
    waiting = start(profile)
    assert on_disk().last_game().record == record_of(waiting)
    play(profile, waiting).abandon()
    assert on_disk().last_game().record == record_of(finished)


@pytest.mark.parametrize(
    "change",
    [
        {"moves": ("0,0>5,5",)},
        {"rules_version": 99},
        {"setup": {"board": []}},
        {
            "setup": {"board": [[71, 0, 0, 0]] * 4, "moves": 9, "weights": {1: 1, 2: 1, 3: 1}, "goals": {}},
            "moves": (),
        },
    ],
)
def test_a_game_that_cannot_be_played_again_gives_way_to_a_new_one(profile, store, change):
    game = start(profile)
    store.save_game("campaign", SavedGame(replace(record_of(game), **change), {"stage": "1"}))
    session = open_session("campaign", store)
    assert (session.could_not_resume, session.stage_id, session.game.history) == (True, "campaign/01", [])


def test_a_stage_file_whose_name_is_not_unicode(profile, on_disk):
    win(profile, "own/ph\udcf5")
    assert list(on_disk().results()) == [read_attempts(on_disk().store)[0].stage] == ["own/ph\udcf5"]


def test_lessons(profile, on_disk):
    for lesson in ("swap", "scooter", "swap"):
        profile.mark_taught(lesson)
    assert on_disk().taught() == {"swap", "scooter"}
    profile.forget_lessons()
    assert on_disk().taught() == frozenset()
