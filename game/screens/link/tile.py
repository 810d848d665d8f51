"""A glazed tile with its picture, and the ways that it is marked out."""

from enum import Enum

from game.content.link.tuning import TileStyle
from game.rules.grid import Tile
from game.scene.effects import Effect, Place
from game.scene.node import Node
from game.scene.render.lighting import Colour
from game.scene.scenery import Picture
from game.scene.tile import TileView
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge

_FACE_SPAN = 1.3
"""As in the shader: the quad also holds the tile's shadow."""
_PICTURE_LIFT = 0.035
_PICTURE_AMBIENT = (0.92, 0.9, 0.93)
_SIGN_UNITS = 50


class Highlight(Enum):
    """A tile's size, and the colour of its ring."""

    RESTING = 1.0, (0.0, 0.0, 0.0, 0.0)
    POINTED_AT = 1.07, (0.0, 0.0, 0.0, 0.0)
    HINTED = 1.1, (0.1, 0.62, 1.0, 1.0)
    REFUSED = 1.04, (0.95, 0.1, 0.08, 1.0)
    PICKED = 1.24, (1.0, 0.8, 0.16, 1.0)


class LinkTile(TileView):
    PICTURE_SHARE = 0.84

    def __init__(self, parent: Node, tile: Tile, style: TileStyle, pixels: float) -> None:
        self.highlight = Highlight.RESTING
        self._face = parent.kit.art.quad(parent.path)
        super().__init__(parent, tile, style.piece, pixels)
        self._face.reparent_to(self.body.path, -1)
        self._face.set_shader_input("face_colour", style.face)
        self.sprite.quad.set_shader_input("ambient", _PICTURE_AMBIENT)

    def set_resolution(self, pixels: float) -> None:
        super().set_resolution(pixels)
        self.sprite.path.set_scale(self.PICTURE_SHARE)
        self.sprite.path.set_z(_PICTURE_LIFT)
        self.set_highlight(self.highlight)

    def set_highlight(self, highlight: Highlight) -> None:
        """Its size here and a beat's `pose` multiply, so that neither undoes the other."""
        self.highlight = highlight
        size: float = highlight.value[0]
        ring: Colour = highlight.value[1]
        self.path.set_scale(size)
        is_flat = self.kit.low_quality and not ring[3]
        self._face.set_shader(self.kit.art.shader("lit", "link_plain_tile" if is_flat else "link_tile"))
        self._face.set_scale(1 if is_flat else _FACE_SPAN)
        self._face.set_shader_input("ring", ring)
        self.path.reparent_to(self.path.get_parent(), round(100 * (size - 1)))


class Sign(Effect):
    """An icon on a disc, so that a ring's meaning does not rest on its colour."""

    def __init__(self, parent: Node, place: Place, icon: str, style: str, size: float) -> None:
        super().__init__(parent, place)
        self.path.set_scale(size / _SIGN_UNITS)
        self.add(Badge(style, Picture(self.kit, f"icons/{icon}"))).arrange(
            Box(0, 0, _SIGN_UNITS, _SIGN_UNITS)
        )

    def show(self, progress: float) -> None:
        self.path.set_alpha_scale(min(1, 4 * (1 - progress)))
