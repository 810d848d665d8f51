"""Lì xì: a red envelope of lucky money, with a gold seal."""

import numpy as np

from .kit.figures import around, blossom, disc
from .kit.model import Model, Part, Piece, pose
from .kit.paint import GOLD, SATIN, Finish, coat, gradient
from .kit.shapes import Shape, box, slab
from .kit.space import Array, inside, line, ramp

SEAL = 0.24
"""The height of the seal, on the point of the flap."""
OUTLINE = box(0.62, 0.92, 1, 0.09).warped(lambda p: (p[0], p[1], 0 * p[2]))
FLAP = Shape(lambda p: (SEAL + 0.55 * np.hypot(p[0], 0.08) - p[1]) * 0.87)


def _paper() -> Part:
    flower = blossom(0.2).without(disc(0.04)).at(0, -0.46, 0)
    dots = around(disc(0.04).at(0, 0.35, 0), 2).placed((0, -0.46, 0), (0, 0, 90))

    def paint(p: Array) -> Array:
        border = line(OUTLINE(p) + 0.1, 0.016) * (FLAP(p) > 0.08)
        return coat(
            gradient(p[1], {-0.9: "d81420", 0.4: "f42824"}),
            ("ff4434", inside(FLAP(p))),
            ("ffd448", border + line(FLAP(p) + 0.03, 0.03) + inside(flower.joined(dots)(p))),
        )

    def swelling(p: Array) -> Array:
        return np.asarray(
            0.05 * ramp(np.abs(p[0]), 0.7, 0) * ramp(np.abs(p[1]), 1, 0.2) + 0.025 * inside(FLAP(p), 0.02)
        )

    shape = Shape(lambda p: np.abs(p[2]) - 0.06 - swelling(p)).within(OUTLINE, 0.08)
    return Part(shape, paint, SATIN)


def _seal() -> Part:
    hole = box(0.075, 0.075, 1, 0.015)

    def paint(p: Array) -> Array:
        return coat(GOLD, ("d88810", line(disc(0.21)(p), 0.012)), ("b01018", inside(hole(p))))

    seal = Part(
        slab(disc(0.28), 0.05, 0.04), paint, Finish(0.95, 0.6), lambda p: -0.01 * inside(hole(p), 0.02)
    )
    return seal.placed((0, SEAL + 0.04, 0.15))


def sculpt() -> Model:
    posed = pose([_paper(), _seal()], tilt=-8, turn=-12, roll=-14)
    return Model([Piece(posed, triangles=2100, lossy=True)], ink="400608")
