"""Banana leaf and the string that ties it."""

from collections.abc import Sequence

import numpy as np

from .kit.model import Part
from .kit.paint import SATIN, coat
from .kit.shapes import Shape, sphere, tube
from .kit.space import Array, Vector, curve, noise, ramp

INK = "08280c"


def ribs(across: Array) -> Array:
    """The leaf's fine parallel veins, from 0 to 1. `across` is a distance at right angles to them."""
    uneven = noise(np.stack([across, 0 * across, 0 * across]), 3)
    return ramp(np.cos(across * 52 + 2 * uneven), -0.2, 1)


def _twisted(shape: Shape) -> Part:
    def twist(p: Array) -> Array:
        return ramp(np.sin(p[0] * 44 + p[1] * 20), 0.3, 1)

    return Part(shape, lambda p: coat("fff6dc", ("dcb878", 0.55 * twist(p))), SATIN)


def string(path: Sequence[Vector] | Array, thickness: float) -> Part:
    return _twisted(tube(path, thickness))


def bow(thickness: float) -> list[Part]:
    """Faces the viewer, and is about 0.8 wide."""
    loop = curve((0, 0, 0), (0.17, 0.17, 0.02), (0.35, 0.16, 0.03), (0.3, -0.01, 0.03), (0, 0, 0), steps=14)
    end = curve((0, 0, 0), (0.1, -0.14, 0.03), (0.15, -0.32, 0.03), steps=4)
    shapes = tube(loop, thickness).mirrored(), tube(end, thickness).mirrored()
    return [*map(_twisted, shapes), _twisted(sphere(thickness * 2).at(0, 0, 0.04))]
