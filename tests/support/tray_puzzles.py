"""How hard a puzzle is, without spares."""

from functools import cache
from math import inf
from statistics import fmean
from typing import NamedTuple

from game.rules.tray import Position


class Measures(NamedTuple):
    tiles: int
    fewest: float
    """Swaps that clear it."""
    openings: int
    good_openings: int
    tries: float
    """That it takes to clear it by random swaps, of those that leave no kind short."""

    @property
    def difficulty(self):
        return self.fewest * self.tries


def measure(puzzle):
    def after(position, swap):
        return position.after(swap)._replace(spares=())

    @cache
    def outlook(position):
        """The fewest swaps, and the odds."""
        if not position.left:
            return 0, 1
        followers = {after(position, swap) for swap in position.swaps()}
        ahead = [outlook(follower) for follower in followers if not follower.short_kinds()]
        if not ahead:
            return inf, 0
        return 1 + min(fewest for fewest, _ in ahead), fmean(odds for _, odds in ahead)

    start = Position.from_rows(puzzle.board)
    fewest, odds = outlook(start)
    good = [outlook(after(start, swap))[1] > 0 for swap in start.swaps()]
    return Measures(start.left, fewest, len(good), sum(good), 1 / odds if odds else inf)
