"""A closed parcel of banana leaf, tied with string."""

import numpy as np

from .banana_leaf import INK, bow, ribs
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import SATIN, WET, coat, gradient
from .kit.shapes import box
from .kit.space import Array, line, ramp


def sculpt() -> Model:
    def fold(p: Array) -> Array:
        """Positive on the flaps at the sides, which lie over those at the top and bottom."""
        return np.asarray(np.abs(p[0]) - np.abs(p[1]))

    def veins(p: Array) -> Array:
        return ribs(np.where(fold(p) > 0, p[1], p[0]))

    def paint(p: Array) -> Array:
        green = gradient(np.abs(p[:2]).max(axis=0), {0.1: "84d438", 0.6: "4cb830", 0.85: "289830"})
        return coat(
            green,
            ("146c24", 0.35 * veins(p) + 0.6 * ramp(fold(p), -0.2, 0) * (fold(p) < 0)),
            ("d4f484", line(fold(p) - 0.02, 0.022)),
        )

    body = box(0.8, 0.8, 0.36, 0.2).raised(lambda p: 0.025 * ramp(fold(p), -0.02, 0.02))
    ties = box(0.8, 0.8, 0.36, 0.2).grown(0.085).within(lambda p: np.abs(p[:2]).min(axis=0) - 0.065, 0.06)
    parts = [
        Part(body, paint, WET, lambda p: -0.002 * veins(p)),
        Part(ties, "f8e8bc", SATIN),
        *place(bow(0.04), (0, 0, 0.5), (0, 0, -8), scale=1.55),
    ]
    return Model([Piece(pose(parts, tilt=-20, turn=-18, roll=10), triangles=2100, lossy=True)], ink=INK)
