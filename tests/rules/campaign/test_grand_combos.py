"""Taps, chains and pairs in a stage with `grand_combos`. B is the cell picked second."""

import pytest

from game.rules.campaign import Combination, Outcome, Special, Tap, parse_move
from game.rules.events import IllegalMoveError
from game.rules.grid import Cell
from tests.support.boards import after_pass, first_pass, play, position, tidy

GRAND = {"grand_combos": True}

TAPS = {
    "a row Popper": ("... / .H. / ...", "... / ___ / ..."),
    "a column Popper": ("... / .V. / ...", "._. / ._. / ._."),
    "a Firecracker": (".... / .F.. / ....", "___. / ___. / ___."),
    "Sticky Rice takes the wanted food": ("1.2 / 2R2 / ..1", "_.2 / 2_2 / .._"),
    "a Dragon Fly takes its first": ("2.1 / .D. / 1..", "2._ / ._. / 1.."),
    "caught specials fire, one after another": (".... / .H.V / .... / 1..R", "..._ / ____ / ..._ / _.._"),
}


@pytest.mark.parametrize("name", TAPS)
def test_a_tap(name):
    picture, expected = TAPS[name]
    assert after_pass(picture, "1,1", goals={1: 9}, **GRAND) == tidy(expected)


def test_a_tap_costs_a_move_and_needs_a_special_and_the_option():
    game = position("H#1N", **GRAND)
    assert game.legal_moves() == [Tap(Cell(0, 0))]
    for wrong in ("0,1", "0,2", "0,3", "5,5"):
        with pytest.raises(IllegalMoveError):
            play(game, wrong)
    play(game, "0,0")
    assert (game.moves_left, list(map(str, game.history))) == (19, ["0,0"])
    assert not position("H1", festival_combos=True).is_legal(parse_move("0,0"))


def test_a_board_with_only_a_tap_left_is_not_shuffled():
    game = position("1121#F", refill=(3, 4, 5), **GRAND)
    play(game, "0,3>0,2")
    assert (game.outcome, game.tally.shuffles, game.legal_moves()) == (Outcome.PLAYING, 0, [Tap(Cell(0, 5))])


ARENA = "1...... / ....... / ..AB... / ....... / ....1.. / ......1"
PAIRS = {
    "HH HV VV": (Combination.CROSS, "1.._... / ..._... / _______ / ..._... / ..._1.. / ..._..1"),
    "FH FV": (Combination.BARRAGE, "1.___.. / _______ / _______ / _______ / ..___.. / ..___.1"),
    "FF": (Combination.BIG_BANG, "1_____. / ._____. / ._____. / ._____. / ._____. / ......1"),
    "DH": (Combination.AIRLIFT, "_______ / ....... / ..__... / ....... / ....1.. / ......1"),
    "DV": (Combination.AIRLIFT, "_...... / _...... / _.__... / _...... / _...1.. / _.....1"),
    "DF": (Combination.AIRLIFT, "__..... / __..... / ..__... / ....... / ....1.. / ......1"),
    "DD": (Combination.SWARM, "_...... / ....... / ..__... / ....... / ...._.. / ......_"),
    "RH RV": (Combination.CONVERSION, "_______ / ...._.. / ..___.. / ...._.. / ...._.. / _______"),
    "RF": (Combination.CONVERSION, "__..... / __..... / ..__... / ...___. / ...____ / ...____"),
    "RD": (Combination.CONVERSION, "____... / ....... / ..__... / ....... / ...._.. / ......_"),
    "RR": (Combination.FULL_BOARD, "_______ / _______ / _______ / _______ / _______ / _______"),
}


@pytest.mark.parametrize("festival", [False, True])
@pytest.mark.parametrize("pairs", PAIRS)
def test_a_pair_in_either_order(pairs, festival):
    combination, expected = PAIRS[pairs]
    settings = {"goals": {1: 9}, "festival_combos": festival, **GRAND}
    for first, second in (order for pair in pairs.split() for order in (pair, pair[::-1])):
        picture = ARENA.replace("A", first).replace("B", second)
        assert after_pass(picture, "2,2>2,3", **settings) == tidy(expected)
        assert first_pass(picture, "2,2>2,3", **settings).combination is combination


def test_a_dragon_fly_with_no_target_drops_its_load_on_the_second_cell():
    assert first_pass("DV / TT", "0,1>0,0", **GRAND).blasts[1].area == (Cell(0, 0), Cell(1, 0))


def test_three_dragon_flies_take_three_different_obstacles():
    assert after_pass("cbYN / DD..", "1,0>1,1", **GRAND) == tidy("ba_N / __..")


def test_a_wrapped_food_is_opened_by_a_conversion_but_does_not_fire():
    settings = {"goals": {1: 9}, "wraps": "w.. / ... / ...", **GRAND}
    assert after_pass("1.. / RV. / ..1", "1,0>1,1", **settings) == tidy("1.. / __. / ___")
    blasts = first_pass("1.. / RV. / ..1", "1,0>1,1", **settings).blasts
    assert [blast.effect for blast in blasts] == [Special.STICKY_RICE, Special.ROW_POPPER]


def test_the_whole_board_hits_each_obstacle_once():
    assert after_pass("RRcYTNIS1", "0,0>0,1", wraps="........w", **GRAND) == tidy("__b_T_IS1")
