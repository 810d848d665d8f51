"""A fault of a Setup, which names cells. A file's reader turns it into a line."""

from typing import NamedTuple

from game.content.faults import Keys
from game.rules.grid import Cell


class Problem(NamedTuple):
    keys: Keys
    """The stage file's key, and then any entry in it."""
    cause: str
    suggestion: str
    cells: tuple[Cell, ...] = ()


def cell_in_words(cell: Cell) -> str:
    """People count from 1."""
    return f"row {cell.row + 1}, column {cell.column + 1}"
