from random import Random

import pytest

from game.rules.grid import Cell, cells_of
from game.rules.tray import Drop, Position, Swap, deal, parse_move
from game.rules.tray.position import lines_made_by
from tests.support.tray_boards import LEVELS, position_of, rows_of, slowly_swapped


@pytest.mark.parametrize(
    ("before", "move", "after", "spares"),
    [
        ("3412 1123", "0,2>1,2", "...2 3423", ()),
        ("34142 11213", "0,2>1,2", "....2 34243", (1,)),
        ("34142 11211", "0,2>1,2", "..... 34242", (1,)),
        ("2... 1... 1... 212. 2343", "3,0>3,1", ".... .... .... .... 2343", ()),
        ("..1. ..1. 1121 3423", "2,2>2,3", ".... .... ...2 3423", ()),
        (".1.. .1.. 1211 3143", "2,0>2,1", ".... .... 2... 3.43", (1,)),
        ("112122", "0,2>0,3", "......", ()),
        ("1221 2112", "0,0>1,0", "...1 ...2", ()),
    ],
)
def test_lines_clear_fall_and_cascade(before, move, after, spares):
    position, swap = position_of(before), parse_move(move)
    assert position.allows(swap)
    assert position.after(swap) == position_of(after, *spares)


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("112 123", "0,2>1,2"),
        ("121 113", "0,1>0,2"),  # A 2×2 is no match.
        ("11.1", "0,2>0,3"),
        ("11231", "0,2>0,4"),
        ("..21 1123", "1,2>0,3"),
        ("1121", "0,3>0,4"),
    ],
)
def test_a_swap_must_make_a_line_of_two_neighbouring_tiles(board, move):
    assert not position_of(board).allows(parse_move(move))


def test_a_free_swap_needs_only_two_different_neighbours():
    position = position_of("1.. 123")
    assert [str(swap) for swap in position.swaps(free=True)] == ["1,0>1,1", "1,1>1,2"]
    assert position.swaps() == []
    assert position.after(parse_move("1,0>1,1")) == position_of("1.. 213")


def test_a_spare_lands_on_top_of_a_column_with_room():
    position = position_of("2... 31.1", 1, 1, 4)
    assert [position.landing(column) for column in range(-1, 5)] == [None, None, (0, 1), (1, 2), (0, 3), None]
    assert not position.allows(Drop(1, 0))
    assert not position.allows(Drop(2, 1))
    assert position.after(Drop(4, 2)) == position_of("2... 3141", 1, 1)
    assert lines_made_by(position, Drop(1, 2)) == ((1, 1), (1, 2), (1, 3))
    assert position.after(Drop(1, 2)) == position_of("2... 3...", 1, 4)


def test_a_spare_that_makes_four_is_earned_back():
    assert position_of("11.1", 1).after(Drop(1, 2)) == position_of("....", 1)


def test_a_kind_is_short_with_one_or_two_left():
    assert position_of("1223 3431").short_kinds() == [1, 2, 4]
    assert position_of("1.1").is_hopeless()
    assert not position_of("1.1", 1).is_hopeless()


@pytest.mark.parametrize("level", LEVELS)
def test_every_swap_of_random_games_agrees_with_the_slow_rules(level):
    rng = Random(level)
    for seed in range(3):
        rows = deal(LEVELS[level], seed).rows
        while True:
            position, results = Position.from_rows(rows), {}
            for cell, _ in cells_of(rows):
                for other in (cell.step(0, 1), cell.step(1, 0)):
                    inside = other < Cell(len(rows), 0) and other.column < len(rows[0])
                    if inside and (result := slowly_swapped(rows, (cell, other))):
                        results[Swap(cell, other)] = Position.from_rows(*result)
            assert {swap: position.after(swap) for swap in position.swaps()} == results
            if not results:
                break
            rows = rng.choice(sorted(results.values())).board().rows()


def test_rows_are_read_top_first():
    assert position_of("1. 23").board().rows() == rows_of("1. 23") == ((1, 0), (2, 3))
