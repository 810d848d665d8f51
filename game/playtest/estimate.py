"""A win rate, with its confidence interval."""

from math import sqrt
from typing import NamedTuple

from game.playtest.trial import Trial
from game.rules.campaign import Setup

_Z_95 = 1.959964


class Estimate(NamedTuple):
    """`low` to `high` is the 95% Wilson interval."""

    rate: float
    low: float
    high: float
    games: int

    @classmethod
    def of(cls, wins: int, games: int) -> "Estimate":
        if games < 1:
            raise ValueError("a win rate takes at least one game")
        rate, pull = wins / games, _Z_95**2 / games
        centre = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        low = centre - reach if wins else 0.0
        high = centre + reach if wins < games else 1.0
        return cls(rate, low, high, games)

    @property
    def interval(self) -> str:
        """Rounding never makes it look certain."""
        return f"{min(99, round(100 * self.low))}–{max(1, round(100 * self.high))}%"

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.interval})"


def estimate_win_rate(setup: Setup, games: int, seed: int = 0, fixed_seed: int | None = None) -> Estimate:
    """Greedy's win rate, in this process. It equals that of `playtest` with the same games and seed."""
    return Estimate.of(Trial(setup, seed=seed, fixed_seed=fixed_seed).wins(range(games)), games)
