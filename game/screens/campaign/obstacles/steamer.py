"""A stack of steamers throws off its top in a puff of steam."""

import random
from functools import partial

from game.flow.beats import burst, sound
from game.rules.campaign import Damage
from game.rules.grid import Tile
from game.scene.easing import wobble
from game.scene.timeline import Timeline
from game.screens.campaign.actors import Prop, tossed
from game.screens.campaign.obstacles.base import ObstacleView


class SteamerView(ObstacleView):
    name = "steamer"
    props = ("steamer_lid",)

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        board, cell, side = self.board, damage.cell, random.choice((-1, 1))
        lid = partial(tossed, (cell.row - 0.25, cell.column), 1.1 * side, 0.6 * side, 0.9)
        timeline.effect(partial(Prop, board, "steamer_lid", lid), start, self.times.impact)
        sound(timeline, board, "steamer" if damage.after else "steamer_open", start, at=cell)
        if damage.after:
            timeline.at(start, partial(self._lower, damage.after))
            timeline.flourish(partial(self._bounce, damage.after), start, self.times.impact / 2)
            self.throw_sprays(timeline, self.name, cell, start)
        elif damage.before:
            burst(timeline, board, damage.before, start)

    def _lower(self, tile: Tile) -> None:
        self.board.take(tile)
        self.board.put(tile)

    def _bounce(self, tile: Tile, progress: float) -> None:
        if view := self.board.views.get(tile.id):
            view.pose(squash=0.25 * wobble(progress, 2))
