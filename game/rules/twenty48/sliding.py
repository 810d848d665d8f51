"""What a slide does to a board of values, before the new tile comes."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.grid import EMPTY, Cell, Rows
from game.rules.twenty48.moves import Direction

Line = tuple[int, ...]


class SlidLine(NamedTuple):
    values: Line
    points: int
    places: tuple[tuple[int, int], ...]
    """For each tile, where in the line it was and where it ends. Two that merge end in the same place."""


@lru_cache(maxsize=1 << 14)
def slide_line(line: Line, forward: bool) -> SlidLine:
    """Pairs merge from the leading edge, and a tile merges only once."""
    order = range(len(line))[:: -1 if forward else 1]
    values, places, points = [EMPTY] * len(line), [], 0
    free = iter(order)
    unmerged: int | None = None
    for start in order:
        if line[start] == EMPTY:
            continue
        if unmerged is not None and values[unmerged] == line[start]:
            end, unmerged = unmerged, None
            points += 2 * line[start]
        else:
            end = unmerged = next(free)
        values[end] += line[start]
        places.append((start, end))
    return SlidLine(tuple(values), points, tuple(places))


def transposed(rows: Rows) -> Rows:
    """The columns, as rows."""
    return tuple(zip(*rows, strict=True))


def slide(rows: Rows, direction: Direction) -> tuple[Rows, int]:
    """The board afterwards, and the points won. The slide is legal if the board has changed."""
    lines = _slid_lines(rows, direction)
    after = tuple(line.values for line in lines)
    return transposed(after) if direction.is_vertical else after, sum(line.points for line in lines)


def destinations(rows: Rows, direction: Direction) -> dict[Cell, Cell]:
    """Where each tile ends, whether or not it moves."""

    def cell(line: int, place: int) -> Cell:
        return Cell(place, line) if direction.is_vertical else Cell(line, place)

    return {
        cell(number, start): cell(number, end)
        for number, line in enumerate(_slid_lines(rows, direction))
        for start, end in line.places
    }


def legal_slides(rows: Rows) -> list[Direction]:
    return [direction for direction in Direction if slide(rows, direction)[0] != rows]


def with_tile(rows: Rows, cell: tuple[int, int], value: int) -> Rows:
    row, column = cell
    line = rows[row]
    return (*rows[:row], (*line[:column], value, *line[column + 1 :]), *rows[row + 1 :])


def empty_cells(rows: Rows) -> list[tuple[int, int]]:
    """In reading order."""
    return [
        (row, column) for row, line in enumerate(rows) for column, value in enumerate(line) if value == EMPTY
    ]


def _slid_lines(rows: Rows, direction: Direction) -> list[SlidLine]:
    forward = direction.is_forward
    return [slide_line(line, forward) for line in (transposed(rows) if direction.is_vertical else rows)]
