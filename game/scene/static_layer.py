"""At low quality, one picture replaces the large static things under a game.

Without a GPU every pixel of every layer costs. The backdrop, the board and the panels are most of a
frame's pixels, so they are painted together once, and then cost no more than the backdrop alone.
"""

from collections.abc import Iterable, Iterator, Sequence

from panda3d.core import NodePath, RenderState, SamplerState, TransformState, TransparencyAttrib

from game.scene.board import BoardView
from game.scene.kit import Kit
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.render.window import OFF_SCREEN, ON_SCREEN
from game.scene.scenery import Backdrop, Figure
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate

_Look = tuple[TransformState, RenderState, bool]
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
        self._quad = self.kit.art.quad(self.path)
        self._quad.hide()
        self.listen(self.kit.window.about_to_draw, self._repaint_if_stale)

    def fit(self) -> None:
        self._dynamic.clear()
        self._is_stale = True

    def _repaint_if_stale(self) -> None:
        changed = {part for part, look in self._painted.items() if look != self._look_of(part)}
        if self._is_stale:
            self._paint()
        elif changed:
            self._dynamic |= changed
            self._paint()

    def _paint(self) -> None:
        for part in self._painted:
            part.show(ON_SCREEN)
        parts = list(self._static_parts(self._body.children, [])) if self.kit.low_quality else []
        self._painted, self._is_stale = {part: self._look_of(part) for part in parts}, False
        self._quad.clear_texture()
        self._quad.hide()
        if not parts:
            return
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
                if is_uppermost and self._board.ground.path not in self._dynamic:
                    yield self._board.ground.path
                live.append(self._board.extent)
            elif isinstance(node, Plate) and node.element:
                if node.quad in self._dynamic or any(map(node.bounds.overlaps, live)):
                    live.append(node.bounds)
                else:
                    yield node.quad
                    yield from self._static_parts(node.children, live)
            elif type(node) is Node and node.element:
                yield from self._static_parts(node.children, live)
            elif any(not geom.is_hidden() for geom in _drawn_parts(node)):
                share = _SCENERY_SHARE if isinstance(node, Lantern | Figure) else 1
                live.append(Box(*node.bounds.centre, share * node.box.width, share * node.box.height))

    def _look_of(self, part: NodePath) -> _Look:
        return part.get_net_transform(), part.get_net_state(), part.is_hidden(OFF_SCREEN)


def paint_onto(quad: NodePath, kit: Kit, parts: Iterable[NodePath], pixels: tuple[int, int]) -> None:
    """Gives `quad` a picture of the whole window, with only these in it."""
    visible, canvas = kit.viewport.visible, NodePath("canvas")
    for part in parts:
        copy = part.copy_to(canvas)
        copy.set_transform(part.get_net_transform())
        copy.set_state(part.get_net_state())
        copy.set_shader_input("lamp_colours", kit.lighting.steady_colours())
    picture = kit.baker.paint(canvas, *pixels, span=(visible.width, visible.height))
    picture.set_minfilter(SamplerState.FT_nearest)
    picture.set_magfilter(SamplerState.FT_nearest)
    quad.set_texture(picture, 1)
    quad.set_transparency(TransparencyAttrib.M_none)


def _drawn_parts(node: Node) -> Iterator[NodePath]:
    for kind in ("GeomNode", "TextNode"):
        yield from node.path.find_all_matches(f"**/+{kind}")
