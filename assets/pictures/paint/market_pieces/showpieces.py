"""The showpieces: the apricot tree, the dancing lion and the dragon. Each stands on its origin."""

import numpy as np

from ..kit import mix
from ..layer import Pen
from ..motifs import lights
from ..motifs.lights import FLAME
from ..shapes import arc, blade, box, curve, join, loop, oval, ribbon, rounded_box, star, symmetric
from .piece import Piece


def apricot_tree(pen: Pen) -> None:
    boughs = (
        "0,-12 -4,-30 3,-48 -2,-76",
        "-2,-32 -16,-44 -30,-48",
        "1,-40 16,-50 30,-56",
        "2,-50 -10,-62 -20,-68",
    )
    pen.fill("#6a3c24", *(ribbon(curve(bough), [5, 3, 1]) for bough in boughs))
    pen.fill("#e8f0ff", symmetric(curve("13,-15 13,-7 8,0")), to="#7888c0")
    pen.fill("#2858c0", box(-14.5, -17, 14.5, -14), oval(0, -7.5, 3.4))
    for x, y, radius in (
        (-26, -50, 14),
        (26, -56, 15),
        (-14, -68, 14),
        (10, -72, 15),
        (-2, -82, 10),
        (2, -56, 10),
    ):
        pen.halo("#ffb020", oval(x, y, radius), power=0.3)
        for _ in range(3 * radius):
            angle, reach = pen.between(0, 2 * np.pi), radius * pen.between(0, 1) ** 0.5
            at = x + reach * np.cos(angle), y + 0.75 * reach * np.sin(angle)
            pen.shine(mix("#f09008", "#fff070", pen.between(0, 1)), star(*at, 2.8, 1.7), power=0.92)
    for x, y in ((-30, -40), (-14, -44), (17, -45), (32, -45)):
        lights.lantern(pen.at(x, y, 0.36), "#ff3a24", 0.5)
    pen.lamp(0, -14, 40, "#ffe0b0", 0.8)


def _fur(pen: Pen, path: np.ndarray, radius: float) -> None:
    pen.shine("#fff8e8", *(oval(x, y, radius) for x, y in path), to="#ffd8b0", power=0.88)


def lion_dance(pen: Pen) -> None:
    for leg in (
        "-24,-26 -29,-14 -27,-2",
        "-17,-26 -13,-14 -16,-2",
        "6,-30 5,-15 7,-2",
        "12,-32 24,-25 22,-14",
    ):
        path = curve(leg, 9)
        pen.shine("#f03020", ribbon(path, [9, 8, 6]), to="#b01818", power=0.9)
        _fur(pen, join(path[4:5] + np.array([[-3, 0], [0, 0.6], [3, 0]])), 1.7)
        pen.shine("#ffc838", oval(path[-1, 0] + 2, path[-1, 1], 5.4, 0.5))
    pen.shine("#ffc838", *(blade((-30, -36), angle, 14, 6) for angle in (-160, -128, -96)))
    pen.orb("#ff7030", "#d01818", loop("-33,-28 -27,-42 -8,-42 10,-56 20,-40 12,-26 -10,-23"))
    for lift in (0, 9):
        pen.shine("#ffc838", ribbon(curve("-31,-27 -12,-25 12,-29") - (0, lift + 2.4), [2, 2]))
        _fur(pen, curve("-31,-25 -12,-23 12,-27", 15) - (0, lift), 1.9)
    head = pen.at(20, -54)
    head.halo("#ff6020", oval(-14, 10, 32), power=0.3)
    _fur(head, oval(0, 0, 18, 0.92)[::2], 3.2)
    head.shine(
        "#ffd040", blade((0, -14), -90, 15, 6), blade((-12, -12), -135, 13, 8), blade((12, -12), -45, 13, 8)
    )
    head.orb("#ffb038", "#e82018", oval(0, 0, 17, 0.92))
    head.fill("#400810", rounded_box(-11, 5, 11, 14, 4))
    head.shine("#ff5878", oval(0, 12, 5.5, 0.45))
    _fur(head, curve("-12,7 -6,4.6 0,5.6 6,4.6 12,7", 11), 1.7)
    for side in (-1, 1):
        head.shine("#20b890", oval(7.5 * side, -4, 5.6))
        head.shine("#ffffff", oval(7.5 * side, -4, 4.2))
        head.fill("#181018", oval(7 * side, -3.6, 2.3))
        _fur(head, arc(7.5 * side, -4, 6.4, 205, 335)[::8], 1.6)
    head.shine("#20b890", oval(0, 1.4, 2.8, 0.75))


