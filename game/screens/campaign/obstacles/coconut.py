"""A coconut cracks into two halves."""

from functools import partial

from game.flow.beats import sound
from game.rules.campaign import Damage
from game.scene.effects import Starburst
from game.scene.timeline import Timeline
from game.screens.campaign.actors import Prop, tossed
from game.screens.campaign.obstacles.base import ObstacleView


class CoconutView(ObstacleView):
    name = "coconut"
    props = ("coconut_half",)

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        board, cell = self.board, damage.cell
        if board.kit.reduced_motion or not damage.before:
            super().hit(timeline, damage, start)
            return
        timeline.at(start, partial(board.take, damage.before))
        for side in (-1, 1):
            half = partial(tossed, (cell.row, cell.column + 0.2 * side), 1.2 * side, 0.4 * side, 0.8)
            timeline.effect(partial(Prop, board, "coconut_half", half), start, self.times.impact)
        colour = board.kit.pieces.pieces[self.name].colour
        timeline.effect(partial(Starburst, board.above, cell, colour, 1), start, self.times.impact / 2)
        self.throw_sprays(timeline, self.name, cell, start)
        sound(timeline, board, self.name, start, at=cell)
