"""The gifts that are left fire when the round ends."""

from pathlib import Path

import pytest

from game.content.replay import load_replay
from game.content.scoops.spec import spec
from game.rules.scoops import Cleared, Ended, FinalBlast, Gift, Placed, Serve, Wait
from game.rules.scoops.pieces import is_gift
from tests.support.scoops_bots import BOTS, play
from tests.support.scoops_rounds import path, position, setup

CHAIN = path((0, 0), (0, 1), (0, 2))


def started(pieces, **changes):
    game = position({**dict.fromkeys(CHAIN, 5), **pieces}, **changes)
    return game, game.play(Serve(0, CHAIN))


def waves(events):
    return [(len(event.blasts), event.points) for event in events if isinstance(event, Cleared)]


def test_each_gift_fires_from_the_top_down_and_catches_others():
    game, _ = started({(3, 0): "L", (3, 4): "C", (8, 1): "B"})
    events = game.play(Wait(game.deadline))
    assert (events[0], waves(events), events[-1]) == (FinalBlast(3), [(2, 14), (1, 9)], Ended(3 + 14 + 9))


def test_it_scores_at_the_streak_that_the_round_ended_on():
    game, _ = started({(5, 0): "L", (9, 0): "L"}, round_ms=2000)
    game.play(Serve(1000, path((5, 0))))
    assert waves(game.play(Wait(2000))) == [(1, 10)]


def test_the_slots_gift_is_placed_and_fired():
    game, _ = started({})
    game.slot = Gift.FULL
    events = game.play(Wait(game.deadline))
    assert (events[0], type(events[1]), waves(events), game.slot) == (FinalBlast(1), Placed, [(1, 50)], None)


def test_the_last_match_of_a_round_with_no_clock_sets_it_off():
    _, events = started({(5, 0): "L"}, round_ms=None, matches=1)
    assert waves(events) == [(0, 3), (1, 5)]


@pytest.mark.parametrize(("pieces", "final_blast"), [({}, True), ({(5, 0): "L"}, False)])
def test_with_no_gift_or_in_a_released_game_the_round_just_ends(pieces, final_blast):
    game, _ = started(pieces, final_blast=final_blast)
    assert game.play(Wait(game.deadline)) == (Ended(3),)


def test_a_released_replay_has_none():
    record = load_replay(Path(__file__).parents[2] / "fixtures" / "scoops" / "replay_v1.yaml").record
    assert not spec.setup_of(record).final_blast


def test_faster_bots_score_more_and_their_rounds_restore_with_no_gift_left():
    games = [play(bot, setup(), seed=1) for bot in BOTS.values()]
    assert [game.score for game in games] == sorted({game.score for game in games})
    for game in games:
        assert not any(is_gift(tile.kind) for tile in game.tiles)
        assert spec.restore(spec.record(game)).score == game.score
