"""The stalls' medals. Each has as many stars as it earns."""

from functools import partial

from .kit import Pixels
from .shapes import mirror, oval, star
from .sprite import Sprite, cut

SIZE = 320
CENTRE = (50, 60)
METALS = {
    "bronze": ("#f0a060", "#7a3412", "#ffe2c0"),
    "silver": ("#e6eefc", "#586488", "#ffffff"),
    "gold": ("#ffd23c", "#b05c08", "#fff8cc"),
}
"""Its lit colour, its shadow and its stars."""
RIBBONS = {"bronze": ("#2fbf8a", "#0a5a48"), "silver": ("#4a86f0", "#1c3488"), "gold": ("#f0402c", "#8a0c1c")}
STARS: dict[str, list[tuple[float, float, float]]] = {
    "bronze": [(50, 61, 18)],
    "silver": [(38.5, 60.5, 12), (61.5, 60.5, 12)],
    "gold": [(50, 49.5, 11.5), (38.5, 67.5, 11.5), (61.5, 67.5, 11.5)],
}
BAND = "19,2 42,2 62,36 42,42"
STRIPE = "28,2 33,2 54,38 50,40"


def _paint(medal: str) -> Pixels:
    sheet, (metal, shadow, bright) = Sprite(SIZE, SIZE, samples=2), METALS[medal]
    for band, stripe in ((mirror(BAND, 50), mirror(STRIPE, 50)), (BAND, STRIPE)):
        sheet.emboss(sheet.area(band), *RIBBONS[medal], bevel=2.5, gloss=0.2)
        sheet.paint(sheet.area(stripe), "#ffe9b0")
    petals = sheet.grow(sheet.area(star(*CENTRE, 34.5, 31, tips=16)), 2)
    sheet.emboss(petals, metal, shadow, bevel=4)
    face = sheet.area(oval(*CENTRE, 26.5))
    sheet.paint(face, shadow)
    sheet.paint(0.62 * face * sheet.soften(sheet.shift(face, 1.5, 2.5), 2), metal)
    sheet.emboss(cut(sheet.area(oval(*CENTRE, 29.5)), face), metal, shadow)
    stars = sheet.grow(sheet.area(*(star(x, y, size - 1, 0.45 * size) for x, y, size in STARS[medal])), 0.8)
    sheet.paint(0.9 * sheet.soften(sheet.shift(sheet.grow(stars, 0.6), 0.5, 1), 0.6), shadow)
    sheet.emboss(stars, bright, metal, bevel=2.5)
    sheet.underlay(sheet.grow(sheet.alpha, 1.2), "#2a0a10")
    return sheet.finish()


PICTURES = {f"medals/{medal}.png": partial(_paint, medal) for medal in METALS}
