"""Swaps of neighbouring cells: their text form, and which of them make a match."""

import re
from functools import cache
from itertools import compress
from typing import NamedTuple

from game.rules.board import Grid
from game.rules.grid import Cell

_SWAP = re.compile(r"([0-9]{1,2}),([0-9]{1,2})>([0-9]{1,2}),([0-9]{1,2})")


class Swap(NamedTuple):
    first: Cell
    second: Cell

    def __str__(self) -> str:
        return f"{self.first[0]},{self.first[1]}>{self.second[0]},{self.second[1]}"


def parse_swap(text: str) -> Swap | None:
    """Reads what `str(swap)` writes: `3,2>3,3`."""
    found = _SWAP.fullmatch(text)
    return Swap(Cell(int(found[1]), int(found[2])), Cell(int(found[3]), int(found[4]))) if found else None


def matching_swaps(grid: Grid, kinds: int, *, squares: bool = False, others: int = 0) -> int:
    """The swaps that make a line, or a 2×2 if those count. `kinds` is a board's planes for kinds alone.

    Two masks end to end: the cells that may swap to their right, then those that may swap downwards.
    `others` is a mask of pieces that have no kind, and that a kind may swap with.
    """
    down = grid.down
    # Each name holds, at every cell, the kind of its neighbour in that direction.
    west, east, north, south = kinds << 8, kinds >> 8, kinds << down, kinds >> down
    # A kind arriving at a cell would match with the cells in these directions.
    with_west, with_east = west & west << 8, east & east >> 8
    with_north, with_south = north & north << down, south & south >> down
    vertical = with_north | north & south | with_south
    horizontal = with_west | west & east | with_east
    if squares:
        north_west, north_east = west & north & north << 8, east & north & north >> 8
        south_west, south_east = west & south & south << 8, east & south & south >> 8
        with_west, with_east = with_west | north_west | south_west, with_east | north_east | south_east
        with_north, with_south = with_north | north_west | north_east, with_south | south_west | south_east

    takers = (grid.any_kind(kinds) | others) * 0xFF & ~kinds
    from_east = east & takers & (vertical | with_west)
    from_west = west & takers & (vertical | with_east)
    from_south = south & takers & (horizontal | with_north)
    from_north = north & takers & (horizontal | with_south)

    rightwards = grid.any_kind(from_east | from_west >> 8)
    downwards = grid.any_kind(from_south | from_north >> down)
    return rightwards | downwards << 8 * grid.size


def swaps_between(grid: Grid, some: int, others: int) -> int:
    """The swaps of a cell of one mask with a cell of the other, in the form of `matching_swaps`."""
    rightwards = some & others >> 8 | others & some >> 8
    downwards = some & others >> grid.down | others & some >> grid.down
    return rightwards | downwards << 8 * grid.size


def swaps_in(grid: Grid, legal: int) -> list[Swap]:
    return list(compress(_all_swaps(grid), legal.to_bytes(2 * grid.size, "little")))


def allows(grid: Grid, legal: int, swap: Swap) -> bool:
    shift = _shifts(grid).get(swap)
    return shift is not None and legal >> shift & 1 == 1


@cache
def _all_swaps(grid: Grid) -> list[Swap]:
    return [Swap(cell, cell.step(*step)) for step in ((0, 1), (1, 0)) for cell in grid.cells]


@cache
def _shifts(grid: Grid) -> dict[Swap, int]:
    shifts = {}
    for place, (first, second) in enumerate(_all_swaps(grid)):
        shifts[Swap(first, second)] = shifts[Swap(second, first)] = 8 * place
    return shifts
