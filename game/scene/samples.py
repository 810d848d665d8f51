"""Draws a little of what every game draws, ahead of time.

A driver compiles a shader for each way in which it is used, and is slow the first time that it ever does.
Mesa even compiles apart for a texture whose side is a power of two, so the sizes here are like the games'.
"""

from collections.abc import Iterable, Iterator

from panda3d.core import NodePath

from game.rules.grid import Cell
from game.scene.baking import rgba_texture
from game.scene.bed import Bed
from game.scene.board import Layer
from game.scene.node import Node
from game.scene.prebaked import SMALLEST
from game.scene.scenery import Backdrop
from game.scene.sprite import Sprite
from game.scene.still_life import paint_onto
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate

_FAR_AWAY = 100_000
_BED_CELLS = 5
_PANEL = Box(0, 0, 100, 100)
_ODD_SIDE = 24


class Wings(Layer):
    """What it holds is drawn just as usual, but lies off the screen."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent)
        self.path.set_x(_FAR_AWAY)

    def ground(self) -> Layer:
        """For what lies still under a game. At low quality that is never drawn live, but only painted."""
        layer = Layer(self)
        layer.shown = not self.kit.plain
        return layer

    def paint(self, part: NodePath) -> None:
        """As a still life would."""
        if self.kit.plain:
            paint_onto(self.kit.art.quad(Layer(self).path), self.kit, [part], (_ODD_SIDE, _ODD_SIDE))


def draw_samples(wings: Wings, backdrops: Iterable[Backdrop]) -> Iterator[object]:
    """Take one step of it on each frame."""
    kit = wings.kit
    wings.add(Sprite(kit, next(iter(kit.pieces.pieces)))).dress(1, 1)
    yield kit.baker.shrunk(rgba_texture(SMALLEST, SMALLEST, bytes(4 * SMALLEST**2)), _ODD_SIDE)
    bed = Bed(wings.ground(), _BED_CELLS, _BED_CELLS, {Cell(0, 0)}, "bamboo")
    bed.dress(1)
    yield bed
    panel = wings.ground().add(Plate(kit, "panel"))
    panel.arrange(_PANEL)
    for part in (*(backdrop.quad for backdrop in backdrops), panel.quad, bed.path):
        wings.paint(part)
        yield part
