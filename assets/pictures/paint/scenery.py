"""Cut-outs that the game moves over a backdrop: curling clouds and a clump of bamboo."""

from collections.abc import Callable
from functools import partial

import numpy as np

from .kit import Pixels, Random, ease, mix, ramp
from .shapes import Shape, arc, blade, curve, oval, ribbon, spiral
from .sprite import Sprite, union

LILAC = {0: "#f4e8ff", 0.4: "#c4acf0", 1: "#7c60bc"}
CURL = "#7458b8"

# A billow is its x, its y, its radius and the way it winds. They are listed from back to front.
Billow = tuple[float, float, float, int]
CLOUDS: tuple[tuple[tuple[Billow, ...], tuple[str, ...]], ...] = (
    (
        ((290, 92, 66, 1), (382, 118, 52, -1), (200, 132, 54, 1), (344, 172, 52, -1), (256, 180, 48, 1)),
        ("330,180 440,176 510,142 570,140 622,160", "270,196 170,196 100,176 56,182 18,204"),
    ),
    (
        ((400, 96, 62, -1), (312, 120, 50, 1), (484, 146, 52, -1), (400, 180, 48, -1)),
        (
            "420,186 310,190 200,160 110,172 20,140",
            "330,130 240,122 190,96 120,100",
            "470,176 560,190 620,172",
        ),
    ),
    (
        ((196, 104, 58, 1), (120, 150, 46, 1), (280, 134, 46, -1), (204, 178, 46, 1), (436, 128, 36, -1)),
        (
            "200,186 320,190 420,160 520,186 622,168",
            "430,140 500,132 550,106 600,108",
            "140,174 70,196 18,186",
        ),
    ),
)


def _billow(sheet: Sprite, x: float, y: float, radius: float) -> Pixels:
    """A wide puff with a scalloped top."""
    lobes = arc(x, y, radius * 0.86, 165, 375, 0.66)[::12]
    return sheet.area(oval(x, y, radius * 1.1, 0.72), *(oval(x, y, radius * 0.44) for x, y in lobes))


def _cloud(billows: tuple[Billow, ...], tails: tuple[str, ...]) -> Pixels:
    sheet = Sprite(640, 260, units=640, samples=2)
    puffs = [_billow(sheet, x, y, radius) for x, y, radius, _ in billows]
    wisps = [
        sheet.area(ribbon(curve(tail, 90), [width * 0.6, width, width * 0.45, 1]))
        for tail, width in zip(tails, (56, 44, 34), strict=False)
    ]
    # Closing the gaps between the parts melts them into one body.
    body = sheet.soften(sheet.shrink(sheet.grow(union(*puffs, *wisps), 16), 16), 0.9)
    sheet.paint(body, ramp(0.05 + 0.72 * sheet.soften(sheet.shift(body, 0, 14), 8), LILAC))
    streaks = sheet.area(*(ribbon(curve(tail), [0, 4, 3, 0]) for tail in tails))
    sheet.paint(sheet.soften(streaks, 1) * 0.5, LILAC[0])
    for (x, y, radius, winding), puff in zip(billows, puffs, strict=True):
        upper = ease(sheet.y, y + radius * 0.75, y - radius * 0.1)
        sheet.paint(sheet.soften(sheet.shift(puff, 0, -3), 6) * body * upper * 0.4, CURL)
        inward = sheet.soften(sheet.shift(puff, 3, 12), 9)
        sheet.paint(sheet.soften(puff, 0.9) * upper, ramp(inward * 0.3 + (1 - upper) * 0.35, LILAC))
        coil = spiral(0, 0, radius * 0.72, radius * 0.08, 60, 530) * (winding, 0.74) + (x, y)
        groove = sheet.area(ribbon(coil, [0, 4, 6, 5, 2.5]))
        sheet.paint(sheet.soften(sheet.shift(groove, 0, 4), 1.6) * puff * 0.6, LILAC[0])
        sheet.paint(sheet.soften(groove, 1) * 0.62, CURL)
    sheet.underlay(sheet.soften(body, 6) * 0.45, LILAC[0.4])
    return sheet.finish()


