"""What a player can do, their text form, and which swaps are legal."""

import re
from typing import NamedTuple

from game.rules.board import OBSTACLE_PLANE, SPECIAL_PLANE, Grid
from game.rules.campaign.pieces import Special
from game.rules.events import IllegalMoveError
from game.rules.grid import Cell
from game.rules.swaps import Swap, matching_swaps, parse_swap, swaps_between

_BOOSTER = re.compile(f"({'|'.join(Special.__members__)})@([0-9]{{1,2}}),([0-9]{{1,2}})")
_EXTRA_MOVES = re.compile(r"\+([0-9]{1,2})")
_TAP = re.compile("([0-9]{1,2}),([0-9]{1,2})")


class Tap(NamedTuple):
    """Fires a special where it stands, in a stage with `grand_combos`."""

    cell: Cell

    def __str__(self) -> str:
        return f"{self.cell[0]},{self.cell[1]}"


class Booster(NamedTuple):
    special: Special
    cell: Cell

    def __str__(self) -> str:
        return f"{self.special.name.lower()}@{self.cell[0]},{self.cell[1]}"


class ExtraMoves(NamedTuple):
    """Lets a game go on that has just run out of moves."""

    moves: int

    def __str__(self) -> str:
        return f"+{self.moves}"


Move = Swap | Tap | Booster | ExtraMoves


def parse_move(text: str) -> Move:
    """Reads what `str(move)` writes: `3,2>3,3`, `3,2`, `firecracker@3,2` or `+5`."""
    compact = "".join(text.split()).upper()
    if swap := parse_swap(compact):
        return swap
    if tap := _TAP.fullmatch(compact):
        return Tap(Cell(int(tap[1]), int(tap[2])))
    if extra := _EXTRA_MOVES.fullmatch(compact):
        return ExtraMoves(int(extra[1]))
    if booster := _BOOSTER.fullmatch(compact):
        return Booster(Special[booster[1]], Cell(int(booster[2]), int(booster[3])))
    raise IllegalMoveError(
        f"{text!r} is not a swap such as 3,2>3,3, a tap such as 3,2 or a booster such as firecracker@3,2"
    )


def legal_mask(grid: Grid, planes: int, fixed: int) -> int:
    """In the form of `matching_swaps`. A special may swap with anything that is not fixed."""
    kinds, specials = planes & grid.kind_bits, planes >> SPECIAL_PLANE & grid.all
    obstacles = planes >> OBSTACLE_PLANE & grid.all
    legal = matching_swaps(grid, kinds, squares=True, others=obstacles)
    if specials or fixed:
        loose = (specials | obstacles | grid.any_kind(kinds)) & ~fixed
        legal = legal & swaps_between(grid, loose, loose) | swaps_between(grid, specials, loose)
    return legal
