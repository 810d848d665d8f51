"""Draws each shader, effect and model once, unseen, so that its first real use does not stall a frame.

A driver compiles a shader for each way in which it is used, and is slow the first time that it ever does.
Mesa even compiles apart for a texture whose side is a power of two, so the sizes here are like the games'.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from panda3d.core import NodePath

from game.errors import UserError
from game.rules.grid import Cell
from game.scene.board import BoardView, Layer
from game.scene.board_background import BoardBackground
from game.scene.effects import Beam, Effect, Shockwave, Starburst
from game.scene.node import Node
from game.scene.particles import Particles, particle_image
from game.scene.pop import Pop
from game.scene.render.art import unit_quad
from game.scene.render.batch import WHITE
from game.scene.scenery import Backdrop
from game.scene.sprite import Sprite
from game.scene.static_layer import paint_onto
from game.scene.timeline import Effect as Sample
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate

_FAR_AWAY = 100_000
_BOARD_CELLS = 5
_MOST_POPS = 8
_PANEL = Box(0, 0, 100, 100)
_ODD_SIDE = 24
_UNSEEN = (0.0, 0.0, 0.0, 0.0)


class HiddenLayer(Layer):
    """Its children are drawn fully transparent."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent)
        self.path.set_color_scale(_UNSEEN)
        self.path.set_scale(0.02)


class _Mesh(Effect):
    def __init__(self, model: str, parent: Node) -> None:
        super().__init__(parent, (0, 0))
        self.kit.art.model(model, self.path)

    def show(self, progress: float) -> None:
        """It only has to be drawn."""


class _Overlay(Effect):
    def __init__(self, fill: Callable[[Node], object], parent: Node) -> None:
        super().__init__(parent, (0, 0))
        self.path.set_scale(1 / self.kit.viewport.design[0])
        body = self.add(Node(self.kit))
        with suppress(UserError):  # It is reported when the overlay really opens.
            fill(body)
            body.arrange()

    def show(self, progress: float) -> None:
        """It only has to be drawn."""


def preload_effects(
    board: BoardView, live_models: Iterable[str], overlays: Iterable[Callable[[Node], object]]
) -> None:
    """It takes a frame for each, while the board is being dealt. Each of `overlays` fills a node."""
    kit, cell = board.kit, board.cursor
    layer = HiddenLayer(board.shaken)
    sprays = [spray for piece in board.pieces.values() for spray in kit.pieces.pieces[piece].sprays]
    for spray in (*sprays, *(spray for burst in kit.pieces.sprays.values() for spray in burst)):
        kit.renderer.atlas.region(particle_image(kit, spray, board.cell_pixels))
    makers: list[Callable[[Node], Sample]] = [
        lambda parent: Particles(parent, cell, kit.pieces.sprays["sparkle"][0], 1),
        lambda parent: Shockwave(parent, cell, _UNSEEN, 1),
        lambda parent: Starburst(parent, cell, _UNSEEN, 1),
        lambda parent: Beam(parent, cell, cell, _UNSEEN, 1, 0.5),
        *(partial(_Mesh, model) for model in live_models),
        *(partial(_Overlay, fill) for fill in overlays),
    ]
    for piece in list(board.pieces.values())[:_MOST_POPS]:
        makers.append(partial(Pop, place=cell, piece=piece, pixels=board.cell_pixels))

    def draw_next(_: float) -> None:
        for sample in layer.children[:]:
            sample.remove()
        if makers:
            makers.pop(0)(layer).show(0.1)
        else:
            layer.remove()

    layer.every_frame(draw_next)


class OffscreenLayer(Layer):
    """Its children are drawn as usual, but off the screen."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent)
        self.path.set_x(_FAR_AWAY)

    def ground(self) -> Layer:
        """For a board's background, which low quality only draws into the static layer."""
        layer = Layer(self)
        layer.shown = self.kit.quality.live_board
        return layer

    def paint(self, part: NodePath) -> None:
        """As the static layer would."""
        paint_onto(unit_quad(Layer(self).path, "opaque"), self.kit, [part], (_ODD_SIDE, _ODD_SIDE))


def draw_samples(offscreen: OffscreenLayer, backdrops: Iterable[Backdrop]) -> Iterator[object]:
    """Take one step of it on each frame."""
    kit = offscreen.kit
    sprite = offscreen.add(Sprite(kit, next(iter(kit.pieces.pieces))))
    sprite.set_size(1, 1)
    sprite.set_aura(WHITE)
    yield sprite
    background = BoardBackground(offscreen.ground(), _BOARD_CELLS, _BOARD_CELLS, {Cell(0, 0)}, "bamboo")
    background.set_resolution(1)
    yield background
    panel = offscreen.add(Plate(kit, "panel"))
    panel.arrange(_PANEL)
    for part in (*(backdrop.quad for backdrop in backdrops), panel.quad, background.path):
        offscreen.paint(part)
        yield part
