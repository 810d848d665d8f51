"""Boats and floating lights. The waterline is at the origin, and a person is 40 units high."""

import numpy as np

from ..kit import mix, rgb
from ..layer import Pen
from ..motifs import lights, plants, street
from ..motifs.lights import FLAME, SILKS
from ..motifs.street import STRAW, WOOD
from ..shapes import arc, blade, curve, join, oval, sag
from .piece import Piece

_MARIGOLDS = ("#c87008", "#fff060")
_ROSES = ("#a81850", "#ffa0c8")


def _hull(pen: Pen, paint: str, trim: str) -> None:
    gunwale = curve("-70,-20 -42,-11 0,-9 44,-12 74,-26")
    keel = join(curve("74,-26 63,-9 46,1"), curve("-48,1 -61,-7 -70,-20"))
    pen.fill(paint, join(gunwale, keel), to=rgb(paint) * 0.3)
    pen.line(trim, 2, gunwale)
    pen.line(trim, 0.6, gunwale * (0.86, 0.75) + (0, 3.4))
    pen.fill("#f8f0e0", oval(57, -12, 4, 0.45))
    pen.fill("#181018", oval(57.6, -12, 1.5))
    for x in (-36, 0, 36):
        pen.lamp(x, -16, 60, "#ffd8a0", 0.7)


def _heap(pen: Pen, fruit: str, rows: int, radius: float) -> None:
    for row in range(rows):
        for x in np.arange(row + 1) - row / 2:
            centre = (1.75 * radius * x, -1.45 * radius * (rows - row - 0.6))
            pen.fill(fruit, oval(*centre, radius), to=rgb(fruit) * 0.55)
            pen.fill("#fff8d0", oval(centre[0] - 0.3 * radius, centre[1] - 0.4 * radius, 0.6), opacity=0.6)


def fruit_boat(pen: Pen) -> None:
    pen.line("#c89858", 1.4, "46,-10 50,-72", "-58,-14 -60,-52")
    lights.bulbs(pen, (-60, -52), (50, -70), 10, 1.1)
    for y, fruit in ((-60, "#ffc828"), (-49, "#f05898"), (-38, "#88d040")):  # It hangs out what it sells.
        pen.fill("#48a838", *(blade((54, y - 3), angle, 5, 1.8) for angle in (-125, -90, -55)))
        pen.fill(fruit, oval(54, y, 3.2, 1.25), to=rgb(fruit) * 0.6)
    street.person(pen.at(-45, -7))
    street.conical_hat(pen.at(-45, -42.4, 0.9))
    for x, fruit, rows, radius in ((-22, "#ff9a20", 5, 3), (28, "#f84878", 4, 3.4), (3, "#70c838", 3, 5)):
        _heap(pen.at(x, -10), fruit, rows, radius)
    _heap(pen.at(-9, -8), "#ffe048", 3, 2.4)
    _hull(pen, "#2088b0", "#ffc860")
    lights.lantern(pen.at(-64, -50, 0.62), "#ff3a24", 0.8)
    pen.lamp(20, -46, 64, "#ffe0b0", 0.9)


def flower_boat(pen: Pen) -> None:
    pen.line(WOOD, 1.3, curve("52,-13 53,-44 59,-56 67,-56"))
    street.person(pen.at(-52, -10))
    pen.line("#c89858", 1.3, "-44,-40 -76,4")
    for x, y, radius in (
        (-10, -34, 12),
        (12, -36, 13),
        (-27, -22, 11),
        (33, -24, 12),
        (-8, -18, 10),
        (14, -18, 10),
    ):
        pen.fill("#287838", *(blade((x, y), angle, radius + 5, 4) for angle in range(-200, 30, 32)))
        plants.clump(pen.at(x, y), radius, _ROSES if x in (-10, 33, -8) else _MARIGOLDS, leaf=3.4)
        pen.lamp(x, y - 6, 34, "#fff0d0", 0.7)
    _hull(pen, "#b86030", "#ffd890")
    lights.bulbs(pen, (-56, -14), (52, -14), 5, 0.9)
    lights.lantern(pen.at(66, -54, 0.7), "#ff4a90", 0.8)


def lantern_boat(pen: Pen) -> None:
    for x in (-14, 2, 20):
        street.person(pen.at(x, 1, 0.85))
    hoop = arc(0, -10, 50, 180, 360, 1.16)
    pen.line("#d8a860", 1.5, hoop)
    _hull(pen, "#c02828", "#ffd060")
    for index, (x, y) in enumerate(hoop[6:43:4]):
        lights.lantern(pen.at(x, y - 5, 0.62), SILKS[(1, 3, 6, 4, 2, 7)[index % 6]], 0.25)


def basket_boats(pen: Pen) -> None:
    for x, scale, facing, silk in ((-27, 0.9, -1, "#22c8a4"), (24, 1, 1, "#ffb028")):
        boat = pen.at(x, 0, scale, facing)
        street.person(boat.at(-5, -1))
        street.conical_hat(boat.at(-5, -36.4, 0.9))
        boat.line("#c89858", 1.1, curve("3,-12 7,-40 13,-52 20,-52"))
        boat.fill("#e0a858", join(curve("-23,-14 -20,-5 -12,1"), curve("12,1 20,-5 23,-14")), to="#6a3820")
        boat.line(
            "#6a3820",
            0.5,
            *([(at, -13), (at * 0.62 + lean, 0)] for at in range(-18, 19, 4) for lean in (-2, 2)),
        )
        boat.line(STRAW, 2.4, sag((-23.5, -14), (23.5, -14), 1.5))
        lights.lantern(boat.at(19, -50, 0.72), silk, 0.9)
        boat.lamp(0, -14, 44, "#ffd8a0", 0.8)


def lotus_lanterns(pen: Pen) -> None:
    for x, scale, paper in ((-52, 0.55, "#ffa030"), (52, 0.55, "#a858ff"), (0, 1, "#ff3c88")):
        flower = pen.at(x, -2, scale)
        flower.shine("#38c088", oval(0, 0, 40, 0.1), to="#106050", power=0.8)
        for lean, length in ((14, 50), (40, 47), (66, 44), (26, 38), (54, 36), (0, 36), (80, 38)):
            for side in (-1, 1):
                petal = blade((0, 0), side * lean - 90, length, 19, -0.1)
                flower.shine(paper, blade((0, 0), side * lean - 90, length + 1.5, 21, -0.1), power=0.62)
                flower.shine(mix(paper, "#ffffff", 0.12), petal, to=mix(paper, FLAME, 0.85), power=0.95)
        flower.halo(paper, oval(0, -20, 42, 0.7), power=0.22)


PIECES = (
    Piece(fruit_boat, 176, 88, 46, 1.9),
    Piece(flower_boat, 184, 74, 44, 1.8),
    Piece(lantern_boat, 176, 92, 54, 1.5),
    Piece(basket_boats, 136, 68, 36, 1.8),
    Piece(lotus_lanterns, 180, 72, 48, 1.3),
)
