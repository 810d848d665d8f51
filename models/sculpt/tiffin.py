"""Cà mèn: a tiffin carrier of three enamel tins in a steel frame."""

import numpy as np

from .kit.figures import blossom, disc
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import GLAZE, METAL, coat, gradient
from .kit.shapes import cylinder, ellipsoid, ring, sphere, tube
from .kit.space import Array, bearing, curve, inside, repeat

RADIUS = 0.55
TIN = 0.39
BLUE = "1c54d8"
STEEL = "d4e0f0"


def _tin() -> list[Part]:
    def paint(p: Array) -> Array:
        flat = np.stack([repeat(bearing(p), np.pi / 4) * RADIUS, p[1] + 0.025, p[2]])
        return coat(
            gradient(p[1], {-0.2: "cce4fc", 0.0: "fcfeff"}),
            ("2c74ec", inside(blossom(0.125)(flat))),
            ("ffd040", inside(disc(0.032)(flat))),
        )

    return [
        Part(cylinder(RADIUS - 0.02, TIN / 2, 0.09, flare=0.1), paint, GLAZE),
        Part(ring(RADIUS - 0.01, 0.042).at(0, TIN / 2 - 0.02, 0), BLUE, GLAZE),
    ]


def _frame() -> list[Part]:
    side = RADIUS + 0.07
    arch = curve((side, 0.36, 0), (side - 0.07, 0.68, 0), (0.36, 0.89, 0), (0, 0.94, 0))
    rail = tube([(side - 0.1, -0.8, 0), (side, -0.7, 0), *arch], 0.048)
    lugs = [sphere(0.075).at(side, y, 0) for y in (-0.52, -0.13, 0.28)]
    return [
        *(Part(shape.mirrored(), STEEL, METAL) for shape in (rail, *lugs)),
        Part(tube([(-0.22, 0.93, 0), (0.22, 0.93, 0)], 0.085, 0.1, 0.085), "e83424", GLAZE),
    ]


def sculpt() -> Model:
    parts = [part for index in range(3) for part in place(_tin(), (0, -0.66 + index * TIN, 0))]
    parts += [
        Part(ellipsoid(RADIUS - 0.03, 0.18, RADIUS - 0.03).at(0, 0.31, 0), "3480f4", GLAZE),
        Part(sphere(0.085).at(0, 0.53, 0), "fcfeff", GLAZE),
        *_frame(),
    ]
    return Model([Piece(pose(parts, tilt=16), triangles=2400, lossy=True)], ink="081444")
