"""A stage's win rate beside its board, for a designer who is editing it."""

from functools import partial

from game.playtest import estimate
from game.scene.node import Node
from game.scene.widgets.label import Label
from game.session.campaign import CampaignSession


class Estimate(Node):
    """A rough figure comes first, and then a closer one."""

    def __init__(self, label: Label, session: CampaignSession) -> None:
        super().__init__(label.kit)
        self._label = label
        label.set_text(self.kit.phrase("campaign.estimating"))
        games, setup = session.tuning.estimate_games, session.game.setup
        for count in (max(games // 10, 1), games):
            work = partial(estimate.estimate_win_rate, setup, count, fixed_seed=session.fixed_seed)
            job = session.services.jobs.submit(work, self._show)
            self.add_cleanup(job, job.cancel)

    def _show(self, found: estimate.Estimate) -> None:
        rate, low, high = (f"{100 * share:.0f}" for share in (found.rate, found.low, found.high))
        self._label.set_text(
            self.kit.phrase("campaign.estimate", rate=rate, low=low, high=high, games=found.games)
        )
