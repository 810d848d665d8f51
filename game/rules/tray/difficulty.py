"""How kindly a position treats a player who heeds the counts, but does not look ahead."""

from typing import NamedTuple

from game.rules.tray.position import Position

CERTAIN = 1 << 30
"""Odds are whole numbers, so that every platform deals the same trays."""


class Outlook(NamedTuple):
    ways: int = 0
    """How many different orders of swaps clear the tray."""
    openings: int = 0
    """How many first swaps those have between them."""
    odds: int = 0
    """That random swaps, of those that leave no kind short, clear the tray. Out of CERTAIN."""


class DifficultyMeter:
    """Remembers what it has worked out. Where it runs out of looks it counts a loss."""

    def __init__(self, looks: int) -> None:
        """`looks` is how many new positions one question may open."""
        self._outlooks: dict[bytes, Outlook] = {}
        self._looks = self._looks_left = looks

    def outlook(self, position: Position) -> Outlook:
        self._looks_left = self._looks
        return self._look(position)

    def _look(self, position: Position) -> Outlook:
        if known := self._outlooks.get(position.cells):
            return known
        if not position.left:
            return Outlook(ways=1, odds=CERTAIN)
        if self._looks_left <= 0:
            return Outlook()
        self._looks_left -= 1
        followers = {follower.cells: follower for follower in map(position.after, position.swaps())}
        ahead = [self._look(follower) for follower in followers.values() if not follower.short_kinds()]
        outlook = self._outlooks[position.cells] = Outlook(
            ways=sum(later.ways for later in ahead),
            openings=sum(later.ways > 0 for later in ahead),
            odds=sum(later.odds for later in ahead) // max(len(ahead), 1),
        )
        return outlook
