"""Brown ice cream with two roasted beans."""

import numpy as np

from .kit.model import Model, Part
from .kit.paint import GLAZE, coat, gradient
from .kit.shapes import ellipsoid
from .kit.space import Array, line
from .scoop import scoop


def _bean() -> Part:
    def crease(p: Array, softness: float) -> Array:
        return line(p[0] - 0.05 * np.sin(p[1] * 7), 0.028, softness)

    def paint(p: Array) -> Array:
        return coat(gradient(p[1], {-0.5: "38160c", 0.5: "64301c"}), ("ffe0b0", crease(p, 0.01)))

    return Part(ellipsoid(0.37, 0.53, 0.23).raised(lambda p: -0.03 * crease(p, 0.06)), paint, GLAZE)


def sculpt() -> Model:
    emblem = [
        _bean().placed((-0.42, 0.58, 0.7), (-8, 0, 30), 1.05),
        _bean().placed((0.58, 0.68, 0.5), (-8, 0, -40), 0.9),
    ]
    return scoop(("905430", "b87c4c", "dcac78"), emblem, ink="28100c")
