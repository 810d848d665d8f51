"""Dưa hấu: a wedge that stands on its striped rind."""

import numpy as np

from .kit.figures import disc, stroke
from .kit.model import Model, Part, Piece, pose
from .kit.paint import Finish, coat, gradient
from .kit.shapes import Shape, ellipsoid, slab, union
from .kit.space import Array, inside, noise, ramp

REACH = 1.95
HALF_ANGLE = np.radians(31)
SEEDS = ((0.62, 0), (0.95, -13), (0.95, 13), (1.28, -19), (1.26, 0), (1.28, 19))
"""How far from the tip, and how many degrees from the middle."""


def sculpt() -> Model:
    sides = Shape(lambda p: np.abs(p[0]) * np.cos(HALF_ANGLE) + p[1] * np.sin(HALF_ANGLE))
    outline = sides.within(lambda p: p[1] + 0.1, 0.15).within(disc(REACH), 0.08)
    seeds = union(
        stroke([(0, 0.08 - far), (0, -0.04 - far)], 0.018, 0.058).placed(turn=(0, 0, angle))
        for far, angle in SEEDS
    )

    def paint(p: Array) -> Array:
        reach = np.hypot(p[0], p[1])
        layers = {
            0.2: "f01c34",
            1.35: "ff3c48",
            1.54: "ff7470",
            1.6: "fffce0",
            1.69: "d8f4a0",
            1.75: "30a838",
        }
        stripes = ramp(np.sin(np.arctan2(p[0], -p[1]) * 36 + 1.2 * noise(p, 6)), -0.2, 0.2)
        return coat(
            gradient(reach, layers),
            ("ff8c88", 0.35 * ramp(noise(p, 11), 0.4, 1) * (reach < 1.55)),
            ("0c5c24", stripes * ramp(reach, 1.78, 1.82)),
            ("301018", inside(seeds(p)) * ramp(p[2], 0.15, 0.2)),
        )

    def relief(p: Array) -> Array:
        return np.asarray(0.001 * noise(p, 10) + 0.008 * inside(seeds(p), 0.03))

    # Slightly plump, because a dead flat face simplifies badly.
    plump = slab(outline, 0.2, 0.07).joined(ellipsoid(1.3, 1.3, 0.27).at(0, -1.2, 0).within(outline, 0.07))
    wedge = Part(plump, paint, Finish(0.4), relief).placed((0, 1.1, 0))
    return Model([Piece(pose([wedge], tilt=-12, turn=-20, roll=-6))], ink="3c0810")
