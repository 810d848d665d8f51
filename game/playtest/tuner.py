"""Finds the step of a lever at which greedy wins a wanted share of its games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.content.campaign.playtest_tuning import TuneTuning
from game.jobs import Jobs
from game.playtest.estimate import Estimate
from game.playtest.levers import Lever
from game.playtest.trial import Trial, batches
from game.rules.campaign import Setup

_GAMES_IN_A_BATCH = 20


@dataclass(frozen=True)
class Proposal:
    setup: Setup
    before: Estimate
    confirmed: Estimate
    """On seeds that the search never saw."""
    in_reach: bool
    """False if the lever ended short of the target. `setup` is then the nearest that was found."""


@dataclass(frozen=True)
class Tuner:
    tuning: TuneTuning
    jobs: Jobs
    seed: int = 0
    fixed_seed: int | None = None
    advance: Callable[[int], object] = int
    """Called with the number of games that have just ended."""

    def propose(self, lever: Lever, target: float) -> Proposal:
        # Every step is compared with this one, so it gets all its games.
        rates = {0: self._estimate(lever.at(0), "search", self.tuning.games)}

        def rate_at(step: int) -> float:
            if step not in rates:
                rates[step] = self._measure(lever.at(step), target)
            return rates[step].rate

        def miss(step: int) -> float:
            return abs(rate_at(step) - target)

        pair = (0, 0) if miss(0) <= self.tuning.tolerance else _bracket(lever, target, rate_at)
        for step in pair or ():  # A small sample is too rough to choose between two close steps.
            rates[step] = self._completed(lever.at(step), rates[step])
        step = min((0, *pair) if pair else rates, key=lambda step: (miss(step), abs(step)))
        in_reach = pair is not None or miss(step) <= self.tuning.tolerance
        confirmed = self._estimate(lever.at(step), "confirm", self.tuning.games)
        if step and abs(confirmed.rate - target) >= miss(0):  # Only luck made the step look nearer.
            step, confirmed = 0, self._estimate(lever.at(0), "confirm", self.tuning.games)
        return Proposal(lever.at(step), rates[0], confirmed, in_reach)

    def _measure(self, setup: Setup, target: float) -> Estimate:
        first = self._estimate(setup, "search", min(self.tuning.glance, self.tuning.games))
        return self._completed(setup, first) if first.low <= target <= first.high else first

    def _completed(self, setup: Setup, so_far: Estimate) -> Estimate:
        more = self._wins(setup, "search", range(so_far.games, self.tuning.games))
        return Estimate.of(round(so_far.rate * so_far.games) + more, self.tuning.games)

    def _estimate(self, setup: Setup, purpose: str, games: int) -> Estimate:
        return Estimate.of(self._wins(setup, purpose, range(games)), games)

    def _wins(self, setup: Setup, purpose: str, numbers: range) -> int:
        trial = Trial(setup, seed=self.seed, fixed_seed=self.fixed_seed, purpose=purpose)
        parts = list(batches(numbers, _GAMES_IN_A_BATCH))
        results = self.jobs.map(partial(trial.wins, part) for part in parts)
        wins = 0
        for part, won in zip(parts, results, strict=True):
            wins += won
            self.advance(len(part))
        return wins


def _bracket(lever: Lever, target: float, rate_at: Callable[[int], float]) -> tuple[int, int] | None:
    """Two neighbouring steps with the target between them, or None if the lever ends first."""
    direction = 1 if rate_at(0) < target else -1
    end = lever.highest if direction > 0 else -lever.lowest

    def reaches(distance: int) -> bool:
        return direction * (rate_at(direction * distance) - target) >= 0

    short, enough = 0, min(lever.stride, end)
    while not reaches(enough):
        if enough == end:
            return None
        short, enough = enough, min(2 * enough, end)
    while enough - short > 1:
        middle = (short + enough) // 2
        short, enough = (short, middle) if reaches(middle) else (middle, enough)
    return direction * short, direction * enough
