"""A plump, squarish paper lantern with 2048 painted on it."""

import numpy as np

from .kit.figures import blossom
from .kit.model import Model, Part, Piece, pose
from .kit.paint import LACQUER, Finish, coat, gradient
from .kit.shapes import Shape, cylinder, ring, sphere
from .kit.space import Array, bearing, column, inside, line, ramp, repeat
from .lettering import word
from .trim import gilded

RED = "d81424"


def _paper() -> Part:
    number = word("2048", (0.125, 0.27), pitch=0.41, weight=0.058)
    flowers = blossom(0.085).at(0, 0.52, 0).mirrored(1)

    def ribs(p: Array) -> Array:
        return line(repeat(p[1], 0.14), 0.004, 0.016)

    def paint(p: Array) -> Array:
        glow = gradient(np.hypot(p[0], 1.2 * p[1]), {0.2: "fffbdc", 0.7: "ffe490", 1.15: "ffac38"})
        ink = (inside(number(p), 0.005) + inside(flowers(p), 0.005)) * (p[2] > 0)
        return coat(glow, ("e09830", 0.3 * ribs(p)), (RED, ink))

    halves = column((0.98, 0.76, 0.7))
    plump = Shape(lambda p: 0.7 * ((np.abs(p / halves) ** 3.4).sum(axis=0) ** (1 / 3.4) - 1))
    return Part(plump, paint, Finish(0.35), lambda p: 0.002 * ribs(p))


def _cap(side: int) -> list[Part]:
    return [
        Part(cylinder(0.44, 0.09, 0.03).at(0, side * 0.78, 0), RED, LACQUER),
        gilded(ring(0.43, 0.04).at(0, side * 0.87, 0)),
    ]


def _tassel() -> list[Part]:
    threads = Part(
        cylinder(0.12, 0.15, 0.04, flare=-0.25).at(0, -1.19, 0),
        lambda p: coat("f83028", ("900c14", 0.6 * ramp(np.sin(bearing(p) * 12), 0, -1))),
    )
    return [gilded(sphere(0.1).at(0, -0.98, 0)), threads]


def sculpt() -> Model:
    hoop = gilded(ring(0.13, 0.04).placed((0, 1.0, 0), (90, 0, 0)))
    parts = [_paper(), *_cap(1), *_cap(-1), hoop, *_tassel()]
    body = Piece(pose(parts, roll=4), triangles=4000, map_size=512, lossy=True)
    return Model([body], ink="481410", outline_width=0.01, voxel=0.013)
