"""What a move on the tray reports, in the order that it happens."""

from dataclasses import dataclass

from game.rules.events import Fell, Swapped
from game.rules.grid import Tile


@dataclass(frozen=True)
class Dropped:
    tile: Tile
    """The spare, where it lands."""


@dataclass(frozen=True)
class Cleared:
    number: int
    """1 for the move's own pass, then up through the cascade."""
    tiles: tuple[Tile, ...]
    earned: tuple[Tile, ...]
    """The middle tile of each line that earns a spare."""


@dataclass(frozen=True)
class Bought:
    kind: int


@dataclass(frozen=True)
class Rewound:
    tiles: tuple[Tile, ...]
    """The whole tray after an undo or a restart. A tile that comes back has the id that it had."""


@dataclass(frozen=True)
class Ended:
    left: int


Event = Swapped | Dropped | Cleared | Fell | Bought | Rewound | Ended
