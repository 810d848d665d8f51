"""Which tiles a line with at most two turns can join.

Such a line is a leg from each tile to a *lane*, and a run along that lane; a leg may have no length. The lane
is a row or a column, and may be the one just outside the board. Each row and column is held as an integer
with a bit for each tile in it, so that a few operations find a tile's legs or test a run.
"""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.board import VOID_BYTE, Board
from game.rules.grid import EMPTY, Cell

Path = tuple[Cell, ...]
"""A line's ends and corners."""

IS_TILE = bytes(byte not in (EMPTY, VOID_BYTE) for byte in range(256))
"""Translates a board's cells to 1 and 0."""
_DIGITS = bytes(b"01"[is_tile] for is_tile in IS_TILE)
_BORDER = 1
_WALLED = 0b101
"""The bits on each side of a tile's own."""


class Paths:
    """The ways between the tiles of one position, whatever their kinds."""

    def __init__(self, board: Board) -> None:
        grid, stride = board.grid, board.grid.stride
        digits = board.cells[grid.size - 1 :: -1].translate(_DIGITS)  # The first cell is the lowest bit.
        bits, row = int(digits, 2) << _BORDER, (1 << grid.width) - 1 << _BORDER
        self._rows = [0, *[bits >> start & row for start in range(0, grid.size, stride)], 0]
        self._columns = [0, *[int(digits[end::stride], 2) << _BORDER for end in range(grid.width, 0, -1)], 0]

    def joins(self, first: Cell, second: Cell) -> bool:
        (row, column), (other_row, other_column) = first, second
        rows, columns = self._rows, self._columns
        # On a full board most tiles are walled in, and then only a neighbour will do.
        sides = rows[row + _BORDER] >> column & columns[column + _BORDER] >> row
        other_sides = rows[other_row + _BORDER] >> other_column & columns[other_column + _BORDER] >> other_row
        if sides & _WALLED == _WALLED or other_sides & _WALLED == _WALLED:
            return abs(row - other_row) + abs(column - other_column) == 1
        return bool(
            _lanes(rows, columns, row, column, other_row, other_column)
            or _lanes(columns, rows, column, row, other_column, other_row)
        )

    def shortest(self, first: Cell, second: Cell) -> Path | None:
        """Among lines of one length, one with the fewest turns."""
        found = (tuple(dict.fromkeys(path)) for path in self._all(first, second))
        return min(found, key=lambda path: (length_of(path), len(path)), default=None)

    def _all(self, first: Cell, second: Cell) -> Iterator[Path]:
        for row in _lanes(self._rows, self._columns, first.row, first.column, second.row, second.column):
            yield first, Cell(row, first.column), Cell(row, second.column), second
        for column in _lanes(self._columns, self._rows, first.column, first.row, second.column, second.row):
            yield first, Cell(first.row, column), Cell(second.row, column), second


def length_of(path: Path) -> int:
    return sum(abs(start.row - end.row) + abs(start.column - end.column) for start, end in pairwise(path))


def _lanes(
    lanes: list[int], legs: list[int], lane: int, leg: int, other_lane: int, other_leg: int
) -> list[int]:
    """The lanes that both tiles reach, and that are clear between their legs."""
    if leg == other_leg:
        return []
    near, far = (leg, other_leg) if leg < other_leg else (other_leg, leg)
    between = (1 << far + _BORDER) - (2 << near + _BORDER)
    start, end = 0, len(lanes)  # Narrowed to what each tile sees along its leg, itself included.
    for line, place in (
        (legs[leg + _BORDER], lane + _BORDER),
        (legs[other_leg + _BORDER], other_lane + _BORDER),
    ):
        if (first_seen := (line & (1 << place) - 1).bit_length()) > start:
            start = first_seen
        if (after := line >> place + 1) and (first_hidden := place + (after & -after).bit_length()) < end:
            end = first_hidden
    return (
        [index - _BORDER for index in range(start, end) if not lanes[index] & between] if start < end else []
    )
