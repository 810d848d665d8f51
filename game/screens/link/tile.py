"""A glazed tile with its picture, and the ways that it is marked out."""

import math
from enum import Enum
from functools import partial

from panda3d.core import NodePath

from game.content.link.tuning import TileStyle
from game.rules.grid import Tile
from game.scene.batch_layer import BatchLayer
from game.scene.effects import Effect, Place
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.render.atlas import Image
from game.scene.render.baking import SPRITE_SPAN
from game.scene.render.batch import FLAT, UNIT_SQUARE, WHITE, Light, Shape, cropped, quad
from game.scene.render.lighting import Colour
from game.scene.render.sprite_cache import SpriteImages
from game.scene.scenery import Picture
from game.scene.tile import TileView
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge

_RESTING_SPAN, _RINGED_SPAN = 1.1, 1.3
"""In cells. A face's image also holds its shadow, or its ring's halo."""
_FACE_LIGHT = Light(0.25, ambient=0.8, lanterns=0.36)
_RING_PULSE = 0.05
_PICTURE_SHARE = 0.84
_PICTURE_LIFT = 0.035
_SHARPNESS = 1.3
_SIGN_UNITS = 50


class Highlight(Enum):
    """A tile's size, and the colour of its ring."""

    RESTING = 1.0, (0.0, 0.0, 0.0, 0.0)
    POINTED_AT = 1.07, (0.0, 0.0, 0.0, 0.0)
    HINTED = 1.1, (0.1, 0.62, 1.0, 1.0)
    REFUSED = 1.04, (0.95, 0.1, 0.08, 1.0)
    PICKED = 1.24, (1.0, 0.8, 0.16, 1.0)


class LinkTile(TileView):
    """Its face and its picture are painted as one image, which covers fewer pixels than two."""

    def __init__(self, layer: BatchLayer, tile: Tile, style: TileStyle, pixels: float) -> None:
        super().__init__(layer, tile, style.piece, pixels)
        self.highlight = Highlight.RESTING
        self._style = style

    def set_highlight(self, highlight: Highlight) -> None:
        self.highlight, self.size = highlight, highlight.value[0]
        self.set_raised(highlight is not Highlight.RESTING)
        self.reshape()

    def make_shapes(self) -> list[tuple[int, Shape]]:
        ring: Colour = self.highlight.value[1]
        span = _RINGED_SPAN if ring[3] else _RESTING_SPAN
        texels = math.ceil(span * self.pixels * _SHARPNESS)
        picture = self.kit.sprites.of(self.piece, self.pixels * _PICTURE_SHARE)
        paint = partial(_paint, self._style, ring, span, picture)
        region = self.kit.renderer.atlas.region(Image((self._style, ring, texels), texels, texels, paint))
        light = _FACE_LIGHT._replace(pulse=_RING_PULSE * ring[3])
        vertices = quad(cropped(UNIT_SQUARE, span), region, WHITE, light) + self.badge_quad(self._style.badge)
        return [(round(100 * self.size), Shape(FLAT, vertices))]


def _paint(style: TileStyle, ring: Colour, span: float, picture: SpriteImages, cell: NodePath) -> None:
    face = unit_quad(cell, "link_tile")
    face.set_shader_inputs(face_colour=style.face, ring=ring, span=span)
    holder = cell.attach_new_node("picture")
    holder.set_z(_PICTURE_LIFT / span)
    holder.set_scale(_PICTURE_SHARE * SPRITE_SPAN / span)
    picture.paint_shadowed(holder)
    if style.silk:
        picture.paint_with("lantern", holder, silk=(*style.silk[:3], 1))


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
