from functools import cache
from random import Random

import pytest

from game.rules.tray import Drop, Guide, TrayGame, Verdict, advise, parse_move
from game.rules.tray.solver import solve
from tests.support.tray_boards import position_of, setup_of


@cache
def is_clearable(position):
    moves = (*position.swaps(), *position.drops())
    return not position.left or any(is_clearable(position.after(move)) for move in moves)


def clears(position, way, *, free=False):
    for move in way:
        assert position.allows(move, free=free)
        position = position.after(move)
    return not position.left


def strayed(level, seed, moves):
    game, rng = TrayGame(setup_of(level), seed), Random(seed)
    guide = Guide()
    guide.learn(game.position, game.deal.solution)
    while len(game.plays) < moves and game.legal_swaps():
        game.play(rng.choice(game.legal_swaps()))
    return game, guide


def test_verdicts_agree_with_trying_everything():
    verdicts = set()
    for seed in range(16):
        game, _ = strayed("small", seed % 12, 2 + seed % 3)
        finding = solve(game.position, Guide(), 10**6)
        assert finding.verdict is (Verdict.CLEARABLE if is_clearable(game.position) else Verdict.LOST)
        assert clears(game.position, finding.way) == is_clearable(game.position)
        verdicts.add(finding.verdict)
    assert len(verdicts) == 2


@pytest.mark.parametrize("effort", [0, 1, 5, 40, 300])
def test_running_out_of_effort_is_never_called_lost(effort):
    for level in ("medium", "feast"):
        for seed in range(4):
            assert (
                solve(TrayGame(setup_of(level), seed).position, Guide(), effort).verdict is not Verdict.LOST
            )


def test_spares_and_free_swaps_are_used_when_they_are_there():
    assert solve(position_of("1.1"), Guide(), 100).verdict is Verdict.LOST
    assert solve(position_of("1.1", 1), Guide(), 100).way == (Drop(1, 1),)
    position = position_of("121212")
    assert solve(position, Guide(), 1000).verdict is Verdict.LOST
    assert clears(position, solve(position, Guide(free=True), 1000).way, free=True)


def test_a_spare_that_makes_no_line_is_dropped_where_it_evens_out_its_kind():
    position = position_of("....... 1121..2", 1, 2)
    assert sorted(position.balancing_drops()) == [Drop(2, column) for column in (1, 2, 3, 4, 5, 6)]
    assert solve(position_of("..1..", 1, 1), Guide(), 8).verdict is Verdict.CLEARABLE


def test_a_guide_offers_no_way_that_the_rack_cannot_follow():
    guide = Guide()
    guide.learn(position_of("1.1", 1), [Drop(1, 1)])
    guide.learn(position_of("11212"), [parse_move("0,2>0,3")])
    assert guide.way_from(position_of("1.1", 1, 2)) == (Drop(1, 1),)
    assert guide.way_from(position_of("1.1")) is None
    assert guide.way_from(position_of("11212")) is None


@pytest.mark.parametrize("seed", range(8))
def test_advice_goes_back_to_the_last_position_that_can_be_cleared(seed):
    game, guide = strayed("small", seed, 5)
    advice = advise(game.line, guide, 10**6, 10**6)
    sound = len(game.line) - 1 - advice.back
    assert clears(game.line[sound], advice.way)
    assert not any(map(is_clearable, game.line[sound + 1 :]))


def test_with_no_time_it_goes_back_to_what_it_knows():
    game, guide = strayed("feast", 0, 3)
    advice = advise(game.line, guide, 10, 10)
    assert advice.verdict is Verdict.UNKNOWN
    assert clears(game.line[-1 - advice.back], advice.way)
