from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.link.paths import length_of
from game.rules.link.position import Position
from tests.support.link_boards import game_on, shortest_by_search


@pytest.mark.parametrize(
    ("diagram", "path"),
    [
        ("11", [(0, 0), (0, 1)]),
        ("1/./1", [(0, 0), (2, 0)]),
        ("1./21", [(0, 0), (0, 1), (1, 1)]),
        ("1.2/2.2/2.1", [(0, 0), (0, 1), (2, 1), (2, 2)]),
        ("121/222", [(0, 0), (-1, 0), (-1, 2), (0, 2)]),
        ("21/22/21", [(0, 1), (0, 2), (2, 2), (2, 1)]),
        ("1../.../..1", [(0, 0), (0, 2), (2, 2)]),
        ("12/21", None),
        ("1.22/2..2/2212", None),
    ],
)
def test_the_line_between_the_two_ones(diagram, path):
    game = game_on(diagram)
    found = game.path(*(tile.cell for tile in game.tiles if tile.kind == 1))
    assert found == (path and tuple(path))


@pytest.mark.parametrize("second", [(0, 0), (0, 1), (0, 2), (0, 4), (-1, 0), (9, 9)])
def test_no_line_leads_to_the_same_tile_another_kind_a_gap_or_off_the_board(second):
    assert game_on("12.1").path(Cell(0, 0), Cell(*second)) is None


@st.composite
def boards(draw):
    width, rng = draw(st.integers(1, 7)), draw(st.randoms(use_true_random=False))
    density = draw(st.sampled_from([0.3, 0.5, 0.7, 0.9]))
    rows = range(draw(st.integers(1, 6)))
    return tuple(tuple(int(rng.random() < density) for _ in range(width)) for _ in rows)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(boards())
def test_every_line_is_the_one_that_a_search_of_all_walks_finds(rows):
    position = Position.of(Board.from_rows(rows), fall=False)
    tiles, pairs = position.occupied(), set(position.pairs())
    for first, second in combinations(tiles, 2):
        path = position.path(first, second)
        assert (path and length_of(path)) == shortest_by_search(rows, first, second)
        assert bool(path) == ((first, second) in pairs)
        if path:
            assert (path[0], path[-1]) == (first, second)
            assert len(path) <= 4
            assert set(tiles) & set(cells_along(path)) == {first, second}


def cells_along(path):
    for start, end in pairwise(path):
        assert start.row == end.row or start.column == end.column
        low, high = sorted((start, end))
        for row in range(low.row, high.row + 1):
            yield from (Cell(row, column) for column in range(low.column, high.column + 1))
