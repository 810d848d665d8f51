"""How hard a position is for a player who minds the count of each kind, but does not look ahead."""

from typing import NamedTuple

from game.rules.tray.position import Position

CERTAIN = 1 << 30
"""Odds are whole numbers, so that every platform deals the same trays."""


class Difficulty(NamedTuple):
    ways: int = 0
    """How many different orders of swaps clear the tray."""
    openings: int = 0
    """How many first swaps those have between them."""
    odds: int = 0
    """That random swaps, of those that leave no kind short, clear the tray. Out of CERTAIN."""


class DifficultyMeter:
    """Remembers its results. A position beyond the budget counts as lost."""

    def __init__(self, budget: int) -> None:
        """`budget` is how many new positions one call of `measure` may search."""
        self._measured: dict[bytes, Difficulty] = {}
        self._budget = self._budget_left = budget

    def measure(self, position: Position) -> Difficulty:
        self._budget_left = self._budget
        return self._search(position)

    def _search(self, position: Position) -> Difficulty:
        if known := self._measured.get(position.cells):
            return known
        if not position.left:
            return Difficulty(ways=1, odds=CERTAIN)
        if self._budget_left <= 0:
            return Difficulty()
        self._budget_left -= 1
        followers = {follower.cells: follower for follower in map(position.after, position.swaps())}
        ahead = [self._search(follower) for follower in followers.values() if not follower.short_kinds()]
        difficulty = self._measured[position.cells] = Difficulty(
            ways=sum(later.ways for later in ahead),
            openings=sum(later.ways > 0 for later in ahead),
            odds=sum(later.odds for later in ahead) // max(len(ahead), 1),
        )
        return difficulty
