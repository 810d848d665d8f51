"""Bánh xèo: a thin turmeric crêpe with a lacy edge, folded flat over its filling, on a banana leaf."""

import numpy as np

from .garnish import chilli, leaf, shrimp, spring_onion
from .kit.figures import around, disc
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import MATT, WET, Finish, coat, gradient
from .kit.shapes import Shape, ellipsoid, slab, tube
from .kit.space import Array, column, curve, inside, line, noise, ramp, repeat

MINT = ("38a838", "88e050", "d8f8a0")
SIZE = 1.15
"""Half the length of the fold."""


def _crepe(drop: float, swell: float, seed: int) -> Part:
    """One layer. The fold runs along the X axis, and the round edge hangs `drop` below it."""

    def flat(p: Array) -> Array:
        return np.asarray(p * column((1, SIZE / drop, 0)))

    def rim(p: Array) -> Array:
        frill = 0.02 * np.sin(np.arctan2(p[0], -p[1]) * 23 + seed) + 0.022 * noise(flat(p), 4, seed)
        return np.asarray(disc(SIZE)(flat(p)) + frill)

    holes = around(disc(0.026).at(0, SIZE - 0.1, 0), 46).joined(
        around(disc(0.017).at(0, SIZE - 0.19, 0), 46).placed(turn=(0, 0, 3.9))
    )

    def lace(p: Array) -> Array:
        drift = 0.022 * np.stack([noise(flat(p), 5, seed), noise(flat(p), 5, seed + 1), 0 * p[2]])
        pores = ramp(noise(p, 15, seed), 0.5, 0.85) * ramp(rim(p), -0.5, -0.15)
        return np.asarray(np.maximum(inside(holes(flat(p) + drift), 0.012), 0.6 * pores))

    def sheet(p: Array) -> Array:
        height = swell * ramp(rim(p), -0.08, -0.7)
        ripple = 0.016 * np.sin(np.arctan2(p[0], -p[1]) * 11 + seed) * ramp(rim(p), -0.3, 0)
        return np.asarray(np.abs(p[2] - ripple - height / 2) - 0.03 - height / 2)

    def paint(p: Array) -> Array:
        fried = {-0.7: "ffec38", -0.25: "ffe428", -0.08: "ffd41c", -0.03: "f4a410", 0.02: "cc6c0c"}
        return coat(
            gradient(rim(p) + 0.02 * noise(p, 6), fried),
            ("fcb814", 0.45 * ramp(noise(p, 3.5, 2), 0.3, 1)),
            ("f8ac10", 0.6 * ramp(p[1], -0.2, 0.02)),
            ("c06008", 0.85 * lace(p)),
        )

    def rolled_over(p: Array) -> tuple[Array, Array, Array]:
        """Curve the sheet down to the leaf along the fold."""
        return p[0], p[1], p[2] + (swell + 0.04) * np.clip(1 + p[1] / 0.24, 0, 1.3) ** 2.5

    shape = Shape(sheet).warped(rolled_over).within(rim, 0.03).within(lambda p: p[1], 0.06)
    return Part(shape, paint, Finish(0.65), lambda p: 0.002 * noise(p, 7) - 0.006 * lace(p))


def _banana_leaf() -> Part:
    outline = disc(1.75).at(0, 1.22, 0).within(disc(1.75).at(0, -1.22, 0), 0.1)

    def ribs(p: Array) -> Array:
        return line(repeat(p[0] + 0.6 * p[1], 0.14), 0.004, 0.016)

    def paint(p: Array) -> Array:
        return coat(gradient(outline(p), {-0.4: "0c5824", 0: "248c34"}), ("5cbc48", 0.4 * ribs(p)))

    return Part(slab(outline, 0.035, 0.03), paint, MATT, lambda p: -0.002 * ribs(p))


def _sprout() -> list[Part]:
    stalk = tube(curve((0, 0, 0), (0.06, 0.3, 0.03), (0, 0.56, 0.02), steps=4), 0.04, 0.048, 0.036)
    seed = ellipsoid(0.056, 0.085, 0.055).placed((-0.025, 0.6, 0.02), (0, 0, 30))
    return [Part(stalk, "fffdf0", WET), Part(seed, "f8e858", WET)]


def sculpt() -> Model:
    layers = [_crepe(drop=1.5, swell=0, seed=1), _crepe(drop=1.28, swell=0.15, seed=4).placed((0, 0, 0.085))]
    parts = [
        _banana_leaf().placed((0, 0.06, -0.09)),
        *place(layers, turn=(0, 0, 180)),
        *(
            shrimp().placed((x, 0.6 - 0.7 * x * x, 0.3 - 0.2 * x * x), (0, 25 * x, 58), 0.94)
            for x in (-0.45, 0, 0.47)
        ),
        *(spring_onion().placed(at, scale=0.85) for at in ((-0.36, 0.86, 0.18), (0.8, 0.28, 0.17))),
        *(leaf(0.52, 0.16, MINT).placed((0.3, -0.1, 0.14), (0, 0, angle)) for angle in (-76, -120)),
        chilli().placed((0.26, -0.15, 0.22)),
    ]
    for at, angle in (((0.2, -0.3, 0.03), 86), ((0.1, -0.08, 0.08), 106), ((-0.16, -0.22, 0.13), 70)):
        parts += place(_sprout(), at, (0, 0, angle))
    return Model([Piece(pose(parts, tilt=-12, roll=11))], ink="422402")
