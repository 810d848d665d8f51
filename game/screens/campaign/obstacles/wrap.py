"""A wrap is drawn over its food. It strains, snaps and flies off, and the food springs free."""

from functools import partial

from game.flow.beats import sound
from game.rules.campaign import CampaignGame, Damage
from game.rules.grid import Cell
from game.scene.easing import ease_out
from game.scene.tile import TileView
from game.scene.timeline import Timeline
from game.screens.campaign.actors import Pose, Prop
from game.screens.campaign.board import CampaignBoard, CampaignTile
from game.screens.campaign.obstacles.base import ObstacleView


class WrapView(ObstacleView):
    name = "wrap"
    icon = "wrap_parcel"
    props = ("wrap",)

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        super().__init__(board, game)
        board.overlays |= dict.fromkeys(game.obstacles[self.name], self.name)

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        board, cell = self.board, damage.cell

        def loosened(progress: float) -> Pose:
            return Pose(cell, 1 + 0.8 * ease_out(progress), 25 * progress, (1 - progress) ** 2)

        timeline.at(start, partial(self._open, cell, board.view_at(cell)))
        timeline.effect(partial(Prop, board, self.name, loosened), start, self.times.impact)
        self.throw_sprays(timeline, self.name, cell, start)
        sound(timeline, board, self.name, start, at=damage.cell)

    def _open(self, cell: Cell, view: TileView | None) -> None:
        """The view is found beforehand, since by now other tiles may be sliding across the cell."""
        del self.board.overlays[cell]
        if isinstance(view, CampaignTile):
            view.overlay = None
            view.reshape()
