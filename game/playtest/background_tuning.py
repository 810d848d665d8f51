"""Tunes a stage on every core, while the window keeps drawing."""

import threading
from contextlib import closing, suppress

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import Stage
from game.jobs import Jobs, cores
from game.playtest.stage_tuning import StageTuner, Tuned


class _CancelledError(Exception):
    pass


class BackgroundTuning:
    """Aims at the middle of the label's band. Its thread only hands out games."""

    def __init__(self, stage: Stage, lever: str, tuning: PlaytestTuning, *, sets_stars: bool) -> None:
        self.games = 0
        """Played so far."""
        self.result: Tuned | Exception | None = None
        self._sets_stars, self._is_cancelled = sets_stars, False
        threading.Thread(target=self._run, args=(stage, lever, tuning), name="tune", daemon=True).start()

    def cancel(self) -> None:
        self._is_cancelled = True

    def _run(self, stage: Stage, lever: str, tuning: PlaytestTuning) -> None:
        # With one job the games would be played in this process.
        with closing(Jobs(max(cores(), 2))) as jobs, suppress(_CancelledError):
            tuner, target = (
                StageTuner(tuning, jobs, advance=self._advance),
                tuning.bands[stage.difficulty].middle,
            )
            try:
                self.result = tuner.tune(stage, target, lever, sets_stars=self._sets_stars)
            except _CancelledError:
                raise
            except Exception as error:  # The window shows it, or raises it.
                self.result = error

    def _advance(self, games: int) -> None:
        if self._is_cancelled:
            raise _CancelledError
        self.games += games
