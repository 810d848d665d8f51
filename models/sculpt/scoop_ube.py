"""Purple yam ice cream with a star-shaped wafer."""

import numpy as np

from .kit.figures import star
from .kit.model import Model, Part
from .kit.paint import SATIN, coat
from .kit.shapes import slab
from .kit.space import Array, line, ramp, repeat
from .scoop import scoop


def _wafer() -> Part:
    outline = star(0.66, plumpness=0.42).grown(0.03)

    def ridges(p: Array) -> Array:
        grid = np.maximum(*(line(repeat(p[0] + side * p[1], 0.2), 0.025, 0.014) for side in (-1, 1)))
        return np.asarray(np.maximum(grid, ramp(outline(p), -0.085, -0.06)))

    return Part(
        slab(outline, 0.07, 0.05),
        lambda p: coat("f8d490", ("fff6d8", ridges(p))),
        SATIN,
        lambda p: 0.008 * ridges(p),
    )


def sculpt() -> Model:
    emblem = [_wafer().placed((0.02, 0.56, 0.76), (-10, 0, -8))]
    return scoop(("6c2cc0", "9450e8", "b884f8"), emblem, ink="240c48")
