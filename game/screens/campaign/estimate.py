"""A stage's win rate beside its board, for a designer who is editing it."""

from functools import partial

from game.playtest import estimate
from game.scene.node import Node
from game.scene.widgets.plate import Plate
from game.screens.campaign.sitting import Sitting
from game.screens.game import GameScreen


class Estimate(Node):
    """A rough figure comes first, and then a closer one."""

    def __init__(self, screen: GameScreen, sitting: Sitting, games: int) -> None:
        super().__init__(screen.kit)
        self._label = screen.label("estimate")
        screen.find("estimate_plate", Plate).shown = screen.context.watching
        if screen.context.watching:
            self._label.say(self.kit.phrase("campaign.estimating"))
            for count in (max(games // 10, 1), games):
                work = partial(
                    estimate.estimate_win_rate, sitting.game.setup, count, fixed_seed=sitting.fixed_seed
                )
                job = screen.context.jobs.submit(work, self._show)
                self.own(job, job.cancel)

    def _show(self, found: estimate.Estimate) -> None:
        rate, low, high = (f"{100 * share:.0f}" for share in (found.rate, found.low, found.high))
        self._label.say(
            self.kit.phrase("campaign.estimate", rate=rate, low=low, high=high, games=found.games)
        )
