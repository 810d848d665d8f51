"""How much skill matters in a pack's stages: the expert's win rate less the random bot's."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import hypot
from statistics import fmean
from typing import NamedTuple

from game.content.catalog.pack import PackGate
from game.jobs import Jobs
from game.playtest.bots import Bot, random_move
from game.playtest.estimate import Estimate
from game.playtest.trial import Trial, batches

_EXPERT_GAMES_IN_A_ROUND = 20
_RANDOM_GAMES_FOR_EACH = 4
"""They cost little, so the random bot plays this many for each that the expert may."""
_RANDOM_GAMES_IN_A_BATCH = 50


class SkillGap(NamedTuple):
    expert: Estimate
    random: Estimate

    @property
    def gap(self) -> float:
        return round(self.expert.rate - self.random.rate, 4)  # Or 0.7 - 0.4 would miss 0.3.

    def __str__(self) -> str:
        expert = f"expert {self.expert.rate:.0%} of {self.expert.games:,} games"
        return f"{points(self.gap)} ({expert}, random {self.random.rate:.0%})"


def points(gap: float) -> str:
    return f"{round(100 * gap, 1):g} points"


def mean_gap(gaps: Collection[SkillGap]) -> float:
    return round(fmean(each.gap for each in gaps), 4)


@dataclass(frozen=True)
class SkillTest:
    expert: Bot
    jobs: Jobs
    advance: Callable[[int], object] = int

    def run(self, trials: Mapping[str, Trial], limits: PackGate) -> dict[str, SkillGap]:
        """The expert plays in rounds, and leaves a stage once its verdict and the mean's are clear."""
        most = limits.skill_games
        unskilled = self._wins(trials, random_move, range(_RANDOM_GAMES_FOR_EACH * most))
        random = {file: Estimate.of(wins, _RANDOM_GAMES_FOR_EACH * most) for file, wins in unskilled.items()}
        wins, gaps = dict.fromkeys(trials, 0), dict[str, SkillGap]()
        unclear, mean_is_clear = dict(trials), False
        for numbers in batches(range(most), _EXPERT_GAMES_IN_A_ROUND):
            if not unclear:
                break
            for file, won in self._wins(unclear, self.expert, numbers).items():
                wins[file] += won
                gaps[file] = SkillGap(Estimate.of(wins[file], numbers.stop), random[file])
            # Until then all play on, since stopping the luckiest stages first would raise the mean.
            mean_is_clear = mean_is_clear or _is_clear(gaps.values(), limits.mean_skill_gap)
            if mean_is_clear:
                unclear = {
                    file: trials[file]
                    for file in unclear
                    if not _is_clear([gaps[file]], limits.min_skill_gap)
                }
        return gaps

    def _wins(self, trials: Mapping[str, Trial], bot: Bot, numbers: range) -> dict[str, int]:
        size = _RANDOM_GAMES_IN_A_BATCH if bot is random_move else 1
        work = [(file, part) for file in trials for part in batches(numbers, size)]
        results = self.jobs.map(partial(replace(trials[file], bot=bot).wins, part) for file, part in work)
        wins = dict.fromkeys(trials, 0)
        for (file, part), won in zip(work, results, strict=True):
            wins[file] += won
            self.advance(len(part))
        return wins


def _is_clear(gaps: Collection[SkillGap], limit: float | None) -> bool:
    """Whether the limit is outside the 95% interval of the mean gap, by Newcombe's method."""
    if limit is None:
        return True
    below = hypot(*(hypot(expert.rate - expert.low, random.high - random.rate) for expert, random in gaps))
    above = hypot(*(hypot(expert.high - expert.rate, random.rate - random.low) for expert, random in gaps))
    return not -below <= (limit - mean_gap(gaps)) * len(gaps) <= above
