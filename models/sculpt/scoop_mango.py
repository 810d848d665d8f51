"""Golden ice cream with a cheek of mango, scored into cubes inside its red skin."""

import numpy as np

from .garnish import leaf
from .kit.figures import stroke
from .kit.model import Model, Part, place
from .kit.paint import WET, coat, gradient
from .kit.shapes import slab
from .kit.space import Array, curve, line, ramp, repeat
from .scoop import scoop


def _cheek() -> list[Part]:
    outline = stroke(curve((0.2, 0.03), (-0.14, 0.05), (-0.5, -0.17), steps=8), 0.42, 0.39, 0.3, 0.13)

    def flesh(p: Array) -> Array:
        return ramp(outline(p), -0.1, -0.115) * ramp(p[2], 0.05, 0.1)

    def scores(p: Array, softness: float) -> Array:
        cuts = (line(repeat(p[0] + side * p[1], 0.3), 0.014, softness) for side in (-1, 1))
        return np.asarray(np.maximum(*cuts))

    def paint(p: Array) -> Array:
        skin = gradient(p[0], {-0.62: "f86010", -0.2: "e82018", 0.5: "c80c28"})
        return coat(skin, (coat("ffd828", ("f07808", scores(p, 0.016))), flesh(p)))

    return [
        Part(slab(outline, 0.17, 0.1), paint, WET, lambda p: -0.012 * scores(p, 0.04) * flesh(p)),
        leaf(0.62, 0.16).placed((0.54, 0.18, 0.1), (0, 0, -158)),
    ]


def sculpt() -> Model:
    emblem = place(_cheek(), (-0.3, 0.56, 0.66), (-8, 0, 30), 1.08)
    return scoop(("ff9c14", "ffc42c", "ffe470"), emblem, ink="502000")
