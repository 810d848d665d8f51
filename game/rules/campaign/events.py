"""What a campaign move reports, in the order that it happens."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.campaign.pieces import Special
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import Cell, Tile


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    STUCK = "stuck"
    """No tiles at all could give a legal move."""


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
    """Every cell that it covers, even one that holds a scooter or that something else clears first."""
    victims: tuple[Tile, ...]


@dataclass(frozen=True)
class Cleared:
    """One pass. Each tile that leaves is named once: as matched, spent, a blast's victim, or a scooter."""

    number: int
    """1 for the swap's own pass, then up through the cascade."""
    matched: tuple[Tile, ...]
    made: tuple[Made, ...]
    spent: tuple[Tile, ...]
    """The specials that were swapped, and any others that fired."""
    blasts: tuple[Blast, ...]
    scooters: tuple[Tile, ...]

    @property
    def removed(self) -> tuple[Tile, ...]:
        victims = (victim for blast in self.blasts for victim in blast.victims)
        return (*self.matched, *self.spent, *victims, *self.scooters)


@dataclass(frozen=True)
class Boosted:
    special: Tile
    replaced: Tile


@dataclass(frozen=True)
class Ended:
    outcome: Outcome
    moves_left: int


Event = Swapped | Cleared | Fell | Shuffled | Boosted | Ended
