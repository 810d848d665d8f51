"""Black-on-white badges that tell tiles apart by shape alone."""

from functools import partial

from .icons import CENTRE, Glyph, plump
from .kit import Pixels
from .shapes import box, oval, star, turn
from .sprite import Sprite, cut

SIZE = 64
DOUBLE_ARROW = "17,50 39,30 39,44 61,44 61,30 83,50 61,70 61,56 39,56 39,70"

GLYPHS: list[Glyph] = [
    lambda sheet: sheet.area(oval(50, 50, 24)),
    lambda sheet: plump(sheet, "50,21 76,66 24,66", by=2),
    lambda sheet: plump(sheet, box(30, 30, 70, 70), by=2),
    lambda sheet: plump(sheet, "50,19 73,50 50,81 27,50", by=2),
    lambda sheet: plump(sheet, box(44, 22, 56, 78), box(22, 44, 78, 56), by=2),
    lambda sheet: cut(sheet.area(oval(50, 50, 30)), sheet.area(oval(66, 43, 24))),
    lambda sheet: plump(sheet, DOUBLE_ARROW, by=1),
    lambda sheet: plump(sheet, turn(DOUBLE_ARROW, 90, CENTRE), by=1),
    lambda sheet: plump(sheet, star(50, 51, 32, 13.5), by=1.5),
    lambda sheet: cut(sheet.area(star(50, 50, 37, 18, tips=8)), sheet.area(oval(50, 50, 7))),
    lambda sheet: sheet.line(15, "32,32 68,68", "68,32 32,68"),
    lambda sheet: plump(sheet, box(21, 43, 79, 57), by=2),
]


def _paint(glyph: Glyph) -> Pixels:
    sheet = Sprite(SIZE, SIZE)
    sheet.paint(sheet.area(oval(50, 50, 48.5)), "#000000")
    sheet.paint(sheet.area(oval(50, 50, 41)), "#ffffff")
    sheet.paint(glyph(sheet), "#000000")
    return sheet.finish()


PICTURES = {f"badges/{number}.png": partial(_paint, glyph) for number, glyph in enumerate(GLYPHS)}
