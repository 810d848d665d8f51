"""A paper lantern with a number on it, on the board or anywhere else."""

import math
from functools import cache, lru_cache, partial

from panda3d.core import DynamicTextFont, LPoint3, NodePath, TextNode, TransparencyAttrib

from game.content.twenty48.tuning import Paper, Twenty48Tuning
from game.rules.grid import Tile
from game.scene.batch_layer import BatchLayer, Part, part_of
from game.scene.easing import mix
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.art import load_font, unit_quad
from game.scene.render.atlas import Image
from game.scene.render.batch import FLAT, RECORD, UNCLIPPED, UNIT_SQUARE, Light, Shape, cropped, octagon, quad
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.sprite import NO_AURA
from game.scene.tile import Depth, TileView

_TILE_UNITS = 107
"""The tile that the sizes of numbers are given for."""
_TILE_IN_CELL = 0.9
_QUAD_SPAN = 1.2
"""As SPAN in the lantern's shader."""
_DRAWN_SHARE = 0.93
_WIDEST_NUMBER = 0.86
_HALO = ((1.7, 2.4), (0.22, 0.8))
"""Its width and its opacity, each with no glow and with the most."""
_HALO_TEXELS = 64
_HALO_FLICKER = 0.09
_SHARPNESS = 1.25
_TEXEL_STEP = 16
_GLYPH_PIXELS = (40, 80, 160, 320)
_OUTLINE_POINTS = 0.62
_OUTLINE_FEATHER = 0.35
_OUTLINE_TINT = (0.52, 0.27, 0.14)


def twenty48_tuning(kit: Kit) -> Twenty48Tuning:
    return kit.library.tuning(Twenty48Tuning)


class PaperLantern(Node):
    """Fills the shorter side of its box. The lamps leave it alone, so that it keeps its exact colour."""

    def __init__(self, kit: Kit, value: int) -> None:
        super().__init__(kit)
        self.value = value
        self.halo = self.path.attach_new_node("halo")
        self._paper = self.path.attach_new_node("paper")

    def fit(self) -> None:
        kit, value, side = self.kit, self.value, max(min(self.box.width, self.box.height), 0.001)

        set_mesh(self.halo, Mesh(lambda *_: Shape(FLAT, _halo_quads(kit, value, side))))
        set_mesh(
            self._paper, Mesh(lambda _, pixels: Shape(FLAT, _lantern_quad(kit, value, side, side * pixels)))
        )

    def remove(self) -> None:
        for path in (self.halo, self._paper):  # Their meshes lead back here through the kit.
            set_mesh(path, None)
        super().remove()


class LanternTile(TileView):
    """Its halo lies under every tile, so that it washes out no neighbour's number."""

    def __init__(self, layer: BatchLayer, tile: Tile, pixels: float) -> None:
        self.light = 1.0
        super().__init__(layer, tile, "", pixels)

    def appear(self, scale: float, opacity: float) -> None:
        self.pose(scale)
        self.set_opacity(opacity)
        self.dim(opacity * min(scale, 1))

    def dim(self, light: float) -> None:
        self.light = light
        self.invalidate()

    def reset_look(self) -> None:
        self.appear(1, 1)

    def make_shapes(self) -> list[tuple[int, Shape]]:
        halo = _halo_quads(self.kit, self.kind, _TILE_IN_CELL)
        body = _lantern_quad(self.kit, self.kind, _TILE_IN_CELL, _TILE_IN_CELL * self.pixels)
        return [(Depth.UNDER, Shape(FLAT, halo)), (Depth.BODY, Shape(FLAT, body))]

    def parts(self) -> list[Part]:
        """The halo neither swells nor fades with the paper."""
        halo, body = self.shapes
        parts = [part_of(*body, record)] if (record := self.record()) else []
        if halo[1].vertices and self.light > 0:
            place = self.place[1], -self.place[0], 0, UNCLIPPED
            parts.append(part_of(*halo, RECORD.pack(1, 0, 0, 1, *place, 1, 1, 1, self.light, *NO_AURA)))
        return parts