def _dragon_head(pen: Pen) -> None:
    """It looks to the right, and is about 70 long."""
    for angle in range(110, 250, 19):
        pen.orb("#ff9838", "#e82020", blade((-4, 0), angle, pen.between(32, 42), 13, -0.14))
    horns = ("0,-12 -8,-28 -26,-40", "-8,-27 -5,-36 -8,-44", "8,-13 4,-30 -10,-48")
    pen.shine("#fff4d0", *(ribbon(curve(horn), [5, 3.4, 0.8]) for horn in horns), to="#ffc060")
    pen.shine("#901018", "6,0 42,-2 36,16 6,12")
    pen.shine("#ff5060", ribbon(curve("12,8 26,7 36,10 45,6"), [4, 3, 0.5]))
    pen.shine("#ffffff", *([(x - 2, 0), (x + 2, 0), (x, 6)] for x in (24, 31, 38)), "31,16 35,17 34,10")
    pen.shine("#f03828", *(blade((x, 17), 112, 15, 6) for x in (10, 17, 24)))
    pen.orb("#ffe878", "#f08808", loop("-6,6 14,10 26,15 38,17 33,22 14,20 -4,16"))
    pen.orb("#ffe878", "#f08808", loop("-13,0 -6,-15 12,-18 24,-11 36,-13 44,-16 48,-7 41,1 20,2 4,11"), 1.05)
    pen.shine("#e82020", ribbon(curve("21,-13 13,-18 0,-21"), [2, 5, 0.5]), oval(42.5, -9.5, 1.8))
    pen.shine("#ffffff", oval(13, -9.5, 5.2, 0.85))
    pen.fill("#181018", oval(14.4, -9.5, 2.7))
    whiskers = ("44,-13 54,-24 48,-34 56,-42", "38,-4 28,-2 20,8 24,30")
    pen.shine(FLAME, *(ribbon(curve(whisker), [1.5, 1.2, 0.4]) for whisker in whiskers))


def golden_dragon(pen: Pen) -> None:
    spine = curve(
        "-196,-62 -180,-42 -172,-8 -150,14 -128,-14 -108,-50 -80,-50 -62,-14 -40,14 -16,-16 4,-62 38,-64 "
        "56,-20 78,10 104,-6 106,-46 110,-78 130,-94",
        230,
    )
    girths = np.interp(np.arange(len(spine)), (0, 50, 130, 230), (3, 10, 13.5, 13))
    headings = np.degrees(np.arctan2(*np.gradient(spine, axis=0).T[::-1]))
    pen.halo("#ff9020", ribbon(spine, [20, 44, 44]), power=0.3)
    for angle in range(-170, -70, 22):
        pen.orb("#ffb040", "#e82020", blade((-194, -59), angle, 30, 10, 0.1))
    for (x, y), girth, heading in list(zip(spine, girths, headings, strict=True))[6::4]:
        pen.orb("#ff8038", "#e01c20", blade((x, y), heading - 112, girth + 11, 11))
    for (x, y), girth, heading in list(zip(spine, girths, headings, strict=True))[::3]:
        pen.shine("#b03808", oval(x, y, girth))
        pen.orb("#ffe878", "#f08808", oval(x, y, girth - 1), 1)
        belly = np.radians(heading + 90)
        pen.shine(
            "#fff4d8", oval(x + 0.66 * girth * np.cos(belly), y + 0.66 * girth * np.sin(belly), 0.3 * girth)
        )
    pen.shine("#ffc838", ribbon(curve("110,-44 126,-34 142,-44"), [11, 7, 6]), to="#f09810")
    pen.shine("#fff4d8", *(blade((141, -44), angle, 13, 4) for angle in (-95, -50, -5)))
    _dragon_head(pen.at(134, -98, 1.05))
    pen.orb("#ffffff", "#50d8ff", oval(158, -58, 10), 1.2)
    pen.halo("#60d0ff", oval(158, -58, 17), power=0.9)
    # The rest of its coils are under water.
    for plane in (pen.layer.alpha, pen.layer.emission, pen.layer.aura):
        plane[round(pen.y) :] = 0


PIECES = (
    Piece(apricot_tree, 112, 108, 12, 1.9, floats=False),
    Piece(lion_dance, 120, 98, 14, 1.7, floats=False),
    Piece(golden_dragon, 480, 168, 60, 1.35),
)
