"""What each special and each pair of specials clears. A lands on B's cell, and B on A's."""

from itertools import combinations_with_replacement

import pytest

from game.rules.campaign import parse_move
from tests.support.boards import SIGNS, after_pass, first_pass, position, tidy

ALONE = {
    "a row Popper fires where it lands": (".H. / .1.", "0,1>1,1", ".1. / ___"),
    "picked second, it fires all the same": (".H. / .1.", "1,1>0,1", ".1. / ___"),
    "a column Popper": ("V1. / ... / ...", "0,0>0,1", "1_. / ._. / ._."),
    "a Popper crosses voids and scooters": ("H 1 # . S .", "0,0>0,1", "_ _ # _ S _"),
    "so does a column Popper": ("V/1/#/./S/.", "0,0>1,0", "_/_/#/_/S/_"),
    "a Firecracker": ("..... / .F1.. / ..... / .....", "1,1>1,2", ".___. / .___. / .___. / ....."),
    "a Firecracker in a corner": ("... / ... / 1F.", "2,1>2,0", "... / __. / __."),
    "a Firecracker at the edge does not wrap": ("... / .F1 / ...", "1,1>1,2", ".__ / .__ / .__"),
    "a Firecracker spares voids and scooters": ("S.# / F1. / ...", "1,0>1,1", "S_# / ___ / ___"),
    "Sticky Rice": ("R1.2 / 2#1H / 1.S.", "0,0>0,1", "__.2 / 2#_H / _.S."),
    "a Dragon Fly takes the first of its partner's kind": ("2.1 / 1.. / D1.", "2,0>2,1", "2._ / 1.. / __."),
    "failing that, the first food": ("#H2 / 3.. / D1.", "2,0>2,1", "#H_ / 3.. / __."),
    "failing that, nothing": ("D 1 H", "0,0>0,1", "_ _ H"),
    "a Dragon Fly passes over its partner's match": ("11D1 / ..2. / 1..1", "0,2>0,3", "____ / ..2. / _..1"),
    "and over the tile that becomes a special": ("11D1 / ..1. / 1..1", "0,2>1,2", "__H_ / .._. / _..1"),
    "a caught special goes without firing": ("H1VFRD / 1.....", "0,0>0,1", "______ / 1....."),
    "a match resolves in the same pass": ("11H. / ..1.", "0,2>1,2", "___. / ____"),
    "a new special survives the blast": ("11V1 / ..1. / ....", "0,2>1,2", "__H_ / .._. / .._."),
    "and survives Sticky Rice of its kind": ("11R1 / ..1. / 1...", "0,2>1,2", "__H_ / .._. / _..."),
}


@pytest.mark.parametrize("name", ALONE)
def test_a_special_alone(name):
    picture, move, expected = ALONE[name]
    assert after_pass(picture, move) == tidy(expected)


ARENA = """
    . . 1 . .
    1 . . . 1
    . {} {} . .
    . . . 1 .
    1 . . . .
"""
PAIRS = {
    # The pair as it stands before the swap → the order of the effects, and the board after them.
    "HH": ("HH", "..1.. / 1...1 / _____ / ...1. / 1...."),
    "VV": ("VV", ".__.. / 1__.1 / .__.. / .__1. / 1__.."),
    "HV": ("VH", "._1.. / 1_..1 / _____ / ._.1. / 1_..."),
    "FF": ("F", "..1.. / ___.1 / ___.. / ___1. / 1...."),
    "RR": ("R", "_____ / _____ / _____ / _____ / _____"),
    "DD": ("DD", ".._.. / _...1 / .__.. / ...1. / 1...."),
    "HF": ("F", "..1.. / ___.1 / ___.. / ___1. / 1...."),
    "FV": ("F", "..1.. / 1___1 / .___. / .___. / 1...."),
    "RH": ("RH", ".._.. / _..._ / _____ / ..._. / _...."),
    "VR": ("RV", ".._.. / _._._ / .__.. / ..__. / _._.."),
    "RF": ("RF", ".._.. / ___._ / ___.. / ____. / _...."),
    "DH": ("DH", ".._.. / 1...1 / _____ / ...1. / 1...."),
    "VD": ("DV", ".._.. / _._.1 / .__.. / .._1. / 1._.."),
    "DF": ("DF", ".._.. / ___.1 / ___.. / ___1. / 1...."),
    "DR": ("DR", ".._.. / _..._ / .__.. / ..._. / _...."),
}


def effects(cleared):
    return "".join(SIGNS[blast.effect] for blast in cleared.blasts)


def test_the_table_has_all_fifteen_pairs():
    assert set(map(frozenset, PAIRS)) == set(map(frozenset, combinations_with_replacement("HVRFD", 2)))


