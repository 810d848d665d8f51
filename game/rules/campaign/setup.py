"""All that the rules need to know of a stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, Literal

from game.rules.grid import Cell, Rows

MAX_SIDE = 12
MIN_KINDS = 3
ALL: Final = "all"
"""In place of a goal's count: it is met while none of that obstacle is left."""

Lane = tuple[Cell, ...]


@dataclass(frozen=True)
class Setup:
    board: Rows
    """EMPTY marks a cell that is drawn at random."""
    moves: int
    weights: Mapping[int, int]
    """Food → how often it is drawn. Foods that are left out never appear."""
    goals: Mapping[int, int | Literal["all"]]
    """A food or an obstacle's kind → how many to collect. Every scooter must go as well."""
    allow_initial_matches: bool = field(default=False, metadata={"help": "The deal may hold matches."})
    specials_clear_scooters: bool = field(
        default=False, metadata={"help": "A blast removes scooters it covers."}
    )
    festival_combos: bool = field(
        default=False, metadata={"help": "Larger combinations; caught specials fire."}
    )
    refill: tuple[int, ...] = ()
    """Foods that fill the first holes, in reading order, before random refills begin."""
    grand_combos: bool = field(
        default=False, metadata={"help": "The largest combinations; caught specials fire; a tap fires one."}
    )
    layers: Mapping[str, Rows] = field(default_factory=dict)
    """`lamp` or `wrap` → how many layers of it each cell has."""
    currents: tuple[Lane, ...] = ()
    """Each lane's cells, in the direction that it flows."""
