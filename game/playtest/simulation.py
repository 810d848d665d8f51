"""Has one bot play a list of stages."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import Stage
from game.jobs import Jobs
from game.playtest.bots import Bot, greedy_move, random_move
from game.playtest.expert import Expert
from game.playtest.stats import StageStats
from game.playtest.totals import Totals, play_batch
from game.playtest.trial import Trial, batches

# Each is about a tenth of a second's work: enough to be worth sending, and little to wait for.
_GAMES_IN_A_BATCH = {"random": 25, "greedy": 20, "expert": 1}
BOTS = tuple(_GAMES_IN_A_BATCH)


@dataclass(frozen=True)
class Simulation:
    tuning: PlaytestTuning
    games: int
    bot: str = "greedy"
    seed: int = 0

    def run(
        self, stages: Mapping[str, Stage], jobs: Jobs, advance: Callable[[int], object] = int
    ) -> Iterator[StageStats]:
        """Each stage's figures, as soon as they are complete. `advance` is told of games as they end."""
        trials = {file: self._trial(stage) for file, stage in stages.items()}
        results = jobs.map(
            partial(play_batch, trial, self.tuning.boosters, numbers)
            for trial in trials.values()
            for numbers in batches(range(self.games), _GAMES_IN_A_BATCH[self.bot])
        )
        for file, stage in stages.items():
            totals = Totals()
            while totals.games < self.games:
                batch = next(results)
                totals += batch
                advance(batch.games)
            yield StageStats(file, stage, self.tuning.bands[stage.difficulty], self.bot, trials[file], totals)

    def _trial(self, stage: Stage) -> Trial:
        bots: dict[str, Bot] = {
            "random": random_move,
            "greedy": greedy_move,
            "expert": Expert(self.tuning.expert),
        }
        return Trial(stage.setup, bots[self.bot], self.seed, stage.seed)