@pytest.mark.parametrize("pair", PAIRS)
def test_a_pair_of_specials(pair):
    picture, (order, expected) = ARENA.format(*pair), PAIRS[pair]
    assert after_pass(picture, "2,1>2,2", goals={1: 9}) == tidy(expected)
    cleared = first_pass(picture, "2,1>2,2", goals={1: 9})
    assert effects(cleared) == order
    assert [tile.cell for tile in cleared.spent] == [(2, 1), (2, 2)]


@pytest.mark.parametrize("pair", [pair for pair in PAIRS if pair != "FF"])
def test_it_does_not_matter_which_of_the_pair_is_picked_first(pair):
    picture, (order, expected) = ARENA.format(*pair), PAIRS[pair]
    assert after_pass(picture, "2,2>2,1", goals={1: 9}) == tidy(expected)
    assert effects(first_pass(picture, "2,2>2,1", goals={1: 9})) == order


def test_two_firecrackers_burst_at_the_cell_picked_first():
    assert after_pass(". . F F . .", "0,2>0,3") == tidy(". _ _ _ . .")
    assert after_pass(". . F F . .", "0,3>0,2") == tidy(". . _ _ _ .")


@pytest.mark.parametrize("picture", ["H. / V.", "V. / H."])
def test_after_a_vertical_swap_the_row_comes_first(picture):
    assert effects(first_pass(picture, "0,0>1,0")) == "HV"


def test_two_row_poppers_clear_two_rows():
    assert after_pass(".H. / .H. / ...", "0,1>1,1") == tidy("___ / ___ / ...")


def test_two_sticky_rice_spare_other_specials_and_scooters():
    assert after_pass("R R H 1 S 2", "0,0>0,1") == tidy("_ _ H _ S _")


@pytest.mark.parametrize(
    ("foods", "goals", "expected"),
    [
        pytest.param("11233", {1: 2, 2: 3}, "11_33", id="most still to collect"),
        pytest.param("12233", {1: 3, 2: 3}, "1__33", id="then most tiles"),
        pytest.param("33221", {}, "33__1", id="then lowest id"),
        pytest.param("11233", {6: 9, 2: 1}, "11_33", id="only kinds on the board"),
        pytest.param("12233", {1: 0}, "1__33", id="a goal that is met counts for nothing"),
    ],
)
def test_the_wanted_kind(foods, goals, expected):
    assert after_pass(f"DR{foods}", "0,0>0,1", goals=goals) == tidy(f"__{expected}")


def test_the_wanted_kind_follows_what_has_been_collected():
    game = position("1 1 2 1 # D R 3 1", goals={1: 4, 3: 2}, refill=(4, 5, 4))
    game.play(parse_move("0,3>0,2"))
    assert game.cells_cleared_by(parse_move("0,5>0,6")) == ((0, 5), (0, 6), (0, 7))


def test_the_wanted_kind_is_chosen_before_the_fly_strikes():
    fly, rice = first_pass("D R 1 1 2 2", "0,0>0,1", goals={}).blasts
    assert [[tile.cell for tile in blast.victims] for blast in (fly, rice)] == [[(0, 2)], [(0, 3)]]


def test_a_pre_hit_falls_back_to_a_food_that_the_other_special_leaves():
    assert after_pass("D H 1 / H 2 3", "0,0>0,1", goals={1: 9}) == tidy("_ _ _ / H _ 3")
    assert after_pass("D D 2 3 1", "0,0>0,1", goals={1: 9}) == tidy("_ _ _ 3 _")


@pytest.mark.parametrize("pair", PAIRS)
def test_a_pair_with_no_food_left_to_hit(pair):
    assert after_pass(pair, "0,0>0,1") == "_ _"


FESTIVAL = {
    "two Firecrackers are 5x5": (
        "....... / ....... / ...FF.. / ....... / ....... / .......",
        "2,3>2,4",
        "._____. / ._____. / ._____. / ._____. / ._____. / .......",
    ),
    "with a row Popper, three rows": (".... / .... / FH.. / ....", "2,0>2,1", ".... / ____ / ____ / ____"),
    "with a column Popper, three columns": (".FV. / .... / ....", "0,1>0,2", "___. / ___. / ___."),
    "caught specials fire, in a chain": ("H1.V / .... / ...H", "0,0>0,1", "____ / ..._ / ____"),
    "caught Sticky Rice takes the wanted kind": ("H2.R / 1..1", "0,0>0,1", "____ / _.._"),
    "a caught Dragon Fly takes one of it": ("H1.D / .1.1", "0,0>0,1", "____ / ._.1"),
    "a new special is not caught": ("11V1 / ..1. / ....", "0,2>1,2", "__H_ / .._. / .._."),
}


@pytest.mark.parametrize("name", FESTIVAL)
def test_festival_combos(name):
    picture, move, expected = FESTIVAL[name]
    assert after_pass(picture, move, festival_combos=True, goals={1: 9}) == tidy(expected)
