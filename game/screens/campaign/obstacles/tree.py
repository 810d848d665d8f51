"""A peach tree sways and sheds petals as it gives an envelope."""

from functools import partial

from game.flow.beats import sound
from game.rules.campaign import CampaignGame, Damage
from game.rules.campaign.obstacles.tree import ENVELOPE
from game.scene.easing import wobble
from game.scene.tile import TileView
from game.scene.timeline import Timeline
from game.screens.campaign.actors import Prop, tossed
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.obstacles.base import ObstacleView


class TreeView(ObstacleView):
    name = "tree"
    props = ("envelope",)

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        super().__init__(board, game)
        self._are_collected = ENVELOPE in game.setup.goals

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        board, cell = self.board, damage.cell
        if view := board.view_at(cell):
            timeline.flourish(partial(_sway, view), start, self.times.impact)
        if not self._are_collected:  # Or the envelope flies to its goal.
            envelope = partial(tossed, (cell.row - 0.2, cell.column), 0.5, 0.15, 0.55)
            timeline.effect(partial(Prop, board, "envelope", envelope), start, self.times.impact)
        self.throw_sprays(timeline, self.name, cell, start)
        sound(timeline, board, "envelope", start, at=cell)


def _sway(view: TileView, progress: float) -> None:
    lean = wobble(progress, 3)
    view.pose(1 + 0.15 * abs(lean), turn=16 * lean, shift=0.12 * lean)
