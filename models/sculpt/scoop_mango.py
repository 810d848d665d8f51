"""Golden ice cream with a cheek of mango, scored into cubes inside its red skin."""

import numpy as np

from .garnish import leaf
from .kit.figures import disc, oval
from .kit.model import Model, Part, place
from .kit.paint import WET, coat, gradient
from .kit.shapes import slab
from .kit.space import Array, line, ramp, repeat
from .scoop import scoop


def _cheek() -> list[Part]:
    outline = oval(0.6, 0.43).at(0.04, 0.03, 0).joined(disc(0.2).at(-0.42, -0.16, 0), 0.14)

    def flesh(p: Array) -> Array:
        return ramp(outline(p), -0.1, -0.115) * ramp(p[2], 0.05, 0.1)

    def scores(p: Array, softness: float) -> Array:
        cuts = (line(repeat(p[0] + side * p[1], 0.3), 0.014, softness) for side in (-1, 1))
        return np.asarray(np.maximum(*cuts))

    def paint(p: Array) -> Array:
        skin = gradient(p[0], {-0.62: "f04810", -0.2: "e01818", 0.5: "c80c28"})
        return coat(skin, (coat("ffd828", ("f07808", scores(p, 0.016))), flesh(p)))

    return [
        Part(slab(outline, 0.17, 0.1), paint, WET, lambda p: -0.012 * scores(p, 0.04) * flesh(p)),
        leaf(0.62, 0.16).placed((0.54, 0.18, 0.1), (0, 0, -158)),
    ]


def sculpt() -> Model:
    emblem = place(_cheek(), (-0.34, 0.6, 0.66), (-8, 0, 26), 1.06)
    return scoop(("ffa818", "ffcc34", "ffe878"), emblem, ink="481c00")
