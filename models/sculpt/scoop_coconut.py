"""White ice cream under half a coconut."""

import numpy as np

from .kit.model import Model, Part
from .kit.paint import Finish, coat, gradient
from .kit.shapes import below, sphere
from .kit.space import Array, bearing, length, noise, ramp
from .scoop import scoop


def _half_coconut() -> Part:
    def fibres(p: Array) -> Array:
        return np.asarray(np.sin(bearing(p) * 26 + 2.5 * noise(p, 4)) * ramp(length(p), 0.52, 0.56))

    def paint(p: Array) -> Array:
        husk = coat("70381c", ("a86434", 0.7 * ramp(fibres(p), 0, 1)))
        flesh = gradient(length(p), {0.35: "d8e4f0", 0.39: "ffffff"})
        return coat(flesh, (husk, ramp(length(p), 0.475, 0.49)))

    cup = sphere(0.58).within(below(0.06), 0.04).without(sphere(0.35).at(0, 0.05, 0), 0.04)
    return Part(cup, paint, Finish(0.35), lambda p: 0.004 * fibres(p))


def sculpt() -> Model:
    emblem = [_half_coconut().placed((0.38, 0.66, 0.8), (36, 0, -26))]
    return scoop(("e4dce8", "fffaf2", "ffffff"), emblem, ink="3c2830")
