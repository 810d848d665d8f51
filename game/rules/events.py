"""The events that games share. Events are immutable, and name tiles by identity."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.grid import Tile


class IllegalMoveError(ValueError):
    """The rules refuse a move, which has changed nothing."""


@dataclass(frozen=True)
class Swapped:
    """Both tiles are given where they land. `first` was picked first."""

    first: Tile
    second: Tile


class Fall(NamedTuple):
    tile: Tile
    """Where it lands."""
    from_row: int
    entry_row: int | None = None
    """For a new tile, the top row of its segment: it waits above that, out of sight."""


@dataclass(frozen=True)
class Fell:
    falls: tuple[Fall, ...]


@dataclass(frozen=True)
class Shuffled:
    tiles: tuple[Tile, ...]
    """The whole board afterwards. Where tiles had to be redrawn, some ids are gone and some are new."""
