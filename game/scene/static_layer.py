"""One picture replaces the large static things under a game.

Without a GPU every pixel of every layer costs. The backdrop, the board, the panels and the scenery are
most of a frame's pixels, so they are painted together once, and then cost no more than the backdrop alone.
"""

from collections.abc import Iterable, Iterator, Sequence

from panda3d.core import NodePath, RenderState, SamplerState, TransformState, TransparencyAttrib

from game.content.ui.layout_model import ModelElement
from game.scene.board import BoardView
from game.scene.kit import Kit
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.render.art import clamped, unit_quad
from game.scene.render.renderer import Mesh, is_drawn, mesh_of
from game.scene.render.window import OFF_SCREEN, ON_SCREEN
from game.scene.scenery import Backdrop, Figure
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate

_Look = tuple[TransformState, RenderState, Mesh | None, bool]
_SETTLE_SECONDS = 1
_LARGE_FIGURE = 150
_SCENERY_SHARE = 0.6
"""Scenery is far from filling its box."""


class StaticLayer(Node):
    """Whatever changes after it was painted is drawn live from then on, until the window is refitted."""

    def __init__(self, body: Node, board: BoardView) -> None:
        super().__init__(body.kit)
        self._body = body
        self._board = board
        self._painted: dict[NodePath, _Look] = {}
        self._dynamic: set[NodePath] = set()
        self._is_stale = False
        self._viewport = self.kit.viewport
        self._quad = unit_quad(self.path, "opaque")
        self._quad.hide()
        self.listen(self.kit.renderer.about_to_batch, self._repaint_if_stale)
        self.listen(self.kit.sprites.sharpened, self._invalidate)

    def fit(self) -> None:
        self._dynamic.clear()
        if self._viewport is self.kit.viewport:
            self._invalidate()
        else:
            self._viewport = self.kit.viewport
            self._paint_later()

    def _invalidate(self) -> None:
        self._is_stale = True
        self.kit.window.invalidate()

    def _repaint_if_stale(self) -> None:
        changed = {part for part, look in self._painted.items() if look != self._look_of(part)}
        if not self._is_stale:
            self._dynamic |= changed
            if changed and self.kit.quality.smooth_backdrop:
                self._paint_later()
                return
        if changed or self._is_stale:
            self._paint()

    def _paint_later(self) -> None:
        """Painting is too slow for each step of a resize or a fade, so the parts are drawn live meanwhile."""
        self._show_parts()
        self.after("paint", _SETTLE_SECONDS, self._invalidate)

    def _show_parts(self) -> None:
        for part in self._painted:
            part.show(ON_SCREEN)
        self._painted, self._is_stale = {}, False
        self._quad.clear_texture()
        self._quad.hide()

    def _paint(self) -> None:
        self._show_parts()
        parts = list(self._static_parts(self._body.children, []))
        self._painted = {part: self._look_of(part) for part in parts}
        visible = self.kit.viewport.visible
        paint_onto(self._quad, self.kit, parts, self.kit.viewport.pixels)
        for part in parts:
            part.hide(ON_SCREEN)
        self._quad.set_scale(visible.width, 1, visible.height)
        self._quad.show()

    def _static_parts(self, nodes: Sequence[Node], live: list[Box]) -> Iterator[NodePath]:
        """The picture lies under all else, so it takes nothing that covers a box in `live`."""
        for node in (node for node in nodes if node.shown):
            if isinstance(node, Backdrop):
                yield node.quad
                yield from self._static_parts(node.children, live)
            elif node is self._board:
                is_uppermost = not any(map(self._board.extent.overlaps, live))
                is_static = not self.kit.quality.live_board and self._board.ground.path not in self._dynamic
                if is_uppermost and is_static:
                    yield self._board.ground.path
                live.append(self._board.extent)
            elif isinstance(node, Plate) and node.element:
                if node.quad in self._dynamic or any(map(node.bounds.overlaps, live)):
                    live.append(node.bounds)
                else:
                    yield node.quad
                    yield from self._static_parts(node.children, live)
            elif (
                isinstance(node, Figure) and self._is_still(node) and not any(map(_core(node).overlaps, live))
            ):
                yield node.quad
            elif type(node) is Node and node.element:
                yield from self._static_parts(node.children, live)
            elif is_drawn(node.path):
                live.append(_core(node))

    def _is_still(self, figure: Figure) -> bool:
        element, is_large = figure.element, figure.box.width >= _LARGE_FIGURE
        is_still = isinstance(element, ModelElement) and element.motion == "none"
        return is_large and is_still and figure.quad not in self._dynamic

    def _look_of(self, part: NodePath) -> _Look:
        return part.get_net_transform(), part.get_net_state(), mesh_of(part), part.is_hidden(OFF_SCREEN)


def _core(node: Node) -> Box:
    share = _SCENERY_SHARE if isinstance(node, Lantern | Figure) else 1
    return Box(*node.bounds.centre, share * node.box.width, share * node.box.height)


def paint_onto(quad: NodePath, kit: Kit, parts: Iterable[NodePath], pixels: tuple[int, int]) -> None:
    """Gives `quad` a picture of the whole window, with only these in it."""
    canvas = NodePath("canvas")
    for part in parts:
        copy = part.copy_to(canvas)
        copy.set_transform(part.get_net_transform())
        copy.set_state(part.get_net_state())
    picture = clamped(kit.renderer.paint(canvas, pixels, lamp_colours=kit.lighting.steady_colours()))
    picture.set_minfilter(SamplerState.FT_nearest)
    picture.set_magfilter(SamplerState.FT_nearest)
    quad.set_texture(picture, 1)
    quad.set_transparency(TransparencyAttrib.M_none)
