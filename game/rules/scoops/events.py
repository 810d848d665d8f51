"""What a move of Scoop Rush reports, in the order that it happens."""

from dataclasses import dataclass

from game.rules.events import Fell, Shuffled
from game.rules.grid import Cell, Tile
from game.rules.scoops.pieces import Gift
from game.rules.scoops.setup import Shape


@dataclass(frozen=True)
class Blast:
    gifts: tuple[Gift, ...]
    """One, or the two of a combination."""
    centre: Cell
    shape: Shape
    area: tuple[Cell, ...]


@dataclass(frozen=True)
class Cleared:
    """One wave of a match. A `Fell` follows it."""

    wave: int
    """From 1."""
    path: tuple[Tile, ...]
    """What the player traced, in order. Only the first wave has it, and none of the final blast."""
    blasts: tuple[Blast, ...]
    """The player's own first, and then each gift that was caught."""
    removed: tuple[Tile, ...]
    """Every tile that scores, once."""
    made: Tile | None
    """The gift that takes the place of the chain's last scoop."""
    multiplier: int
    points: int


@dataclass(frozen=True)
class Awarded:
    """The Matches Bar has paid a gift into the slot."""

    gift: Gift


@dataclass(frozen=True)
class Placed:
    gift: Tile
    replaced: Tile


@dataclass(frozen=True)
class FinalBlast:
    """The round is over, and gifts are left. The slot's is placed, and then a wave fires each in turn."""

    gifts: int


@dataclass(frozen=True)
class Ended:
    score: int


Event = Cleared | Fell | Shuffled | Awarded | Placed | FinalBlast | Ended
