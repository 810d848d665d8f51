"""Rau muống: a bunch of water spinach, with its arrow-shaped leaves, tied with straw."""

import numpy as np

from .garnish import leaf
from .kit.model import Model, Part, Piece, pose
from .kit.paint import SATIN, WET, coat, gradient
from .kit.shapes import ellipsoid, ring, sphere, tube
from .kit.space import Array, curve, inside, ramp

TIERS = (
    # leaves, fan (degrees), distance from the knot, depth, length, greens
    (5, 52, 0.44, -0.04, 0.92, ("064824", "14903c", "58c460")),
    (4, 40, 0.32, 0.11, 0.8, ("0a5c2a", "28ac40", "84dc6c")),
    (3, 44, 0.14, 0.25, 0.62, ("107430", "48c444", "b0ec80")),
)


def _stem(spread: float, depth: float) -> Part:
    """Water spinach is hollow, which shows at the cut end."""
    end = (spread * 0.34, -0.98 + 0.1 * spread**2 + 0.5 * depth, depth + 0.08)
    path = curve(
        end, (spread * 0.16, -0.5, depth + 0.06 * (1 - spread**2)), (spread * 0.36, 0.2, depth * 0.5), steps=7
    )
    hollow = sphere(0.052).at(end[0], end[1] - 0.035, end[2] + 0.07)

    def paint(p: Array) -> Array:
        green = gradient(p[1], {-1.0: "92d858", -0.6: "4cb03a", 0.0: "1c8430"})
        return coat(green, ("d8f8a0", inside(hollow(p) - 0.028)), ("2c7c28", inside(hollow(p) - 0.006)))

    return Part(tube(path, 0.092, 0.07, 0.055).without(hollow), paint, WET)


def _tie() -> list[Part]:
    def straw(p: Array) -> Array:
        return coat("f4d078", ("c8943c", 0.6 * ramp(np.sin(p[0] * 45 + p[1] * 70), 0.2, 1)))

    turns = [ring(0.22, 0.052).placed((0, y, 0.08), (8, 0, 0)) for y in (-0.42, -0.52)]
    ends = [tube([(0.1, -0.48, 0.33), end], 0.04, 0.055) for end in ((0.42, -0.38, 0.28), (0.38, -0.62, 0.3))]
    return [Part(shape, straw, SATIN) for shape in (*turns, *ends, sphere(0.08).at(0.09, -0.49, 0.34))]


def sculpt() -> Model:
    parts = [Part(ellipsoid(0.55, 0.45, 0.08).at(0, 0.25, -0.08), "06401c"), *_tie()]
    parts += [_stem(spread, 0) for spread in (-1.1, -0.38, 0.38, 1.1)]
    parts += [_stem(spread, 0.12) for spread in (-0.68, 0, 0.68)]
    for count, fan, reach, depth, size, greens in TIERS:
        for side in np.linspace(-1, 1, count):
            angle = np.radians(side * fan)
            blade = leaf(size, 0.225 * size**0.5, greens, widest=0.3).placed(turn=(0, -8, 0))
            parts.append(
                blade.placed(
                    (reach * np.sin(angle), reach * np.cos(angle) - 0.3, depth), (-2, 0, -side * fan)
                )
            )
    return Model([Piece(pose(parts, tilt=-14, roll=-8), triangles=2400)], ink="03220c")
