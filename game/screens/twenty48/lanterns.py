"""A paper lantern with a number on it, on the board or anywhere else."""

import math
from functools import cache, lru_cache

from panda3d.core import DynamicTextFont, LPoint3, NodePath, TextNode, Texture, TransparencyAttrib

from game.content.twenty48.tuning import Paper, Twenty48Tuning
from game.rules.grid import Tile
from game.scene.easing import mix
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.tile import TileView

_TILE_UNITS = 107
"""The tile that the sizes of numbers are given for."""
_TILE_IN_CELL = 0.9
_QUAD_SPAN = 1.2
"""As SPAN in the lantern's shader."""
_WIDEST_NUMBER = 0.86
_HALO = ((1.7, 2.4), (0.22, 0.8))
"""Its width and its opacity, each with no glow and with the most."""
_LOW_QUALITY_HALO = ((1.5, 1.9), (0.55, 1.0))
_PAINTING_STEP = 16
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
        self.paper = paper = twenty48_tuning(kit).paper(value)
        self._unit = self.path.attach_new_node("unit")
        self.halo = self._unit.attach_new_node("halo")
        self._light = kit.art.quad(self.halo, "twenty48_halo") if paper.glow else None
        self._shade = _shade(kit, self._unit, paper)
        self.number = self._unit.attach_new_node("number")
        """Its scale is the size of its type, in widths of the lantern."""

    def fit(self) -> None:
        side = max(min(self.box.width, self.box.height), 0.001)
        self.set_size(side, side * self.kit.viewport.scale)

    def set_size(self, side: float, pixels: float, painting: Texture | None = None) -> None:
        """A `painting` stands in for both its paper and its number."""
        tuning, glow = twenty48_tuning(self.kit), self.paper.glow
        self._shade.set_shader(self.kit.art.shader("quad", "painted" if painting else "twenty48_lantern"))
        self.number.node().remove_all_children()
        if painting:
            self._shade.set_shader_input("painting", painting)
        else:
            _write(self.kit, self.number, self.value, pixels)
        if self._light:
            spans, opacities = _LOW_QUALITY_HALO if self.kit.low_quality else _HALO
            self._light.set_scale(mix(*spans, glow))
            self._light.set_color_scale(*tuning.light[:3], mix(*opacities, glow))
        self._unit.set_scale(side)


class Paintings:
    """At low quality a board's lanterns are painted once: shader and digits are costly without a GPU."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._side = 0
        self._painted: dict[int, Texture] = {}

    def prepare(self, cell_pixels: float) -> None:
        """Paints ahead each value that has its own paper. The rare larger ones are painted when made."""
        for value in twenty48_tuning(self._kit).papers:
            self.of(value, cell_pixels)

    def of(self, value: int, cell_pixels: float) -> Texture | None:
        if not self._kit.low_quality:
            return None
        side = _PAINTING_STEP * math.ceil(cell_pixels * _TILE_IN_CELL * _QUAD_SPAN / _PAINTING_STEP)
        if side != self._side:
            self._side, self._painted = side, {}
        if value not in self._painted:
            self._painted[value] = self._paint(value)
        return self._painted[value]

    def _paint(self, value: int) -> Texture:
        kit, side, canvas = self._kit, self._side, NodePath("canvas")
        shade = _shade(kit, canvas, twenty48_tuning(kit).paper(value))
        shade.set_shader_input("ambient_time", 0.0)
        _write(kit, canvas.attach_new_node("number"), value, side / _QUAD_SPAN)
        return kit.baker.paint(canvas, side, side, (_QUAD_SPAN, _QUAD_SPAN))


class LanternTile(TileView):
    """Its halo lies in `halos`, under every tile, so that it washes out no neighbour's number."""

    def __init__(self, parent: Node, halos: Node, tile: Tile, pixels: float, paintings: Paintings) -> None:
        self._paintings = paintings
        self.lantern = PaperLantern(parent.kit, tile.kind)
        self._halo_place = halos.path.attach_new_node("halo")
        super().__init__(parent, tile, "", pixels)
        self.body.add(self.lantern)
        self.lantern.halo.reparent_to(self._halo_place)
        self.add_cleanup("halo", self._halo_place.detach_node)

    def set_resolution(self, pixels: float) -> None:
        self.pixels = pixels
        painting = self._paintings.of(self.lantern.value, pixels)
        self.lantern.set_size(_TILE_IN_CELL, _TILE_IN_CELL * pixels, painting)

    def move_to(self, place: tuple[float, float]) -> None:
        super().move_to(place)
        self._halo_place.set_pos(self.path.get_pos())

    def appear(self, scale: float, opacity: float) -> None:
        self.pose(scale)
        self.path.set_alpha_scale(opacity)
        self.dim(opacity * min(scale, 1))

    def dim(self, light: float) -> None:
        self._halo_place.set_alpha_scale(light)

    def reset_look(self) -> None:
        self.appear(1, 1)


def _shade(kit: Kit, parent: NodePath, paper: Paper) -> NodePath:
    """All of a lantern but its number and its halo."""
    tuning, quad = twenty48_tuning(kit), kit.art.quad(parent, "twenty48_lantern")
    quad.set_shader_inputs(
        paper=paper.colour, cap_colour=tuning.cap, trim_colour=tuning.trim, flame=paper.glow
    )
    quad.set_scale(_QUAD_SPAN)
    return quad


def _write(kit: Kit, number: NodePath, value: int, pixels: float) -> None:
    """Fills `number` with the digits of a lantern that is so many pixels wide."""
    tuning = twenty48_tuning(kit)
    size = tuning.number_size(value) / _TILE_UNITS
    glyph_pixels = next((step for step in _GLYPH_PIXELS if step >= size * pixels), _GLYPH_PIXELS[-1])
    digits, width = _digits(kit.art.font(), glyph_pixels, value, tuning.paper(value))
    digits.instance_to(number)
    number.set_scale(min(size, _WIDEST_NUMBER / width))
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
    for digit in "0123456789":  # Drawn now, so that no move has to wait for one.
        font.get_glyph(ord(digit))
    return font
