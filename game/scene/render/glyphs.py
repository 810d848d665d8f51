"""Lines of text as quads from the atlas."""

import math
from collections.abc import Sequence
from functools import cache
from string import digits

from panda3d.core import CardMaker, LVecBase4f, NodePath, TransparencyAttrib

from game.scene.render.art import GLYPH_PIXELS, LINE_HEIGHT, load_font
from game.scene.render.atlas import Atlas, Image
from game.scene.render.batch import Vector, quad

_SHARPNESS = 1.15
_SIZE_STEP = 1.25
_SMALLEST = 8


class _Glyph:
    """Measured in units of the type's size."""

    def __init__(self, character: str, outline: bool) -> None:
        font, box, self._region = load_font(outline), LVecBase4f(), LVecBase4f()
        # Kept, or the font would reuse its place.
        self._glyph = font.get_glyph(ord(character)) if not character.isspace() else None
        self.advance = self._glyph.get_advance() if self._glyph else font.get_space_advance()
        self.box = (
            (box[0], box[1], box[2], box[3])
            if self._glyph and self._glyph.get_quad(box, self._region)
            else None
        )

    def paint(self, cell: NodePath) -> None:
        assert self._glyph
        card = CardMaker("glyph")
        card.set_frame(-0.5, 0.5, -0.5, 0.5)
        card.set_uv_range(self._region.xy, (self._region[2], self._region[3]))
        drawing = cell.attach_new_node(card.generate())
        drawing.set_state(self._glyph.get_state())
        drawing.set_transparency(TransparencyAttrib.M_alpha)


_glyph = cache(_Glyph)


def text_quads(
    atlas: Atlas,
    lines: Sequence[str],
    origin: tuple[float, float],
    size: float,
    pixels: float,
    *,
    align: float,
    colour: Vector,
    outline: bool,
) -> bytes:
    """`origin` is on the first baseline, and `align` is the share of a line that lies to the left of it."""
    texels = _texels_for(size * pixels)
    if any(line[-1:].isdigit() for line in lines):  # It is likely to count, and a new glyph delays its frame.
        for digit in digits:
            atlas.region(_image_of(_glyph(digit, outline), texels))
    quads = []
    for row, line in enumerate(lines):
        glyphs = [_glyph(character, outline) for character in line]
        x = origin[0] - align * size * sum(glyph.advance for glyph in glyphs)
        y = origin[1] - row * LINE_HEIGHT * size
        for glyph in glyphs:
            if glyph.box:
                left, bottom, right, top = glyph.box
                box = x + left * size, y + bottom * size, x + right * size, y + top * size
                quads.append(quad(box, atlas.region(_image_of(glyph, texels)), colour))
            x += glyph.advance * size
    return b"".join(quads)


def _texels_for(pixels: float) -> int:
    steps = math.ceil(math.log(max(pixels * _SHARPNESS, _SMALLEST), _SIZE_STEP))
    return min(round(_SIZE_STEP**steps), GLYPH_PIXELS)


@cache
def _image_of(glyph: _Glyph, texels: int) -> Image:
    assert glyph.box
    left, bottom, right, top = glyph.box
    return Image((glyph, texels), round((right - left) * texels), round((top - bottom) * texels), glyph.paint)
