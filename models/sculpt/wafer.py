"""The wafer roll, tipped with gold arrows, that the line, column and cross gifts share. It stands upright."""

import numpy as np

from .kit.model import Part, paired
from .kit.paint import Finish, coat, gradient
from .kit.shapes import Shape, cylinder, ring
from .kit.space import Array, bearing, line, repeat
from .trim import gilded, puffed

STRAWBERRY = ("e8146c", "ff90c0")
BLUEBERRY = ("1464e8", "70e4ff")


def _arrow(width: float) -> Part:
    slope = 0.52 / width
    head = Shape(lambda p: (slope * np.abs(p[0]) + p[1] - 1.26) / np.hypot(slope, 1))
    return Part(
        puffed(head.within(lambda p: 0.7 - p[1], 0.1), 0.1, slope=0.9),
        lambda p: gradient(p[1], {0.7: "ffc420", 1.15: "fff4a0"}),
        Finish(1, metal=0.6),
    )


def roll(girth: float, colours: tuple[str, str]) -> list[Part]:
    deep, bright = colours

    def spiral(p: Array) -> Array:
        return repeat(p[1] + bearing(p) * 0.4 / np.pi, 0.4)

    def paint(p: Array) -> Array:
        return coat("ffe4b0", (bright, line(spiral(p), 0.12)), (deep, line(spiral(p), 0.095)))

    biscuit = Part(cylinder(girth, 0.7, 0.05), paint, Finish(0.9), lambda p: 0.008 * line(spiral(p), 0.11))
    end = [gilded(ring(girth - 0.01, 0.07).at(0, 0.66, 0)), _arrow(girth + 0.2)]
    return [biscuit, *paired(end, axis=1)]
