"""Bits that fly out of popped tiles, on a sheet of 100 by 100 units. The grey ones are tinted by the game."""

from collections.abc import Callable
from functools import partial

import numpy as np

from .kit import Pixels, ease, mix, noise
from .shapes import arc, curve, join, loop, oval, ribbon, rounded_box, spiral, star, symmetric, turn
from .sprite import Sprite, cut

SIZE = 64
CENTRE = (50, 50)


def _lumps(sheet: Sprite, cell: float) -> Pixels:
    return noise(np.random.default_rng(4), sheet.size, (cell, cell), 2)


def _crumb(sheet: Sprite) -> None:
    piece = sheet.grow(sheet.area("12,44 34,15 68,12 89,38 82,70 58,76 44,89 19,74"), 6)
    sheet.emboss(piece, mix("#ffeab8", "#e8be78", ease(_lumps(sheet, 18), 0.1, 0.6)), "#b87430", 14, 0)
    crust = sheet.grow(sheet.area("11,44 34,14 68,11 90,38 74,51 56,46 40,60 26,54"), 6)
    sheet.emboss(crust, "#f0952e", "#9a3c0c", relief=_lumps(sheet, 40) * 1.4)


def _crepe(sheet: Sprite) -> None:
    flake = sheet.area(loop("6,58 18,38 26,14 52,14 74,7 84,32 94,56 76,72 60,93 38,80 16,80"))
    browned = np.maximum(ease(sheet.depth(flake), 8, 0), ease(_lumps(sheet, 30), 0.3, 0.8) * 0.7)
    sheet.emboss(flake, mix("#ffd82e", "#ee9014", browned), "#b45c08", 8, 0.4, _lumps(sheet, 70) * 3)
    sheet.emboss(sheet.line(8, "38,42 46,37", "62,60 65,64"), "#58c040", "#1e7020")


def _drop(colour: str, shadow: str, glow: str, sheet: Sprite) -> None:
    drop = sheet.grow(
        sheet.area(symmetric(join(curve("50,7 60,24 73,42 80,62"), arc(50, 62, 30, 0, 90)), 50)), 4
    )
    sheet.emboss(drop, colour, shadow, gloss=0.5)
    sheet.paint(sheet.soften(sheet.line(10, arc(50, 62, 23, 10, 105)), 4) * drop, glow)
    sheet.paint(sheet.line(7, arc(52, 62, 24, 185, 228)) * 0.9, "#ffffff")


def _foam(sheet: Sprite) -> None:
    for x, y, radius in ((62, 33, 26), (30, 48, 25), (72, 66, 23), (45, 68, 27)):
        sheet.emboss(sheet.area(oval(x, y, radius)), "#fff3d2", "#d8a462", gloss=0.4)


def _glass(sheet: Sprite) -> None:
    shard = sheet.grow(sheet.area("18,84 34,34 72,9 84,48 56,74"), 2)
    sheet.emboss(shard, mix("#f4fcff", "#a4d4ec", sheet.y / 100), "#5c94b8", 6, 0.9)
    sheet.paint(sheet.line(4, "36,64 64,24") * 0.9, "#ffffff")


def _pebble(sheet: Sprite) -> None:
    stone = sheet.grow(sheet.area("20,52 36,24 68,22 82,50 66,78 34,76"), 8)
    sheet.emboss(stone, mix("#c8b8a8", "#8c7c74", ease(_lumps(sheet, 30), 0.1, 0.8)), "#4c4040", 16, 0.2)


def _shrimp(sheet: Sprite) -> None:
    tail = sheet.area(loop("58,80 72,60 90,58 82,74", 32), loop("56,80 76,76 92,86 74,93", 32))
    sheet.emboss(tail, "#ff5a38", "#b01c14", 6)
    body = np.maximum(
        sheet.area(ribbon(arc(50, 53, 30, -60, -290), [32, 33, 26, 14])), sheet.area(oval(65, 27, 16))
    )
    bands = ease(np.sin(np.arctan2(sheet.y - 53, sheet.x - 50) * 9), 0.55, 0.95)
    flesh = mix("#ffd2b8", "#ff6038", ease(sheet.distance(50, 53), 16, 32))
    sheet.emboss(body, mix(flesh, "#fff0e4", bands), "#c03420", relief=-bands * 0.7)


def _veined(sheet: Sprite, leaf: Pixels, colour: str, shadow: str, vein: str, spread: float) -> None:
    ribs = [[(50 - spread, y - 16), (50, y), (50 + spread, y - 16)] for y in (42, 60, 78)]
    veins = sheet.line(2.4, *(turn(rib, 45, CENTRE) for rib in ribs), "14,86 80,20") * sheet.shrink(leaf, 3)
    sheet.emboss(sheet.line(6, "8,92 30,70"), vein, shadow)
    sheet.emboss(leaf, mix(colour, vein, veins * 0.8), shadow, gloss=0.35, relief=-sheet.soften(veins, 2) * 4)