# A stalk is its path from the ground up, its thickness and how much moonlight it catches.
STALKS = (
    ("170,1215 160,850 134,520 112,290", 19, 0.1),
    ("250,1215 258,850 282,560 306,380", 18, 0.2),
    ("200,1215 204,800 222,420 246,150", 24, 0.5),
    ("138,1215 132,950 118,730 104,570", 23, 0.7),
    ("278,1215 282,1010 292,840 304,700", 22, 0.8),
    ("218,1215 212,800 194,400 176,96", 32, 1.0),
)


def _spray(sheet: Sprite, rng: Random, root: Shape, side: int, light: float) -> None:
    """A twig with a fan of leaves, short enough to stay on the sheet."""
    room = (410 - root[0]) if side > 0 else (root[0] - 10)
    reach = min(room * 0.36, rng.uniform(36, 70))
    twig = curve(root + np.array([(0, 0), (side * reach * 0.5, -30), (side * reach, -40)]), 12)
    sheet.paint(sheet.line(2.4, twig), mix("#143c40", "#4c9870", light))
    for (x, y), angle in zip(twig[[11, 11, 11, 8, 5]], (-28, 8, 44, 70, 96), strict=True):
        length = min(room * 0.62, rng.uniform(72, 112))
        leaf = blade((x, y), 90 - side * (90 - angle + rng.uniform(-12, 12)), length, length * 0.17, 0.22)
        tone = light * rng.uniform(0.55, 1)
        sheet.paint(sheet.area(leaf), mix("#143844", "#3c9c70", tone))
        upper, lower = np.split(leaf[::side], 2)
        half = np.concatenate([upper, ((upper + lower[::-1]) / 2)[::-1]])
        sheet.paint(sheet.area(half), mix("#245060", "#88d0b4", tone))


def _stalk(sheet: Sprite, rng: Random, path: str, thickness: float, light: float) -> None:
    spine = curve(path, 200)
    widths = np.linspace(thickness, thickness * 0.22, 200)
    nodes = np.arange(6, 200, round(92 * 200 / np.ptp(spine[:, 1])))
    rings = sheet.area(*(oval(spine[node, 0], spine[node, 1], widths[node] * 0.62, 0.26) for node in nodes))
    across = (sheet.x - np.interp(sheet.y, spine[::-1, 1], spine[::-1, 0])) / np.interp(
        sheet.y, spine[::-1, 1], widths[::-1]
    )
    green = ramp(across, {-0.5: "#c0d8f0", -0.36: "#84d4a0", 0: "#3c9468", 0.34: "#1c5450", 0.5: "#3c5c80"})
    green = mix("#142c44", green, (0.35 + 0.65 * light) * (1 - 0.45 * ease(sheet.y, 800, 1200)))
    cane = sheet.area(ribbon(spine, [thickness, thickness * 0.22]))
    sheet.paint(cane, mix(green, "#0c2430", sheet.soften(sheet.shift(rings, 0, 4), 2) * 0.7))
    sheet.paint(rings, mix(green, "#e0f0c8", 0.3 * light))
    for count, node in enumerate(nodes[nodes > 62]):
        _spray(sheet, rng, spine[node], (-1) ** count, light)
    for side in (-1, 1):
        _spray(sheet, rng, spine[-1], side, light)


def bamboo() -> Pixels:
    sheet = Sprite(420, 1200, units=420, samples=2)
    rng = np.random.default_rng(6)
    for path, thickness, light in STALKS:
        _stalk(sheet, rng, path, thickness, light)
    for light in (0.1, 0.4, 0.7):
        roots = rng.uniform(120, 300, 14)
        grass = [
            blade(
                (x, 1206),
                -90 + (x - 210) * 0.45 + rng.uniform(-14, 14),
                rng.uniform(70, 150 - light * 60),
                11,
                0.2,
            )
            for x in roots
        ]
        sheet.paint(sheet.area(*grass), mix("#102838", "#3c9468", light * ease(sheet.y, 1220, 1110)))
    return sheet.finish()


PICTURES: dict[str, Callable[[], Pixels]] = {
    **{f"cloud_{number}.png": partial(_cloud, *cloud) for number, cloud in enumerate(CLOUDS, 1)},
    "bamboo.png": bamboo,
}
