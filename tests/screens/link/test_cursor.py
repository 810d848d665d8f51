from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.content.ui.controls import STEPS
from game.rules.grid import Cell
from game.screens.link.cursor import cycle, step

cells = st.builds(Cell, st.integers(0, 9), st.integers(0, 11))
CORNERS_AND_MIDDLE = {Cell(0, 0), Cell(0, 8), Cell(8, 0), Cell(8, 8), Cell(4, 4)}


def test_one_press_crosses_any_gap():
    tiles = [Cell(0, 0), Cell(0, 11), Cell(9, 0), Cell(1, 11)]
    assert step(Cell(0, 0), tiles, 0, 1) == (0, 11)
    assert step(Cell(0, 0), tiles, 1, 0) == (9, 0)
    assert step(Cell(0, 0), tiles, -1, 0) is None


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sets(cells, min_size=2, max_size=24), cells)
@example(CORNERS_AND_MIDDLE, Cell(0, 0))
def test_every_tile_can_be_reached_from_anywhere(tiles, start):
    reached = [start]
    for cell in reached:
        reached += {step(cell, tiles, *way) for way in STEPS.values()} - {None, *reached}
    assert tiles <= set(reached)


def test_cycling_goes_round_both_ways():
    assert cycle(Cell(8, 8), CORNERS_AND_MIDDLE, backwards=False) == (0, 0)
    assert cycle(Cell(8, 0), CORNERS_AND_MIDDLE, backwards=True) == (4, 4)
