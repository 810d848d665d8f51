"""Solids, as signed distances: negative inside, positive outside."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np

from .space import ORIGIN, Array, Scalars, Vector, column, length, radius, to_local


def smooth_min(a: Array, b: Array, fillet: float) -> Array:
    overlap = np.maximum(fillet - np.abs(a - b), 0) / fillet
    return np.asarray(np.minimum(a, b) - overlap * overlap * fillet / 4)


def smooth_max(a: Array, b: Array, fillet: float) -> Array:
    return -smooth_min(-a, -b, fillet)


@dataclass(frozen=True)
class Shape:
    distance: Scalars

    def __call__(self, p: Array) -> Array:
        return self.distance(p)

    def placed(self, at: Vector = ORIGIN, turn: Vector = ORIGIN, scale: float = 1) -> Shape:
        local = to_local(at, turn, scale)
        return Shape(lambda p: self(local(p)) * scale)

    def at(self, x: float, y: float, z: float) -> Shape:
        offset = column((x, y, z))
        return Shape(lambda p: self(p - offset))

    def stretched(self, x: float, y: float, z: float) -> Shape:
        factors = column((x, y, z))
        return Shape(lambda p: self(p / factors) * min(x, y, z))

    def warped(self, warp: Callable[[Array], Sequence[Array] | Array]) -> Shape:
        return Shape(lambda p: self(np.asarray(warp(p))))

    def mirrored(self, axis: int = 0) -> Shape:
        """The positive half, and its reflection."""
        return self.warped(lambda p: [np.abs(row) if i == axis else row for i, row in enumerate(p)])

    def raised(self, height: Scalars) -> Shape:
        return Shape(lambda p: self(p) - height(p))

    def grown(self, margin: float) -> Shape:
        return Shape(lambda p: self(p) - margin)

    def shell(self, half_thickness: float) -> Shape:
        return Shape(lambda p: np.abs(self(p)) - half_thickness)

    def joined(self, other: Scalars, fillet: float = 0.02) -> Shape:
        return Shape(lambda p: smooth_min(self(p), other(p), fillet))

    def within(self, other: Scalars, fillet: float = 0.02) -> Shape:
        return Shape(lambda p: smooth_max(self(p), other(p), fillet))

    def without(self, other: Scalars, fillet: float = 0.02) -> Shape:
        return Shape(lambda p: smooth_max(self(p), -other(p), fillet))


def union(shapes: Iterable[Shape], fillet: float = 0.005) -> Shape:
    return reduce(lambda a, b: a.joined(b, fillet), shapes)


def sphere(size: float) -> Shape:
    return Shape(lambda p: length(p) - size)


def ellipsoid(x: float, y: float, z: float) -> Shape:
    radii = column((x, y, z))

    def distance(p: Array) -> Array:
        reach = length(p / radii) + 1e-6
        return np.asarray(reach * (reach - 1) / (length(p / radii**2) + 1e-6 / min(x, y, z)))

    return Shape(distance)


def _rounded_corner(beyond: Array, rounding: float) -> Array:
    beyond = beyond + rounding
    return np.asarray(length(np.maximum(beyond, 0)) + np.minimum(beyond.max(axis=0), 0) - rounding)


def box(x: float, y: float, z: float, rounding: float) -> Shape:
    """Sizes are measured from the centre."""
    return Shape(lambda p: _rounded_corner(np.abs(p) - column((x, y, z)), rounding))


def cylinder(size: float, half_height: float, rounding: float, flare: float = 0) -> Shape:
    """Upright. Its radius grows by `flare` for each unit of height."""
    return Shape(
        lambda p: _rounded_corner(
            np.stack([radius(p) - size - flare * p[1], np.abs(p[1]) - half_height]), rounding
        )
    )


def ring(size: float, thickness: float) -> Shape:
    """A torus lying flat."""
    return Shape(lambda p: np.hypot(radius(p) - size, p[1]) - thickness)


def tube(path: Sequence[Vector] | Array, *radii: float) -> Shape:
    """A round stroke along a path. The radii are spread evenly from end to end."""
    points = [column(point) for point in path]
    sizes = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(radii)), radii).tolist()

    def distance(p: Array) -> Array:
        nearest = np.full(p.shape[1], np.inf, np.float32)
        for (start, first), (end, last) in pairwise(zip(points, sizes, strict=True)):
            span, offset = end - start, p - start
            t = np.clip(span[:, 0] @ offset / (span**2).sum(), 0, 1)
            nearest = np.minimum(nearest, length(offset - span * t) - first - (last - first) * t)
        return nearest

    return Shape(distance)


def slab(outline: Scalars, half_depth: float, rounding: float) -> Shape:
    """A flat figure (see `figures`) that faces the viewer, given depth."""
    return Shape(lambda p: _rounded_corner(np.stack([outline(p), np.abs(p[2]) - half_depth]), rounding))


def below(height: float) -> Shape:
    return Shape(lambda p: p[1] - height)


def above(height: float) -> Shape:
    return Shape(lambda p: height - p[1])
