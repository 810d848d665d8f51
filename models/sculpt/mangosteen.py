"""Măng cụt: round and deep purple, under a cap of four thick green sepals."""

import numpy as np

from .kit.figures import oval
from .kit.model import Model, Part, Piece, pose
from .kit.paint import WET, Finish, coat, gradient
from .kit.shapes import ellipsoid, tube
from .kit.space import Array, curve, inside, noise, ramp


def _rind() -> Part:
    window = oval(0.08, 0.19).placed((-0.66, 0.05, 0), (0, 0, -4))

    def paint(p: Array) -> Array:
        purple = gradient(p[1] - 0.3 * p[0], {-0.95: "8c2c84", -0.55: "581458", 0.1: "701c68", 0.7: "983078"})
        return coat(
            purple,
            ("b05090", 0.3 * ramp(noise(p, 9), 0.6, 1.1)),
            ("f0c8f0", 0.55 * inside(window(p), 0.04)),
        )

    return Part(ellipsoid(0.92, 0.82, 0.92), paint, Finish(0.9), lambda p: 0.0008 * noise(p, 10))


def _sepal() -> Part:
    """Cupped, and reaching towards the viewer from the origin."""
    cup = ellipsoid(0.3, 0.13, 0.33).without(ellipsoid(0.22, 0.1, 0.24).at(0, 0.15, 0.02), 0.06)

    def paint(p: Array) -> Array:
        return gradient(np.hypot(p[0], p[2]), {0.05: "68b428", 0.22: "a4dc40", 0.32: "80bc30"})

    return Part(cup, paint, WET).placed((0, 0.79, 0.39), (20, 0, 0))


def sculpt() -> Model:
    stalk = tube(curve((0, 0.8, 0), (0, 1.05, -0.05), (0.1, 1.3, -0.12), steps=5), 0.15, 0.09, 0.115)
    parts = [
        _rind(),
        *(_sepal().placed(turn=(0, angle, 0)) for angle in (40, 130, 220, 310)),
        Part(stalk, lambda p: gradient(p[1], {0.9: "78c030", 1.25: "94b838", 1.38: "a87030"}), WET),
    ]
    return Model([Piece(pose(parts, tilt=26, roll=12))], ink="240828", extent=0.94)
