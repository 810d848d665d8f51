"""What a move did. Falls are reported with the shared `Fell`."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.events import Fell
from game.rules.grid import Cell, Tile


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    TIMED_OUT = "timed_out"


@dataclass(frozen=True)
class Linked:
    first: Tile
    second: Tile
    path: tuple[Cell, ...]
    """Its ends and corners, from the first tile. A corner may lie one cell outside the board."""
    combo: int
    points: int
    time_added: int


@dataclass(frozen=True)
class Rearranged:
    tiles: tuple[Tile, ...]
    """The whole board afterwards: the same tiles, on the same cells in another order."""
    asked: bool
    """False if no pair connected, and it happened by itself."""


@dataclass(frozen=True)
class Hinted:
    hints_left: int


@dataclass(frozen=True)
class Ended:
    outcome: Outcome
    time_points: int = 0


Event = Linked | Fell | Rearranged | Hinted | Ended
