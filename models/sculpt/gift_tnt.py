"""A bundle of chocolate sticks in gold foil, labelled TNT, with its fuse alight."""

import numpy as np

from .kit.model import Model, Part, Piece, pose
from .kit.paint import GLAZE, GOLD, METAL, Finish, coat, gradient
from .kit.shapes import box, cylinder, tube, union
from .kit.space import Array, bearing, curve, inside, line, radius, ramp, repeat
from .lettering import word
from .trim import spark

STICKS = ((-0.52, 0.05, 0.8), (0.52, 0.05, 0.8), (0, 0.18, 0.84), (-0.27, -0.36, 0.86), (0.27, -0.36, 0.86))
"""X, Z and half the height."""
GIRTH = 0.28


def _stick(half_height: float) -> Part:
    def drizzle(p: Array) -> Array:
        return line(repeat(p[1] + 0.1 * bearing(p), 0.21), 0.016) * ramp(radius(p), 0.24, 0.27)

    def paint(p: Array) -> Array:
        chocolate = gradient(p[1], {-0.8: "6c2c10", 0.8: "a45428"})
        return coat(chocolate, ("f8c890", drizzle(p)), ("fff0d0", inside(radius(p) - 0.14)))

    return Part(cylinder(GIRTH, half_height, 0.07), paint, GLAZE, lambda p: 0.006 * drizzle(p))


def _label() -> Part:
    letters = word("TNT", (0.125, 0.15), pitch=0.385, weight=0.048)
    field = box(0.63, 0.26, 1, 0.07)
    return Part(
        box(0.7, 0.33, 0.07, 0.065),
        lambda p: coat(GOLD, ("e01424", inside(field(p))), ("fffbe8", inside(letters(p)))),
        Finish(0.6, metal=0.1),
        lambda p: -0.01 * inside(field(p)),
    )


def sculpt() -> Model:
    def twist(p: Array) -> Array:
        return coat("fff0d8", ("f03050", ramp(np.sin((p[0] + p[1]) * 30), -0.2, 0.2)))

    foil = union((cylinder(GIRTH + 0.04, 0.25, 0.04).at(x, 0, z) for x, z, _ in STICKS), 0.12)
    wick = tube(curve((0, 0.8, 0.18), (0.04, 1.04, 0.18), (0.3, 1.14, 0.2), (0.7, 1.0, 0.24)), 0.07, 0.06)
    parts = [
        *(_stick(half_height).placed((x, 0, z)) for x, z, half_height in STICKS),
        Part(foil, GOLD, METAL),
        _label().placed((0, 0.04, 0.58), (-12, 0, 0)),
        Part(wick, twist),
        spark().placed((0.9, 0.9, 0.36), (-18, 0, 0), 1.25),
    ]
    return Model([Piece(pose(parts, tilt=18, roll=14))], ink="2c1008")
