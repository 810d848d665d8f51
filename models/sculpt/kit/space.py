"""Points, rotations, curves and noise. Many points are a 3×N array, so `x, y, z = p` unpacks them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

Array = NDArray[Any]
Vector = Sequence[float] | Array
Scalars = Callable[[Array], Array]
"""Gives one number for each point."""

ORIGIN = (0.0, 0.0, 0.0)


def column(vector: Vector) -> Array:
    return np.asarray(vector, np.float32).reshape(-1, 1)


def dot(a: Array, b: Array) -> Array:
    return np.asarray((a * b).sum(axis=0))


def length(p: Array) -> Array:
    return np.asarray(np.sqrt(dot(p, p)))


def unit(p: Array) -> Array:
    return np.asarray(p / (length(p) + 1e-12))


def ramp(value: Array, start: float, end: float) -> Array:
    """Rise smoothly from 0 at `start` to 1 at `end`, whichever is larger."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def inside(distance: Array, softness: float = 0.008) -> Array:
    """1 where a distance is negative and 0 where it is positive."""
    return ramp(distance, softness, -softness)


def line(offset: Array, half_width: float, softness: float = 0.008) -> Array:
    """1 along the line on which `offset` is zero."""
    return inside(np.abs(offset) - half_width, softness)


def repeat(value: Array, period: float) -> Array:
    """The offset from the nearest multiple of `period`."""
    return np.asarray((value + period / 2) % period - period / 2)


def radius(p: Array) -> Array:
    """The distance from the Y axis."""
    return np.asarray(np.hypot(p[0], p[2]))


def bearing(p: Array) -> Array:
    """The angle round the Y axis, in radians: 0 faces the viewer, and positive is to the right."""
    return np.asarray(np.arctan2(p[0], p[2]))


def rotation(degrees: Vector) -> Array:
    """Turn about X, then Y, then Z."""
    return np.asarray(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix(), np.float32)


def to_local(at: Vector, turn: Vector, scale: float) -> Callable[[Array], Array]:
    """Map points into the frame of something that was scaled, turned and then moved."""
    inverse, offset = rotation(turn).T / np.float32(scale), column(at)
    return lambda p: inverse @ (p - offset)


def curve(*through: Vector, steps: int = 10) -> Array:
    """Rows of points on a smooth curve through the given ones."""
    spline = CubicSpline(np.linspace(0, 1, len(through)), np.asarray(through))
    return np.asarray(spline(np.linspace(0, 1, steps + 1)), np.float32)


@cache
def _noise_volume() -> Array:
    volume = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(64, 64, 64)), 1.6, mode="wrap")
    return np.asarray(volume / (2 * volume.std()), np.float32)


def noise(p: Array, frequency: float, seed: int = 0) -> Array:
    """Smooth noise, mostly between -1 and 1."""
    coordinates = p * frequency * 4 + 17 + 11.3 * seed
    return np.asarray(ndimage.map_coordinates(_noise_volume(), coordinates, order=1, mode="grid-wrap"))
