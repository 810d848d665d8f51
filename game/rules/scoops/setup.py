"""All that the rules need to know of a round. Times are whole milliseconds."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.grid import Cell
from game.rules.scoops.pieces import Flavour, Gift

MIN_SIDE = 3
MAX_SIDE = 12


@dataclass(frozen=True)
class Shape:
    """What one wave clears: all of these parts together, round a centre. Widths are odd, or 0 for none."""

    rows: int = 0
    columns: int = 0
    square: int = 0
    diagonals: bool = False
    board: bool = False

    def covers(self, centre: Cell, cell: Cell) -> bool:
        down, across = abs(cell.row - centre.row), abs(cell.column - centre.column)
        return (
            self.board
            or 2 * down < self.rows
            or 2 * across < self.columns
            or 2 * max(down, across) < self.square
            or (self.diagonals and down == across)
        )


@dataclass(frozen=True)
class Setup:
    rows: int
    columns: int
    flavours: Mapping[Flavour, int]
    """How often each is drawn."""
    round_ms: int | None
    """With None, the round has no clock."""
    matches: int | None
    """The round ends after this many, if it is not None."""
    shortest_chain: int
    scoop_points: int
    streak_ms: int
    top_multiplier: int
    wave_lock_ms: int
    shuffle_lock_ms: int
    bar_points: int
    bar_weights: Mapping[Gift, int]
    gift_chains: Mapping[Gift, int]
    """The shortest chain that leaves each gift."""
    gift_shapes: Mapping[Gift, Shape]
    combinations: Mapping[tuple[Gift, Gift], tuple[Shape, ...]]
    """The waves of each pair, with its weaker gift first."""
    final_blast: bool = False
    """The gifts that are left fire when the round ends."""

    def gift_for(self, length: int) -> Gift | None:
        """What a chain of scoops leaves behind."""
        earned = [gift for gift, needed in self.gift_chains.items() if needed <= length]
        return max(earned, key=lambda gift: (self.gift_chains[gift], gift), default=None)

    def waves_of(self, gifts: tuple[Gift, ...]) -> tuple[Shape, ...]:
        """Of one gift, or of two in either order."""
        if len(gifts) == 1:
            return (self.gift_shapes[gifts[0]],)
        return self.combinations[min(gifts), max(gifts)]