def _herb(sheet: Sprite) -> None:
    edge = curve("50,-6 66,12 81,38 82,66 68,86 50,90", 90)
    edge[:, 0] += np.arange(90) % 10 * 0.45 * np.sin(np.linspace(0, np.pi, 90))
    _veined(sheet, sheet.area(turn(symmetric(edge, 50), 45, CENTRE)), "#5ed64a", "#157a2c", "#c8f8a0", 22)


def _leaf(sheet: Sprite) -> None:
    edge = curve("50,-12 59,14 69,46 74,76 64,92 50,86")
    _veined(sheet, sheet.area(turn(symmetric(edge, 50), 45, CENTRE)), "#22903c", "#08401e", "#88d070", 13)


def _noodle(sheet: Sprite) -> None:
    sheet.emboss(sheet.line(15, curve("11,78 34,80 60,66 71,38 56,15")), "#fff8e6", "#c8a070")
    sheet.emboss(sheet.line(15, curve("56,15 36,17 28,38 44,64 68,82 89,76")), "#fff8e6", "#c8a070")


def _chili(sheet: Sprite) -> None:
    sheet.paint(sheet.line(7, "50,22 50,50 26,66", "50,50 74,66"), "#ff9a5a")
    for angle in (0, 120, 240):
        sheet.emboss(sheet.area(turn(oval(50, 61, 7, 1.3), angle, CENTRE)), "#ffe9a0", "#d09030")
    sheet.emboss(sheet.line(20, oval(50, 50, 36, 0.94)), "#f5281e", "#8a0810", gloss=0.9)


def _coin(sheet: Sprite) -> None:
    hole = sheet.area(rounded_box(39, 39, 61, 61, 3))
    sheet.emboss(
        cut(sheet.area(oval(50, 50, 45)), hole), mix("#ffcc38", "#e8920e", sheet.y / 100), "#a05008", 4
    )
    sheet.emboss(sheet.line(9, oval(50, 50, 43)), "#ffd84a", "#a85a08", gloss=0.9)
    marks = [turn("46,25 54,25", angle, CENTRE) for angle in range(0, 360, 90)]
    sheet.emboss(cut(sheet.grow(hole, 5), hole) + sheet.line(6, *marks), "#ffe474", "#b8680c")


def _splinter(sheet: Sprite) -> None:
    sliver = sheet.grow(
        sheet.area(turn("42,2 50,14 57,-4 61,40 59,84 52,104 47,88 39,96 38,46", 42, CENTRE)), 2
    )
    grain = sheet.line(2, *(turn([(x, 0), (x, 100)], 42, CENTRE) for x in (45, 54)))
    node = sheet.line(5, turn("36,56 64,54", 42, CENTRE))
    sheet.emboss(sliver, mix(mix("#f8d488", "#d09848", grain), "#a86424", node), "#94541c", 6, 0.4)


def _leaf_strip(sheet: Sprite) -> None:
    torn = "36,2 46,12 52,-2 66,10 63,50 68,90 56,84 48,102 35,90 32,50"
    ribs = sheet.line(1.8, *(turn([(x, 0), (x - 2, 50), (x, 100)], 42, CENTRE) for x in (43, 51, 59)))
    green = mix("#a4e444", "#38a830", ease(sheet.x + sheet.y, 78, 122))
    strip = sheet.grow(sheet.area(turn(torn, 42, CENTRE)), 1.5)
    sheet.emboss(strip, mix(green, "#1c7c28", ribs * 0.6), "#14601e", 4, 0.5)


def _husk(sheet: Sprite) -> None:
    def shard(inner: float, outer: float) -> Pixels:
        edges = join(arc(26, 22, outer, 0, 94), arc(26, 22, inner, 86, 10))
        return sheet.grow(sheet.area(edges), 2)

    fibres = ease(np.sin(sheet.distance(26, 22) * 1.1 + _lumps(sheet, 30) * 5), 0.1, 1)
    sheet.emboss(shard(30, 48), "#ffffff", "#c8b8a4", 6, 0.3)
    sheet.emboss(shard(46, 68), mix("#a8642c", "#dca460", fibres * 0.8), "#50240c", 8, 0.15, fibres * 0.4)


