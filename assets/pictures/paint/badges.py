"""Black-on-white badges that tell tiles apart by shape alone."""

from functools import partial

from .icons import CENTRE, Glyph, plump
from .kit import Pixels
from .shapes import blade, box, curve, oval, points, star, symmetric, turn
from .sprite import Sprite, cut, union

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


def _layers(count: int) -> Glyph:
    """Stacked trays. They taper, since one plain bar is a badge already."""
    tops = [42 + 21 * (index - (count - 1) / 2) for index in range(count)]
    trays = [points("26,1 74,1 67,15 33,15") + points([(0, top)]) for top in tops]
    return lambda sheet: plump(sheet, *trays, by=1)


def _leaf(sheet: Sprite) -> Pixels:
    outline = plump(sheet, turn(symmetric(curve("50,15 64,30 69,50 63,68 50,77"), 50), 45, CENTRE), by=1)
    return union(cut(outline, sheet.line(5, "36,64 60,40")), sheet.line(7, "26,74 33,67"))


def _sprout(sheet: Sprite) -> Pixels:
    leaves = blade((50, 56), -140, 42, 20), blade((50, 56), -40, 42, 20)
    return union(plump(sheet, *leaves, by=1), sheet.line(9, "50,54 50,78"))


def _gift(sheet: Sprite) -> Pixels:
    """A red envelope, with its flap and seal."""
    packet = plump(sheet, box(32, 24, 68, 76), by=3)
    return cut(packet, sheet.line(5, "28,32 50,47 72,32"), sheet.area(oval(50, 48, 8)))


def _nut(sheet: Sprite) -> Pixels:
    return cut(sheet.area(oval(50, 50, 31)), sheet.area(oval(39, 42, 7), oval(61, 42, 7), oval(50, 61, 7)))


NAMED_GLYPHS: dict[str, Glyph] = {
    **{str(number): glyph for number, glyph in enumerate(GLYPHS)},
    **{f"layers_{count}": _layers(count) for count in (1, 2, 3)},
    "leaf": _leaf,
    "sprout": _sprout,
    "gift": _gift,
    "nut": _nut,
    "down": lambda sheet: plump(sheet, "43,21 57,21 57,50 73,50 50,80 27,50 43,50", by=1.5),
    "ring": lambda sheet: cut(sheet.area(oval(50, 50, 31)), sheet.area(oval(50, 50, 18))),
    "hourglass": lambda sheet: plump(sheet, "29,26 71,26 50,52", "29,74 71,74 50,48", by=1.5),
    "dome": lambda sheet: cut(sheet.area(oval(50, 63, 31)), sheet.area(box(0, 63, 100, 100))),
    "bolt": lambda sheet: plump(sheet, "60,17 29,56 47,56 40,83 71,43 53,43", by=1.5),
    "pillars": lambda sheet: plump(sheet, box(31, 27, 42, 73), box(58, 27, 69, 73), by=2),
    "heart": lambda sheet: union(
        sheet.area(oval(37, 42, 16), oval(63, 42, 16)), plump(sheet, "26,52 50,44 74,52 50,78", by=1)
    ),
}


def _paint(glyph: Glyph) -> Pixels:
    sheet = Sprite(SIZE, SIZE)
    sheet.paint(sheet.area(oval(50, 50, 48.5)), "#000000")
    sheet.paint(sheet.area(oval(50, 50, 41)), "#ffffff")
    sheet.paint(glyph(sheet), "#000000")
    return sheet.finish()


PICTURES = {f"badges/{name}.png": partial(_paint, glyph) for name, glyph in NAMED_GLYPHS.items()}
