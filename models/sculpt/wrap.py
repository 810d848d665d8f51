"""A cradle of banana leaf, tied with string. It is drawn over a dish, which shows through its open middle."""

import numpy as np

from .banana_leaf import INK, bow, ribs, string
from .kit.model import Model, Part, Piece, place
from .kit.paint import WET, coat, gradient
from .kit.shapes import Shape, slab
from .kit.space import Array, curve, line, ramp

KNOT = -0.3
"""The height at which the strings cross."""


def _leaf() -> Part:
    """It curls from under the dish to a tip at its right."""

    def along(p: Array) -> Array:
        """From 0 at its root to 1 at its tip."""
        return np.asarray((np.arctan2(p[0], -p[1]) + 0.75) / 2.75)

    def inward(p: Array) -> Array:
        """The distance from the cell's edge, with its corners rounded."""
        return np.asarray(0.96 - (np.abs(p[0]) ** 4 + np.abs(p[1]) ** 4) ** 0.25)

    def breadth(p: Array) -> Array:
        return np.asarray(0.03 + 0.22 * np.abs(np.sin(np.pi * np.clip(along(p), 0, 1) ** 0.9)) ** 0.75)

    def veins(p: Array) -> Array:
        return ribs(along(p) * 2.2 + 0.7 * np.abs(inward(p) - breadth(p) / 2))

    def paint(p: Array) -> Array:
        across = inward(p) / breadth(p)
        return coat(
            gradient(across, {0: "1c882c", 0.45: "40ac2c", 0.55: "70cc34", 1: "a0e448"}),
            ("1c7c28", 0.35 * veins(p)),
            ("e8fca0", line(inward(p) - breadth(p) / 2, 0.012)),
        )

    def cupped(p: Array) -> tuple[Array, Array, Array]:
        return p[0], p[1], p[2] + 0.14 * ramp(inward(p), 0.35, -0.1) + 0.12 * ramp(p[0], -0.2, 0.7)

    outline = Shape(lambda p: np.maximum(-inward(p), inward(p) - breadth(p)) * 0.85).within(
        lambda p: (np.abs(along(p) - 0.5) - 0.5) * 2
    )
    return Part(slab(outline, 0.05, 0.03).warped(cupped), paint, WET, lambda p: -0.002 * veins(p))


def sculpt() -> Model:
    across = curve((-0.92, KNOT + 0.1, 0), (-0.5, KNOT + 0.05, 0.2), (0, KNOT, 0.24), steps=6)
    upright = curve((0, -0.92, 0.04), (0, -0.5, 0.22), (0, 0.3, 0.22), (0, 0.84, -0.1))
    parts = [
        _leaf(),
        _leaf().flipped().placed((0, 0, -0.08)),
        *(string(path, 0.035) for path in (across, across * [-1, 1, 1], upright)),
        *place(bow(0.042), (0, KNOT, 0.31), scale=0.85),
    ]
    return Model([Piece(parts, triangles=2100, lossy=True)], ink=INK, frame=2, outline_width=0.012)