def _violet_petal(sheet: Sprite) -> None:
    petal = sheet.area(turn(symmetric(curve("50,-2 64,10 77,36 73,66 60,88 50,102"), 50), 40, CENTRE))
    violet = mix("#8c48ec", "#e4c8ff", ease(sheet.distance(18, 88), 10, 80))
    blotch = sheet.soften(sheet.area(turn(oval(50, 52, 13, 1.7), 40, CENTRE)), 2.5)
    eye = sheet.area(turn(oval(50, 52, 5.5, 1.7), 40, CENTRE))
    sheet.emboss(petal, mix(mix(violet, "#5438e0", blotch), "#ffe030", eye), "#6830b8", gloss=0.2)


def _rice(sheet: Sprite) -> None:
    sheet.emboss(sheet.area(turn(oval(50, 50, 56, 0.38), -45, CENTRE)), "#fafafa", "#a8a8a8")


def _confetti(sheet: Sprite) -> None:
    slip = sheet.area(ribbon(curve("17,80 36,62 62,46 80,17"), [36, 36]))
    sheet.paint(slip, mix("#ffffff", "#b0b0b0", ease(np.sin((sheet.x - sheet.y) / 17), -0.4, 1)))


def _streamer(sheet: Sprite) -> None:
    # A helix seen from the side: the half-turns at the back go down first, in shade.
    for first, colour in ((1, "#a4a4a4"), (0, "#ffffff")):
        for half in range(first, 5, 2):
            angle = np.linspace(half, half + 1, 24) * np.pi
            edge = np.column_stack([50 - 17 * np.cos(angle), 5 + angle * 4.65])
            band = join(edge, edge[::-1] + np.array([0, 17]))
            sheet.paint(sheet.area(turn(band, 38, CENTRE)), colour)


def _spark(sheet: Sprite) -> None:
    rays = np.abs(sheet.x - 50) ** 0.55 + np.abs(sheet.y - 50) ** 0.55
    halo = ease(sheet.distance(*CENTRE), 42, 0) ** 2 * 0.7
    sheet.paint(np.maximum(ease(rays, 8.5, 7.2), halo), "#ffffff")


def _star(sheet: Sprite) -> None:
    sheet.emboss(sheet.grow(sheet.area(star(50, 53, 41, 20)), 8), "#f6f6f6", "#a0a0a0")


def _glow(sheet: Sprite) -> None:
    sheet.paint(ease(sheet.distance(*CENTRE), 49, 0) ** 1.6, "#ffffff")


def _smoke(sheet: Sprite) -> None:
    for x, y, radius in ((42, 30, 21), (68, 39, 20), (25, 53, 18), (69, 64, 21), (42, 70, 20), (49, 50, 21)):
        puff = sheet.soften(sheet.area(oval(x, y, radius)), 2)
        sheet.paint(puff, mix("#ffffff", "#c4c4c4", ease(sheet.distance(x - 7, y - 9), 8, 36)))
    sheet.paint(sheet.soften(sheet.line(3, spiral(49, 51, 14, 4, 100, -300)), 1.4) * 0.35, "#a8a8a8")


def _petal(sheet: Sprite) -> None:
    petal = sheet.area(turn(symmetric(curve("50,13 60,4 75,14 80,42 68,76 50,102"), 50), 40, CENTRE))
    sheet.emboss(petal, mix("#c8c8c8", "#ffffff", ease(sheet.distance(18, 88), 0, 60)), "#b8b8b8", gloss=0.1)


BITS: dict[str, Callable[[Sprite], None]] = {
    "crumb": _crumb,
    "crepe": _crepe,
    "coffee": partial(_drop, "#7a4020", "#2e1208", "#c07a3c"),
    "foam": _foam,
    "glass": _glass,
    "pebble": _pebble,
    "shrimp": _shrimp,
    "herb": _herb,
    "broth": partial(_drop, "#f5a22a", "#b0500a", "#ffe080"),
    "noodle": _noodle,
    "chili": _chili,
    "leaf": _leaf,
    "coin": _coin,
    "splinter": _splinter,
    "leaf_strip": _leaf_strip,
    "droplet": partial(_drop, "#58b8f8", "#1858b8", "#c8f4ff"),
    "husk": _husk,
    "violet_petal": _violet_petal,
    "rice": _rice,
    "confetti": _confetti,
    "streamer": _streamer,
    "spark": _spark,
    "star": _star,
    "glow": _glow,
    "smoke": _smoke,
    "petal": _petal,
}


def _paint(bit: Callable[[Sprite], None]) -> Pixels:
    sheet = Sprite(SIZE, SIZE)
    bit(sheet)
    return sheet.finish()


PICTURES = {f"particles/{name}.png": partial(_paint, bit) for name, bit in BITS.items()}
