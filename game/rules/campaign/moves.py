"""The two things that a player can do, their text form, and which swaps are legal."""

import re
from functools import cache
from itertools import compress
from typing import NamedTuple

from game.rules.board import SPECIAL_PLANE, Grid
from game.rules.campaign.pieces import Special
from game.rules.events import IllegalMoveError
from game.rules.grid import Cell


class Swap(NamedTuple):
    first: Cell
    second: Cell

    def __str__(self) -> str:
        return f"{self.first[0]},{self.first[1]}>{self.second[0]},{self.second[1]}"


class Booster(NamedTuple):
    special: Special
    cell: Cell

    def __str__(self) -> str:
        return f"{self.special.name.lower()}@{self.cell[0]},{self.cell[1]}"


Move = Swap | Booster

_CELL = r"([0-9]{1,2}),([0-9]{1,2})"
_SWAP = re.compile(f"{_CELL}>{_CELL}")
_BOOSTER = re.compile(f"({'|'.join(Special.__members__)})@{_CELL}")


def parse_move(text: str) -> Move:
    """Reads what `str(move)` writes: `3,2>3,3` or `firecracker@3,2`."""
    compact = "".join(text.split()).upper()
    if swap := _SWAP.fullmatch(compact):
        return Swap(Cell(int(swap[1]), int(swap[2])), Cell(int(swap[3]), int(swap[4])))
    if booster := _BOOSTER.fullmatch(compact):
        return Booster(Special[booster[1]], Cell(int(booster[2]), int(booster[3])))
    raise IllegalMoveError(
        f"{text!r} is neither a swap such as 3,2>3,3 nor a booster such as firecracker@3,2"
    )


def legal_mask(grid: Grid, planes: int) -> int:
    """Two masks end to end: the cells that may swap to their right, then those that may swap downwards."""
    down = grid.down
    kinds = planes & grid.kind_bits
    foods = grid.any_kind(kinds)
    specials = planes >> SPECIAL_PLANE & grid.all
    tiles = foods | specials

    # Each name holds, at every cell, the kind of its neighbour in that direction.
    west, east, north, south = kinds << 8, kinds >> 8, kinds << down, kinds >> down
    # A kind arriving at a cell would match with the cells in these directions.
    with_west, with_east = west & west << 8, east & east >> 8
    with_north, with_south = north & north << down, south & south >> down
    across, upright = west & east, north & south
    north_west, north_east = west & north & north << 8, east & north & north >> 8
    south_west, south_east = west & south & south << 8, east & south & south >> 8

    takers = foods * 0xFF & ~kinds
    vertical = with_north | upright | with_south
    horizontal = with_west | across | with_east
    from_east = east & takers & (vertical | with_west | north_west | south_west)
    from_west = west & takers & (vertical | with_east | north_east | south_east)
    from_south = south & takers & (horizontal | with_north | north_west | north_east)
    from_north = north & takers & (horizontal | with_south | south_west | south_east)

    rightwards = grid.any_kind(from_east | from_west >> 8)
    downwards = grid.any_kind(from_south | from_north >> down)
    if specials:
        rightwards |= specials & tiles >> 8 | tiles & specials >> 8
        downwards |= specials & tiles >> down | tiles & specials >> down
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
