"""Lines, 2×2s, and the specials that they make. Each case is a board, a move and the board after one pass."""

import pytest

from tests.support.boards import after_pass, first_pass, tidy

FAR = "0,3>0,2"
"""Makes a plain line in a top row of `3 3 2 3`, away from the patterns that stand below it."""

MATCHES = {
    "three in a row": ("1 1 2 1", "0,3>0,2", "_ _ _ 2"),
    "three in a column": ("1/1/2/1", "3,0>2,0", "_/_/_/2"),
    "both tiles match": ("1 1 2 1 2 2", "0,3>0,2", "_ _ _ _ _ _"),
    "four in a row, at B": ("1211 / .1..", "1,1>0,1", "_H__ / .2.."),
    "four in a row, at A": ("1211 / .1..", "0,1>1,1", "_H__ / .2.."),
    "four in a column": ("1. / 1. / 21 / 1.", "2,1>2,0", "_. / _. / V2 / _."),
    "five in a row": ("11211 / ..1..", "1,2>0,2", "__R__ / ..2.."),
    "five in a column": ("1./1./21/1./1.", "2,0>2,1", "_./_./R2/_./_."),
    "six make nothing": ("112111 / ..1...", "1,2>0,2", "______ / ..2..."),
    "an L": ("1... / 1... / 211. / 1...", "3,0>2,0", "_... / _... / F__. / 2..."),
    "a T": (".1. / 121 / .1. / .1.", "0,1>1,1", ".2. / _F_ / ._. / ._."),
    "a crossing of six beats its Popper": (
        "..1. / 1121 / ..1. / ..1.",
        "0,2>1,2",
        "..2. / __F_ / .._. / .._.",
    ),
    "five beats its crossing": ("..1.. / 11211 / ..1.. / ..1..", "0,2>1,2", "..2.. / __R__ / .._.. / .._.."),
    "a 2x2": ("11. / 121", "1,2>1,1", "__. / _D2"),
    "a 2x2, at A": ("11. / 121", "1,1>1,2", "__. / _D2"),
    "a 2x2 beats four, and the line still clears": ("11.. / 1211 / .1..", "2,1>1,1", "__.. / _D__ / .2.."),
    "a 2x2 with three": ("11. / 121 / .1.", "2,1>1,1", "__. / _D_ / .2."),
    "a 2x2 that loses to five leaves its other cells": (
        ".11.. / 11211 / ..1..",
        "2,2>1,2",
        ".11.. / __R__ / ..2..",
    ),
    "a 2x2 that loses to a crossing": ("..1. / .11. / 1121 / ....", "2,3>2,2", ".._. / .1_. / __F2 / ...."),
    "of two 2x2s, B's counts": ("1122 / 1212", "1,2>1,1", "__22 / _D22"),
    "of two 2x2s, B's counts, the other way": ("1122 / 1212", "1,1>1,2", "11__ / 11D_"),
    "each tile makes a special": ("1211 / 2122", "1,1>0,1", "_H__ / _H__"),
    "a standing 2x2 is no part of the first pass": ("3323 / 11.. / 11..", FAR, "___2 / 11.. / 11.."),
    "four away from the swap: the third cell": ("3323 / 1111", FAR, "___2 / __H_"),
    "four down, away from the swap": ("3323/1.../1.../1.../1...", FAR, "___2/_.../_.../V.../_..."),
    "five away from the swap: the middle": ("3323. / 11111", FAR, "___2. / __R__"),
    "a crossing away from the swap": ("3323 / .1.. / 111. / .1..", FAR, "___2 / ._.. / _F_. / ._.."),
    "a crossing of seven: the earlier spawn cell": (
        "3323 / 1111 / 1... / 1... / 1...",
        FAR,
        "___2 / __H_ / _... / _... / _...",
    ),
    "a crossing of seven: the column's is earlier": (
        "3323 / 1... / 1... / 1... / 1111",
        FAR,
        "___2 / _... / _... / V... / ____",
    ),
    "a crossing of seven with one spawn cell: the row": (
        "3323 / ..1. / ..1. / 1111 / ..1.",
        FAR,
        "___2 / .._. / .._. / __H_ / .._.",
    ),
    "five beats a Firecracker that it overlaps": (
        "3323. / 111.. / 1.... / 11111",
        FAR,
        "___2. / ___.. / _.... / __R__",
    ),
    "six crossed by four: the four still competes": (
        "3323.. / 111111 / 1..... / 1..... / 1.....",
        FAR,
        "___2.. / ______ / _..... / V..... / _.....",
    ),
    "lines of two foods that touch do not cross": ("3323 / 1112 / ...2", FAR, "____ / ____ / ..._"),
}


@pytest.mark.parametrize("name", MATCHES)
def test_the_first_pass(name):
    picture, move, expected = MATCHES[name]
    assert after_pass(picture, move) == tidy(expected)


def test_the_tile_that_turns_into_a_special_is_not_among_the_matched():
    cleared = first_pass("1211 / .1..", "1,1>0,1")
    [made] = cleared.made
    assert [tile.cell for tile in cleared.matched] == [(0, 0), (0, 2), (0, 3)]
    assert (made.replaced.kind, made.replaced.cell, made.special.cell) == (1, (0, 1), (0, 1))
    assert made.pattern == ((0, 0), (0, 1), (0, 2), (0, 3))


def test_of_two_2x2s_at_b_the_first_counts():
    [made] = first_pass("111 / 121 / .1.", "2,1>1,1").made
    assert made.pattern == ((0, 0), (0, 1), (1, 0), (1, 1))


CASCADES = {
    "four: the third cell, though B is in the line": ("3 3 2 3", FAR, "222", "_ _ H _"),
    "four, with B in second place": ("2 3 2 3 3", "0,1>0,2", "221", "_ _ H _ 1"),
    "five": ("3 3 2 3 2", FAR, "222", "_ _ R _ _"),
    "a crossing": ("3323 / 1... / 1...", FAR, "111", "F__2 / _... / _..."),
    "a 2x2 makes no Dragon Fly": ("3323 / 11..", FAR, "113", "__32 / __.."),
    "every 2x2 goes at once": ("3323 / 11.. / #### / 22.. / 22..", FAR, "113", "__32/__../####/__../__.."),
    "a 2x2 waits while a line stands": ("3323 / 11.. / 11..", FAR, "333", "___2 / 11.. / 11.."),
}


@pytest.mark.parametrize("name", CASCADES)
def test_the_second_pass(name):
    picture, move, refill, expected = CASCADES[name]
    assert after_pass(picture, move, number=2, refill=tuple(map(int, refill))) == tidy(expected)


def test_a_2x2_that_waited_goes_in_the_next_pass():
    after = after_pass("3323 / 11.. / 11..", FAR, number=3, refill=(3, 3, 3, 3, 2, 3))
    assert after == tidy("3232 / __.. / __..")
