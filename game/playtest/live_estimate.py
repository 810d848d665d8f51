"""A stage's figures while it is being edited: rough at once, and sharper with each batch of games."""

from collections.abc import Callable
from functools import partial

from game.content.campaign.workshop_tuning import WorkshopTuning
from game.jobs import Job, Jobs
from game.playtest.estimate import Estimate
from game.playtest.totals import Totals, play_plainly
from game.playtest.trial import Trial


class LiveEstimate:
    """Its games are those of `playtest`. One batch is out at a time, so a new edit waits for little."""

    def __init__(self, jobs: Jobs, tuning: WorkshopTuning) -> None:
        self.trial: Trial | None = None
        self.totals = Totals()
        self.before: Estimate | None = None
        """The last figure of the stage as it was before."""
        self._jobs, self._tuning = jobs, tuning
        self._job: Job | None = None

    @property
    def win_rate(self) -> Estimate | None:
        return Estimate.of(self.totals.wins.counts.total(), self.totals.games) if self.totals.games else None

    def measure(self, trial: Trial | None, changed: Callable[[], object]) -> None:
        """Starts again, or goes on if it is the same trial. None is for a stage with faults."""
        self.stop()
        if trial != self.trial:
            self.trial, self.before, self.totals = trial, self.win_rate or self.before, Totals()
        self._submit(changed)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _submit(self, changed: Callable[[], object]) -> None:
        def add(batch: Totals) -> None:
            self.totals += batch
            self._submit(changed)
            changed()

        played, most = self.totals.games, self._tuning.estimate_games
        if self.trial and played < most:
            work = partial(play_plainly, self.trial, range(played, most), self._tuning.batch_seconds)
            self._job = self._jobs.submit(work, add)
