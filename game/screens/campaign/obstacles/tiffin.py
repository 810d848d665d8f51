"""A tiffin hops, and drops out of the foot of its column. Arrows under the board show the ways out."""

from functools import partial

from game.content.campaign.reachability import open_cells
from game.flow.beats import sound
from game.flow.director import Beat
from game.rules.campaign import CampaignGame, Delivered, Grown, Moved
from game.rules.campaign.obstacles.tiffin import feet_of
from game.scene.easing import arch, ease_in
from game.scene.effects import Starburst
from game.scene.tile import TileView
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.decals import Arrow
from game.screens.campaign.obstacles.base import Collect, ObstacleView

_DROP = 0.7


class TiffinView(ObstacleView):
    name = "tiffin"

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        super().__init__(board, game)
        self._colour = board.kit.pieces.pieces[self.name].colour
        for foot in sorted(open_cells(game.setup.board).intersection(feet_of(game.setup.board))):
            Arrow(board, (foot.row + 0.61, foot.column), (1, 0), self._colour)

    def act(self, event: Delivered | Moved | Grown, collect: Collect) -> Beat:
        assert isinstance(event, Delivered)
        board, beat = self.board, Beat.timed("delivery", self.times)
        for tile in event.tiles:
            view = board.views[tile.id]
            view.set_raised(True)
            beat.anticipation.flourish(partial(_hop, view))
            beat.anticipation.effect(partial(Starburst, board.below, tile.cell, self._colour, 1.4), 0, 0.6)
            beat.impact.tween(partial(_drop, view))
            beat.impact.at(beat.impact.seconds, partial(board.take, tile))
            self.throw_sprays(beat.impact, self.name, tile.cell, beat.impact.seconds / 2)
            collect(
                beat.impact, event.counted, (tile.cell.row + _DROP, tile.cell.column), beat.impact.seconds
            )
        sound(beat.impact, board, self.name, at=event.tiles[0].cell)
        return beat


def _hop(view: TileView, progress: float) -> None:
    view.pose(1 + 0.2 * arch(progress), lift=0.25 * arch(progress), squash=-0.1 * arch(progress))


def _drop(view: TileView, progress: float) -> None:
    if view.kit.reduced_motion:
        view.set_opacity(1 - progress)
    else:
        view.pose(1 - 0.5 * progress, lift=-_DROP * ease_in(progress))
