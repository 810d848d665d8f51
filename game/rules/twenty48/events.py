"""What a move of 2048 reports. A tile's `kind` is its value."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules.grid import Cell, Tile
from game.rules.twenty48.moves import Direction


class Outcome(StrEnum):
    PLAYING = auto()
    WON = auto()
    """The goal has just been made. The game waits to be told to keep going."""
    OVER = auto()


class Glide(NamedTuple):
    tile: Tile
    """Where it lands."""
    start: Cell


class Merge(NamedTuple):
    tile: Tile
    """The new one."""
    parts: tuple[Tile, ...]
    """The two that it takes the place of, where they landed."""


@dataclass(frozen=True)
class Slid:
    direction: Direction
    glides: tuple[Glide, ...]
    merges: tuple[Merge, ...]
    spawned: Tile
    points: int


@dataclass(frozen=True)
class Undone:
    gone: tuple[Tile, ...]
    """The tile that was spawned, and those that merges made."""
    glides: tuple[Glide, ...]
    """The halves of a merged tile come back under new ids."""


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event = Slid | Undone | Ended
