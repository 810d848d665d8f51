"""A lamp lies in the floor. While dark it dims the tile on it, and once lit it shines on that tile."""

from functools import partial

from game.flow.beats import sound
from game.rules.campaign import CampaignGame, Damage
from game.rules.campaign.obstacles import layered_name
from game.rules.grid import Cell, cells_of
from game.scene.easing import arch, ease_out
from game.scene.effects import Starburst
from game.scene.render.batch import Light
from game.scene.tile import Depth
from game.scene.timeline import Timeline
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.decals import BadgeDecal, Decal
from game.screens.campaign.obstacles.base import ObstacleView

_LIT = Light(1, pulse=0.05)
_SIZE = 1.02


class LampView(ObstacleView):
    name = "lamp"
    icon = "lamp_icon"
    props = ("lamp", "lamp_2", "lamp_lit")

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        super().__init__(board, game)
        self.panels: dict[Cell, Decal] = {}
        self._badges: dict[Cell, Decal] = {}
        now = game.layers[self.name]
        for cell, at_first in cells_of(game.setup.layers[self.name]):
            if at_first:
                self.panels[cell] = Decal(board.floor, cell, self.name, board.cell_pixels, Depth.UNDER)
                self.panels[cell].size = _SIZE
                self._badges[cell] = BadgeDecal(board, cell, self.name)
                self._show(cell, now[cell.row][cell.column])

    def anticipate(self, timeline: Timeline, damage: Damage, start: float, seconds: float) -> None:
        panel = self.panels[damage.cell]
        timeline.flourish(lambda progress: panel.set_heat(0.25 * arch(progress)), start, seconds)

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        board, cell, panel, seconds = self.board, damage.cell, self.panels[damage.cell], self.times.impact
        flash = 0.25 if damage.layers else 0.7
        timeline.at(start, partial(self._show, cell, damage.layers))
        timeline.flourish(lambda progress: panel.set_heat(flash * (1 - ease_out(progress))), start, seconds)
        self.throw_sprays(timeline, layered_name(self.name, damage.layers + 1), cell, start)
        sound(timeline, board, "lamp" if damage.layers else "lamp_lit", start, at=cell)
        if not damage.layers and board.kit.quality.extra_glows:
            timeline.effect(partial(Starburst, board.below, cell, panel.look.colour, 1.1), start, seconds)

    def _show(self, cell: Cell, layers: int) -> None:
        for decal in (self.panels[cell], self._badges[cell]):
            decal.piece = layered_name(self.name, layers) if layers else "lamp_lit"
            decal.light = decal.light if layers else _LIT
            decal.reshape()
        red, green, blue, _ = self.board.tuning.lamp_light[layers]
        self.board.set_light(cell, (2 * red, 2 * green, 2 * blue, 1))
