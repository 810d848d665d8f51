"""Flat figures in the XY plane, to paint with or to give depth to. They ignore Z."""

from collections.abc import Sequence

import numpy as np

from .shapes import Shape, ellipsoid, tube
from .space import Array, Vector, repeat


def _flat(shape: Shape) -> Shape:
    return shape.warped(lambda p: (p[0], p[1], np.zeros_like(p[0])))


def disc(size: float) -> Shape:
    return Shape(lambda p: np.hypot(p[0], p[1]) - size)


def oval(x: float, y: float) -> Shape:
    return _flat(ellipsoid(x, y, min(x, y)))


def stroke(path: Sequence[Vector] | Array, *radii: float) -> Shape:
    return _flat(tube([(point[0], point[1], 0) for point in path], *radii))


def around(figure: Shape, count: int) -> Shape:
    """Copies of a figure that lies along +Y, spread round the origin."""

    def fold(p: Array) -> tuple[Array, Array, Array]:
        angle, reach = repeat(np.arctan2(p[0], p[1]), 2 * np.pi / count), np.hypot(p[0], p[1])
        return reach * np.sin(angle), reach * np.cos(angle), p[2]

    return figure.warped(fold)


def blossom(size: float, petals: int = 5) -> Shape:
    return around(oval(size * 1.5 / petals, size * 0.42).at(0, size * 0.58, 0), petals)


def star(size: float, points: int = 5, plumpness: float = 0.36) -> Shape:
    return around(stroke([(0, 0), (0, size * 0.92)], size * plumpness, size * 0.08), points)


def heart(size: float) -> Shape:
    return stroke([(0, -0.8 * size), (0.45 * size, 0.3 * size)], 0.05 * size, 0.52 * size).mirrored()
