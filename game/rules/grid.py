"""Cells, tiles and boards as every game names them."""

from collections.abc import Iterator
from typing import NamedTuple

EMPTY = 0
VOID = -1
BLOCKER = -2
FIRST_SPECIAL = 101

Rows = tuple[tuple[int, ...], ...]
"""A board, top row first: EMPTY, VOID, obstacles from BLOCKER down, kinds from 1, specials from 101."""


class Cell(NamedTuple):
    """A place on a board, counted from the top left. Cells sort in reading order."""

    row: int
    column: int

    def is_beside(self, other: "Cell") -> bool:
        return abs(self.row - other.row) + abs(self.column - other.column) == 1

    def step(self, rows: int, columns: int) -> "Cell":
        return Cell(self.row + rows, self.column + columns)


class Tile(NamedTuple):
    """A piece and where it is at that moment. Its `id` stays the same wherever it moves."""

    id: int
    kind: int
    cell: Cell


def cells_of(rows: Rows) -> Iterator[tuple[Cell, int]]:
    """Every cell with what it holds, in reading order."""
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            yield Cell(row, column), value
