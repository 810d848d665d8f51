"""Hyacinth shows a bud on the food that it will take next, and then opens over it."""

import math
from functools import partial

from game.flow.beats import between, sound, spray
from game.flow.director import Beat
from game.rules.campaign import CampaignGame, Delivered, Grown, Moved
from game.rules.grid import Cell
from game.scene.easing import arch, ease_in_out, mix, overshoot
from game.scene.effects import Shockwave
from game.scene.tile import Depth
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.decals import Decal
from game.screens.campaign.obstacles.base import Collect, ObstacleView

_BUD = 0.56
_BUD_PLACE = (-0.2, -0.2)
"""Its shift and its lift."""
_SPROUTING_SECONDS = 0.3


class HyacinthView(ObstacleView):
    name = "hyacinth"
    props = ("hyacinth_bud",)

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        super().__init__(board, game)
        self.bud: Decal | None = None

    def rest(self, game: CampaignGame) -> None:
        self._bud_at(None if game.is_over else game.next_growth.get(self.name))

    def act(self, event: Delivered | Moved | Grown, collect: Collect) -> Beat:
        assert isinstance(event, Grown)
        board, beat, cell = self.board, Beat.timed("growth", self.times), event.tile.cell
        self._bud_at(cell)
        food, parent = board.views[event.replaced.id], board.view_at(event.parent)
        down, right = cell.row - event.parent.row, cell.column - event.parent.column
        if parent:
            beat.anticipation.flourish(
                lambda t: parent.pose(
                    1 + 0.12 * arch(t), shift=0.25 * right * arch(t), lift=-0.25 * down * arch(t)
                )
            )

        def open_over(progress: float) -> None:
            plant = board.views[event.tile.id]
            food.pose(1 - progress)
            if board.kit.reduced_motion:
                plant.set_opacity(progress)
            else:
                plant.move_to(between(between(event.parent, cell, 0.6), cell, ease_in_out(progress)))
                plant.pose(mix(0.3, 1, overshoot(progress)), turn=-25 * (1 - progress))

        beat.impact.at(0, partial(self._bud_at, None))
        beat.impact.at(0, partial(board.put, event.tile))
        beat.impact.tween(open_over)
        beat.confirmation.at(0, partial(board.take, event.replaced))
        colour = board.kit.pieces.pieces[self.name].colour
        beat.impact.effect(partial(Shockwave, board.below, cell, colour, 1.1), 0, 0.6)
        spray(beat.impact, board, "splash", cell, 0.1)
        sound(beat.anticipation, board, "hyacinth_grow", at=cell)
        return beat

    def _bud_at(self, cell: Cell | None) -> None:
        board = self.board
        if cell == (self.bud.cell if self.bud else None):
            return
        board.clean_up("bud")
        board.clean_up("bud sway")
        self.bud = None
        if cell:
            bud = self.bud = Decal(board.tile_layer, cell, "hyacinth_bud", board.cell_pixels, Depth.OVER)
            since = board.kit.lighting.time

            def sway(time: float) -> None:
                grown = (
                    1 if board.kit.reduced_motion else overshoot(min((time - since) / _SPROUTING_SECONDS, 1))
                )
                bud.pose(_BUD * grown, turn=9 * math.sin(3 * time), shift=_BUD_PLACE[0], lift=_BUD_PLACE[1])

            sway(since)
            board.idle(sway, "bud sway")
            board.add_cleanup("bud", bud.remove)
