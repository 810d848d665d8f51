"""Pháo: a bundle of red firecrackers in a gold sash, with its fuse alight."""

import numpy as np

from .kit.figures import blossom, disc
from .kit.model import Model, Part, Piece, pose
from .kit.paint import GOLD, METAL, SATIN, Finish, coat, gradient
from .kit.shapes import box, cylinder, tube, union
from .kit.space import Array, bearing, curve, inside, line, radius, ramp
from .trim import gilded, spark

STICKS = ((-0.5, 0.0, 0.72), (0.5, 0.0, 0.72), (0.0, 0.26, 0.76), (0.0, -0.34, 0.8))
"""X, Z and half the height."""
GIRTH = 0.31


def _stick(half_height: float) -> list[Part]:
    def paint(p: Array) -> Array:
        scallops = half_height - 0.26 - 0.04 * np.abs(np.sin(bearing(p) * 4))
        red = coat(
            gradient(p[1], {-0.7: "cc0c1c", 0.5: "fa2420"}), (GOLD, line(np.abs(p[1]) - scallops, 0.012))
        )
        end = coat("f03828", ("a00c14", line(radius(p) - 0.17, 0.012)), ("500808", inside(radius(p) - 0.08)))
        return coat(red, (end, ramp(p[1], half_height - 0.03, half_height - 0.01)))

    bands = [
        gilded(cylinder(GIRTH + 0.02, 0.06, 0.03).at(0, side * (half_height - 0.1), 0)) for side in (-1, 1)
    ]
    return [Part(cylinder(GIRTH, half_height, 0.06), paint, Finish(0.95, metal=0.15)), *bands]


def _seal() -> Part:
    """A lucky diamond with an apricot blossom."""

    def paint(p: Array) -> Array:
        field = inside(np.maximum(np.abs(p[0]), np.abs(p[1])) - 0.215)
        return coat(
            GOLD, ("b80c18", field), ("ffe060", inside(blossom(0.2)(p))), ("e05010", inside(disc(0.04)(p)))
        )

    return Part(box(0.28, 0.28, 0.05, 0.045), paint, Finish(0.9, metal=0.25)).placed(turn=(-8, 0, 45))


def _fuse() -> list[Part]:
    def twist(p: Array) -> Array:
        return coat("f4dca0", ("a87840", ramp(np.sin((p[0] + p[1]) * 42), 0, 0.9)))

    knot = (0.0, 1.0, 0.0)
    leads = [
        tube(curve((x, top - 0.03, z), (x * 0.7, top + 0.14, z * 0.7), knot, steps=3), 0.04)
        for x, z, top in STICKS[:3]
    ]
    wick = tube(curve(knot, (0.05, 1.17, 0), (0.24, 1.25, 0.05), (0.42, 1.18, 0.1), steps=6), 0.06, 0.05)
    return [Part(union([*leads, wick], 0.03), twist, SATIN)]


def sculpt() -> Model:
    sash = union((cylinder(GIRTH + 0.035, 0.11, 0.03).at(x, 0, z) for x, z, _ in STICKS), 0.12)
    parts = [part.placed((x, 0, z)) for x, z, half_height in STICKS for part in _stick(half_height)]
    parts += [Part(sash, GOLD, METAL), _seal().placed((0, 0.02, 0.65)), *_fuse()]
    parts.append(spark().placed((0.56, 1.14, 0.2), (-20, 0, 0)))
    return Model([Piece(pose(parts, tilt=20, roll=-14))], ink="400408")
