"""What a campaign move reports, in the order that it happens."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.rules.campaign.pieces import Special
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import Cell, Tile


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    STUCK = "stuck"
    """No tiles at all could give a legal move."""


class Combination(StrEnum):
    """The pairs of a stage with `grand_combos`."""

    CROSS = "cross"
    """Two Poppers."""
    BARRAGE = "barrage"
    """A Firecracker and a Popper."""
    BIG_BANG = "big_bang"
    """Two Firecrackers."""
    AIRLIFT = "airlift"
    """A Dragon Fly carries a Popper or a Firecracker."""
    SWARM = "swarm"
    """Two Dragon Flies."""
    CONVERSION = "conversion"
    """A Sticky Rice turns a food into its partner."""
    FULL_BOARD = "full_board"
    """Two Sticky Rice."""


@dataclass(frozen=True)
class Made:
    special: Tile
    replaced: Tile
    """The food that turned into it, which is not collected."""
    pattern: tuple[Cell, ...]


@dataclass(frozen=True)
class Blast:
    effect: Special
    source: Tile
    area: tuple[Cell, ...]
    """Every cell that it covers, even one that holds an obstacle or that something else clears first."""
    victims: tuple[Tile, ...]
    centre: Cell | None = None
    """Where it goes off, if its source is carried there."""


@dataclass(frozen=True)
class Damage:
    """One hit on one obstacle."""

    obstacle: str
    cell: Cell
    layers: int
    """How many it has left."""
    counted: int | None
    """The kind that goals count one more of, if any."""
    before: Tile | None
    """The obstacle's own tile, if it fills its cell."""
    after: Tile | None
    """The same tile with the kind that it has now, unless it has left."""


@dataclass(frozen=True)
class Cleared:
    """One pass. Each tile that leaves is named once: as matched, spent, a blast's victim, or damaged."""

    number: int
    """1 for the move's own pass, then up through the turn."""
    matched: tuple[Tile, ...]
    made: tuple[Made, ...]
    spent: tuple[Tile, ...]
    """The specials that were swapped, and any others that fired."""
    blasts: tuple[Blast, ...]
    scooters: tuple[Tile, ...]
    """Those that leave. They are among `damaged` too."""
    damaged: tuple[Damage, ...] = ()
    combination: Combination | None = None

    @property
    def removed(self) -> tuple[Tile, ...]:
        victims = (victim for blast in self.blasts for victim in blast.victims)
        obstacles = (hit.before for hit in self.damaged if hit.before and not hit.after)
        return (*self.matched, *self.spent, *victims, *obstacles)


@dataclass(frozen=True)
class Delivered:
    """These pieces leave the board, and each counts once. A fall follows."""

    obstacle: str
    counted: int
    tiles: tuple[Tile, ...]


class Step(NamedTuple):
    tile: Tile
    """Where it arrives."""
    origin: Cell


@dataclass(frozen=True)
class Moved:
    """An obstacle has carried these pieces, all at once."""

    obstacle: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Grown:
    obstacle: str
    tile: Tile
    replaced: Tile
    """The food that was there, which is not collected."""
    parent: Cell


@dataclass(frozen=True)
class Boosted:
    special: Tile
    replaced: Tile


@dataclass(frozen=True)
class Extended:
    """A lost game goes on, with this many moves."""

    moves_left: int


@dataclass(frozen=True)
class Ended:
    outcome: Outcome
    moves_left: int


Event = Swapped | Cleared | Fell | Delivered | Moved | Grown | Shuffled | Boosted | Extended | Ended
