"""The gift that clears the board: a rainbow sundae in a gold goblet."""

import numpy as np

from .kit.model import Model, Part, Piece, paired, pose
from .kit.paint import GLAZE, GOLD, METAL, WET, coat
from .kit.shapes import below, cylinder, ellipsoid, ring, sphere, tube
from .kit.space import Array, bearing, ramp
from .trim import gilded, gold_star, jewel

RAINBOW = ("a050f8", "28a8ff", "48dc50", "ffe030", "ff8c1c", "ff3858")
"""From the bottom."""


def _swirl() -> list[Part]:
    coils = []
    for level, colour in enumerate(RAINBOW):
        size = 0.6 - 0.035 * level - 0.012 * level**2
        coil = ring(size, 0.145).joined(cylinder(size, 0.1, 0.05)).placed(turn=(0, 0, 1.5 * level))
        coils.append(Part(coil.at(0, 0.185 * level - 0.1, 0), colour, WET))
    return coils


def _goblet() -> list[Part]:
    def flutes(p: Array) -> Array:
        return np.asarray(np.abs(np.sin(bearing(p) * 6)))

    bowl = ellipsoid(0.7, 0.62, 0.7).at(0, -0.16, 0).within(below(-0.22)).raised(lambda p: 0.03 * flutes(p))
    stem = cylinder(0.1, 0.2, 0.02).at(0, -0.9, 0).joined(ellipsoid(0.46, 0.1, 0.46).at(0, -1.1, 0), 0.18)
    return [
        Part(bowl, lambda p: coat(GOLD, ("d88010", 0.7 * ramp(flutes(p), 0.4, 0))), METAL),
        gilded(ring(0.74, 0.06).at(0, -0.24, 0)),
        gilded(stem),
        gilded(ellipsoid(0.21, 0.2, 0.08).placed((0, -0.42, 0.68), (10, 0, 0))),
        jewel(0.15, "e0106c", "ffa8e0").placed((0, -0.42, 0.74)),
    ]


def sculpt() -> Model:
    cherry = [
        Part(sphere(0.17).at(-0.02, 1.08, 0), "e00c28", GLAZE),
        Part(tube([(0, 1.2, 0), (0.04, 1.3, 0), (0.13, 1.35, 0)], 0.032), "58a830"),
    ]
    stars = [
        gold_star(0.34).placed((0.82, 0.68, 0), (0, 0, -18)),
        gold_star(0.23, points=4).placed((0.98, 0.06, 0)),
        gold_star(0.2, points=4).placed((0.76, -0.82, 0)),
    ]
    return Model([Piece([*pose([*_goblet(), *_swirl(), *cherry], tilt=10), *paired(stars)])], ink="38104c")
