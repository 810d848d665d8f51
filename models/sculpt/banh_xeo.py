"""Bánh xèo: a thin turmeric crêpe with a lacy edge, folded flat over its filling, on a banana leaf."""

import numpy as np

from .garnish import leaf, shrimp, spring_onion
from .kit.figures import oval
from .kit.model import Model, Part, Piece, pose
from .kit.paint import WET, Finish, coat, gradient
from .kit.shapes import Shape, slab, tube
from .kit.space import Array, curve, line, noise, ramp, repeat

FOLD = 0.46
"""The height of the straight fold. The round edge hangs below it."""


def _crepe(size: float, drop: float, swell: float, seed: int) -> Part:
    def rim(p: Array) -> Array:
        x, y = p[0], (p[1] - FOLD) * size / drop
        frill = 0.016 * np.sin(np.arctan2(x, -y) * 21 + seed) + 0.022 * noise(p * [[1], [1], [0]], 4, seed)
        return np.asarray(np.hypot(x, y) - size + frill)

    def lace(p: Array) -> Array:
        return ramp(noise(p, 13, seed), 0.15, 0.6) * ramp(rim(p), -0.36, -0.1)

    def distance(p: Array) -> Array:
        height = swell * ramp(rim(p), -0.08, -0.8) + 0.02 * np.sin(np.arctan2(p[0], FOLD - p[1]) * 11) * ramp(
            rim(p), -0.3, 0
        )
        return np.asarray(np.abs(p[2] - height / 2) - 0.032 - np.abs(height) / 2)

    def paint(p: Array) -> Array:
        batter = gradient(
            rim(p) + 0.04 * noise(p, 6), {-0.7: "ffe238", -0.25: "ffd01c", -0.08: "f9b012", 0.02: "cc6a0c"}
        )
        return coat(
            batter,
            ("f0a010", 0.5 * ramp(noise(p, 3.5, 2), 0.2, 1)),
            ("e8900e", 0.5 * ramp(noise(p, 13, seed), 0.55, 0.9)),
            ("b85a08", 0.8 * lace(p)),
        )

    sheet = Shape(distance).within(rim, 0.03).within(lambda p: p[1] - FOLD, 0.06 + swell * 0.7)
    return Part(sheet, paint, Finish(0.6), lambda p: 0.003 * noise(p, 7) - 0.007 * lace(p))


def _banana_leaf() -> Part:
    def ribs(p: Array) -> Array:
        return line(repeat(p[0] + 0.3 * p[1], 0.11), 0.004, 0.016)

    outline = oval(1.12, 0.92).within(lambda p: p[1] - 0.4, 0.2)
    return Part(slab(outline, 0.035, 0.03), lambda p: coat("1c7c30", ("4cb040", 0.6 * ribs(p))), Finish(0.7))


def _sprouts() -> list[Part]:
    parts = []
    for angle, bend in ((-58, 9), (-40, -10), (-24, 12), (-6, -12), (10, 10), (27, -11), (42, 10), (60, -9)):
        turns = np.radians([angle - bend, angle, angle + bend])
        reach = np.array([0.75, 0.98, 1.13])
        path = np.stack(
            [reach * np.sin(turns) * 0.92, FOLD - reach * np.cos(turns), [0.06, 0.1, 0.08]], axis=1
        )
        parts.append(Part(tube(curve(*path, steps=4), 0.04, 0.036), "fffbe8", WET))
    return parts


def sculpt() -> Model:
    parts = [
        _crepe(1.12, 1.27, 0, seed=1),
        _crepe(1.08, 1.0, 0.17, seed=4).placed((0, 0, 0.14)),
        _banana_leaf().placed((0, -0.02, -0.07)),
        *_sprouts(),
        shrimp().placed((-0.3, 0.03, 0.33), (0, -6, 20), 1.05),
        shrimp().placed((0.26, 0.02, 0.33), (0, 6, -15), 1.05),
        *(leaf(0.46, 0.14).placed((0, 0.3, 0.33), (0, 0, angle)) for angle in (-50, 0, 50)),
        *(spring_onion().placed(at) for at in ((-0.66, 0.16, 0.24), (0.68, 0.2, 0.23), (0.02, -0.26, 0.23))),
    ]
    return Model([Piece(pose(parts, tilt=-18, roll=-14))], ink="422402")
