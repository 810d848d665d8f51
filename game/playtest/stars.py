"""Finds the moves that must be left for two stars and for three."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.jobs import Jobs
from game.playtest.estimate import Estimate
from game.playtest.expert import Expert
from game.playtest.trial import Trial, batches

FEWEST_MOVES = 3
"""The lowest thresholds are 1 and 2, and a win takes a move."""
_GREEDY_GAMES_IN_A_BATCH = 20
_EXPERT_GAMES_IN_A_ROUND = 4


class StarProposal(NamedTuple):
    stars: tuple[int, int]
    shares: tuple[float, float]
    """Of greedy's wins, those with two stars or more, and those with three."""
    win_rate: Estimate
    expert_reaches: bool


@dataclass(frozen=True)
class StarTuner:
    tuning: PlaytestTuning
    jobs: Jobs
    advance: Callable[[int], object] = int

    def propose(self, trial: Trial) -> StarProposal | None:
        """None if greedy never wins. The stage must have FEWEST_MOVES."""
        wanted, games, moves = self.tuning.stars, self.tuning.tune.games, trial.setup.moves
        greedy = list(self._moves_left(trial, range(games), _GREEDY_GAMES_IN_A_BATCH))
        if not greedy:
            return None

        def share(threshold: int) -> float:
            return sum(left >= threshold for left in greedy) / len(greedy)

        three = next((left for left in range(2, moves) if share(left) <= wanted.three), moves - 1)
        reach = self._reach(replace(trial, bot=Expert(self.tuning.expert)), three)
        # An expert that hardly ever wins says nothing about the moves that can be left.
        three = three if reach is None else max(2, min(three, reach))
        two = min(range(1, three), key=lambda left: (abs(share(left) - wanted.two), -left))
        win_rate, reaches = Estimate.of(len(greedy), games), reach is not None and reach >= three
        return StarProposal((two, three), (share(two), share(three)), win_rate, reaches)

    def _reach(self, trial: Trial, enough: int) -> int | None:
        """The most moves that the expert leaves often enough. It stops once that is `enough`."""
        wanted, best = self.tuning.stars, list[int]()
        for numbers in batches(range(wanted.expert_games), _EXPERT_GAMES_IN_A_ROUND):
            best = sorted([*best, *self._moves_left(trial, numbers, 1)])[-wanted.expert_wins :]
            if len(best) == wanted.expert_wins and best[0] >= enough:
                break
        return best[0] if len(best) == wanted.expert_wins else None

    def _moves_left(self, trial: Trial, numbers: range, batch: int) -> Iterator[int]:
        parts = list(batches(numbers, batch))
        results = self.jobs.map(partial(trial.moves_left, part) for part in parts)
        for part, left in zip(parts, results, strict=True):
            self.advance(len(part))
            yield from left
