"""The two things that a player can do, their text form, and which swaps are legal."""

import re
from typing import NamedTuple

from game.rules.board import SPECIAL_PLANE, Grid
from game.rules.campaign.pieces import Special
from game.rules.events import IllegalMoveError
from game.rules.grid import Cell
from game.rules.swaps import Swap, matching_swaps, parse_swap, swaps_between

_BOOSTER = re.compile(f"({'|'.join(Special.__members__)})@([0-9]{{1,2}}),([0-9]{{1,2}})")


class Booster(NamedTuple):
    special: Special
    cell: Cell

    def __str__(self) -> str:
        return f"{self.special.name.lower()}@{self.cell[0]},{self.cell[1]}"


Move = Swap | Booster


def parse_move(text: str) -> Move:
    """Reads what `str(move)` writes: `3,2>3,3` or `firecracker@3,2`."""
    compact = "".join(text.split()).upper()
    if swap := parse_swap(compact):
        return swap
    if booster := _BOOSTER.fullmatch(compact):
        return Booster(Special[booster[1]], Cell(int(booster[2]), int(booster[3])))
    raise IllegalMoveError(
        f"{text!r} is neither a swap such as 3,2>3,3 nor a booster such as firecracker@3,2"
    )


def legal_mask(grid: Grid, planes: int) -> int:
    """In the form of `matching_swaps`. A special may swap with any tile."""
    kinds = planes & grid.kind_bits
    legal = matching_swaps(grid, kinds, squares=True)
    if specials := planes >> SPECIAL_PLANE & grid.all:
        legal |= swaps_between(grid, specials, specials | grid.any_kind(kinds))
    return legal
