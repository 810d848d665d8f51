"""Bánh xèo: a thin turmeric crêpe with a lacy edge, folded over shrimp and sprouts, with lettuce."""

import numpy as np

from .garnish import chilli, leaf, shrimp, spring_onion
from .kit.figures import around, disc, oval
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
        """Curve the sheet down along the fold."""
        return p[0], p[1], p[2] + (swell + 0.04) * np.clip(1 + p[1] / 0.24, 0, 1.3) ** 2.5

    shape = Shape(sheet).warped(rolled_over).within(rim, 0.03).within(lambda p: p[1], 0.06)
    return Part(shape, paint, Finish(0.65), lambda p: 0.002 * noise(p, 7) - 0.006 * lace(p))


def _lettuce() -> Part:
    """A frilly leaf that grows up from the origin."""

    def spoke(p: Array) -> Array:
        return np.asarray(np.arctan2(p[0], p[1]))

    outline = (
        oval(0.44, 0.5)
        .at(0, 0.42, 0)
        .raised(lambda p: 0.06 * np.abs(np.sin(spoke(p) * 8)) * ramp(p[1], 0.1, 0.5))
    )

    def paint(p: Array) -> Array:
        green = gradient(np.hypot(p[0], p[1]), {0.4: "0c5820", 0.75: "28902c", 1: "60c440"})
        return coat(green, ("88d060", 0.5 * line(repeat(spoke(p), np.pi / 8), 0.012, 0.02)))

    crinkled = slab(outline, 0.04, 0.035).warped(
        lambda p: (p[0], p[1], p[2] - 0.03 * p[1] * np.cos(spoke(p) * 16))
    )
    return Part(crinkled, paint, MATT)


def _sprout() -> list[Part]:
    stalk = tube(curve((0, 0, 0), (0.06, 0.3, 0.03), (0, 0.56, 0.02), steps=4), 0.04, 0.048, 0.036)
    seed = ellipsoid(0.056, 0.085, 0.055).placed((-0.025, 0.6, 0.02), (0, 0, 30))
    return [Part(stalk, "fffdf0", WET), Part(seed, "f8e858", WET)]


def _filling() -> list[Part]:
    """It lies on the lower layer, and peeps from under the upper one."""
    parts = [Part(ellipsoid(0.86, 0.4, 0.07).at(0, -0.7, 0.03), "d88410", WET)]
    for x, angle in ((-0.62, 150), (-0.34, 186), (-0.2, 160), (0.22, 196), (0.36, 172), (0.62, 212)):
        parts += place(_sprout(), (x, -0.68 + 0.55 * x * x, 0.1), (0, 0, angle), 0.95)
    for x, y, angle in ((-0.6, -0.88, 146), (0.02, -1.09, 182), (0.62, -0.86, 218)):
        parts.append(shrimp().placed((x, y, 0.17), (0, 0, angle), 0.86))
    return parts


def sculpt() -> Model:
    parts = [
        *(_lettuce().placed((x, -0.44, -0.1 - 0.06 * abs(x)), (0, 0, -40 * x)) for x in (-0.48, 0, 0.48)),
        _crepe(drop=1.44, swell=0, seed=1),
        *_filling(),
        _crepe(drop=0.98, swell=0.13, seed=4).placed((0, 0.02, 0.2)),
        *(
            spring_onion().placed((x, y, 0.38), scale=0.85)
            for x, y in ((-0.62, -0.3), (-0.3, -0.58), (-0.1, -0.28), (0.3, -0.5), (0.66, -0.34))
        ),
        *(leaf(0.5, 0.16, MINT).placed((0.1, 0.06, 0.08), (0, 0, angle)) for angle in (50, -40)),
        chilli().placed((0.1, 0.12, 0.2)),
    ]
    return Model([Piece(pose(place(parts, (0, 0.35, 0)), tilt=-16, roll=-42))], ink="422402")