def prefetch_lanterns(kit: Kit, cell_pixels: float) -> None:
    """Paints each value that has its own paper. The rare larger ones are painted when made."""
    for value in twenty48_tuning(kit).papers:
        _lantern_quad(kit, value, 1, _TILE_IN_CELL * cell_pixels)


def _lantern_quad(kit: Kit, value: int, side: float, pixels: float) -> bytes:
    """A lantern whose paper is `side` units and so many pixels wide."""
    tuning = twenty48_tuning(kit)
    texels = _TEXEL_STEP * math.ceil(pixels * _QUAD_SPAN * _SHARPNESS / _TEXEL_STEP)
    look = tuning.paper(value), tuning.cap, tuning.trim, tuning.number_size(value)
    image = Image((value, look, texels), texels, texels, partial(_paint, kit, value, texels / _QUAD_SPAN))
    region = cropped(kit.renderer.atlas.region(image), _DRAWN_SHARE)
    return quad(cropped(UNIT_SQUARE, side * _QUAD_SPAN * _DRAWN_SHARE), region)


def _halo_quads(kit: Kit, value: int, side: float) -> bytes:
    tuning = twenty48_tuning(kit)
    if not (glow := tuning.paper(value).glow):
        return b""
    region = kit.renderer.atlas.region(Image("2048 halo", _HALO_TEXELS, _HALO_TEXELS, _paint_halo))
    width, opacity = mix(*_HALO[0], glow), mix(*_HALO[1], glow)
    # A smaller halo is mostly hidden by the paper, so it has to be stronger.
    size = kit.quality.halo_size
    colour = (*tuning.light[:3], min(opacity / size**2, 1))
    return octagon(region, 0.96, side * mix(1, width, size), colour, Light(pulse=_HALO_FLICKER))


def _paint_halo(cell: NodePath) -> None:
    unit_quad(cell, "twenty48_halo")


def _paint(kit: Kit, value: int, pixels: float, cell: NodePath) -> None:
    tuning, shade = twenty48_tuning(kit), unit_quad(cell, "twenty48_lantern")
    paper, size = tuning.paper(value), tuning.number_size(value) / _TILE_UNITS
    shade.set_shader_inputs(
        paper=paper.colour, cap_colour=tuning.cap, trim_colour=tuning.trim, flame=paper.glow
    )
    glyph_pixels = next((step for step in _GLYPH_PIXELS if step >= size * pixels), _GLYPH_PIXELS[-1])
    digits, width = _digits(load_font(False), glyph_pixels, value, paper)
    number = cell.attach_new_node("number")
    digits.instance_to(number)
    number.set_scale(min(size, _WIDEST_NUMBER / width) / _QUAD_SPAN)
    number.set_transparency(TransparencyAttrib.M_alpha)


@lru_cache(maxsize=128)
def _digits(face: DynamicTextFont, pixels: int, value: int, paper: Paper) -> tuple[NodePath, float]:
    """A number, centred, and its width."""
    text = TextNode("digits")
    text.set_align(TextNode.A_center)
    text.set_text(str(value))
    digits = NodePath("digits")
    if sum(paper.ink) > sum(paper.colour):
        # Pale ink on yellow paper is hard to read without an edge.
        text.set_font(_font(face, pixels, outline=True))
        red, green, blue = (part * tint for part, tint in zip(paper.colour, _OUTLINE_TINT, strict=False))
        text.set_text_color(red, green, blue, 1)
        digits.attach_new_node(text.generate()).set_z(-0.015)
    text.set_font(_font(face, pixels, outline=False))
    text.set_text_color(paper.ink)
    low, high = LPoint3(), LPoint3()
    digits.attach_new_node(text.generate()).calc_tight_bounds(low, high)
    digits.set_pos(-(low + high) / 2)
    return digits, text.get_width()


@cache
def _font(face: DynamicTextFont, pixels: int, *, outline: bool) -> DynamicTextFont:
    """These numbers are the largest type in the game, so their glyphs are drawn near the size shown."""
    font = DynamicTextFont(face)
    font.set_pixels_per_unit(pixels)
    if outline:
        font.set_outline((1, 1, 1, 1), _OUTLINE_POINTS, _OUTLINE_FEATHER)
    return font
