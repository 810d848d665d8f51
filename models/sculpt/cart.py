"""An ice-cream cart under a striped parasol."""

import numpy as np

from .kit.figures import around, disc, stroke
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import GLAZE, SATIN, WET, Finish, coat, gradient
from .kit.shapes import box, ellipsoid, ring, slab, sphere, tube, union
from .kit.space import Array, bearing, curve, inside, line, radius, ramp, repeat
from .trim import gilded

CREAM = "fff6e0"
PANELS = 14


def _parasol() -> list[Part]:
    def billow(p: Array) -> Array:
        return np.asarray(np.abs(np.sin(bearing(p) * PANELS / 2)))

    def paint(p: Array) -> Array:
        return coat(CREAM, ("f82c50", inside(np.sin(bearing(p) * PANELS / 2) * radius(p), 0.04)))

    dome = ellipsoid(1.1, 0.56, 0.95).raised(lambda p: 0.025 * billow(p) * radius(p))
    canopy = dome.shell(0.035).within(lambda p: 0.06 - 0.13 * billow(p) ** 0.7 - p[1], 0.03)
    return [
        Part(canopy, paint, SATIN),
        gilded(sphere(0.085).at(0, 0.65, 0)),
        gilded(tube([(0, 0.5, 0), (0, -1.1, 0)], 0.04)),
    ]


def _chest() -> list[Part]:
    cone = stroke([(0.36, -0.23), (0.36, 0.0)], 0.012, 0.1).within(lambda p: p[1] - 0.02)
    ball = disc(0.115).at(0.36, 0.1, 0).joined(stroke([(0.26, 0.02), (0.46, 0.02)], 0.04))

    def paint(p: Array) -> Array:
        front = ramp(p[2], 0.36, 0.39)
        return coat(
            gradient(p[1], {-0.4: "10a8a0", 0.3: "38dcc4"}),
            ("a0f4e0", 0.5 * line(repeat(p[0], 0.16), 0.02)),
            (CREAM, front * inside(disc(0.3).at(0.36, 0, 0)(p))),
            ("e09030", front * inside(cone(p))),
            ("ff5890", front * inside(ball(p))),
        )

    handle = tube(curve((-0.72, 0.1, 0.28), (-0.95, 0.2, 0.28), (-1.12, 0.4, 0.28), steps=4), 0.04)
    return [
        Part(box(0.78, 0.39, 0.4, 0.1), paint, GLAZE),
        Part(box(0.86, 0.055, 0.47, 0.05).at(0, 0.41, 0), CREAM, GLAZE),
        gilded(handle),
        Part(sphere(0.08).at(-1.12, 0.4, 0.28), "f82c50", GLAZE),
        gilded(tube([(0.58, -0.35, 0.28), (0.6, -0.6, 0.28)], 0.045)),
    ]


def _wheel(size: float) -> list[Part]:
    spokes = slab(around(stroke([(0, 0), (0, size)], 0.03), 8), 0.03, 0.025)
    return [
        Part(ring(size, 0.065).placed(turn=(90, 0, 0)), "f82c50", WET),
        Part(spokes, CREAM),
        gilded(sphere(0.09)),
    ]


def _scoop(colour: str) -> Part:
    frill = ring(0.2, 0.06).at(0, -0.1, 0).raised(lambda p: 0.015 * np.sin(bearing(p) * 9))
    return Part(union([sphere(0.22), frill]), colour, Finish(0.5))


def sculpt() -> Model:
    flavours = ((-0.52, "8cdc60"), (0, "ffc030"), (0.52, "a868f0"))
    parts = [
        *place(_chest(), (0, -0.52, 0)),
        *(_scoop(colour).placed((x, 0.09, 0.2), scale=1.08) for x, colour in flavours),
        *place(_wheel(0.33), (-0.36, -0.86, 0.48)),
        *place(_wheel(0.13), (0.6, -1.08, 0.34), scale=0.9),
        *place(_parasol(), (-0.04, 0.62, -0.2), (-8, 0, 5)),
    ]
    body = Piece(pose(parts, tilt=10, turn=-14), triangles=4600, map_size=512, lossy=True)
    return Model([body], ink="301828", outline_width=0.01, voxel=0.013)
