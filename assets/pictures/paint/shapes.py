"""Outlines and paths as arrays of (x, y). Y runs down, and angles are degrees clockwise from the right."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from PIL import Image, ImageDraw
from scipy.interpolate import CubicSpline

from .kit import Pixels

Shape: TypeAlias = Pixels
Point: TypeAlias = tuple[float, float]
# A string lists points as SVG does: "0,0 10,0 10,10".
Points: TypeAlias = str | Sequence[Point] | Shape


def points(listed: Points) -> Shape:
    if isinstance(listed, str):
        return np.array([pair.split(",") for pair in listed.split()], float)
    return np.asarray(listed, float)


@cache
def _spline_weights(knots: int, steps: int) -> Pixels:
    """How much each knot pulls on each step. Fitting a spline to every leaf anew would take minutes."""
    spline = CubicSpline(np.linspace(0, 1, knots), np.eye(knots), bc_type="natural")
    return np.asarray(spline(np.linspace(0, 1, steps)))


def curve(through: Points, steps: int = 48) -> Shape:
    """A smooth path through the points."""
    knots = points(through)
    return _spline_weights(len(knots), steps) @ knots


def loop(through: Points, steps: int = 96) -> Shape:
    """A smooth closed outline through the points."""
    knots = join(through, points(through)[:1])
    spline = CubicSpline(np.linspace(0, 1, len(knots)), knots, bc_type="periodic")
    return np.asarray(spline(np.linspace(0, 1, steps)))


def join(*parts: Points) -> Shape:
    return np.concatenate([points(part) for part in parts])


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return points([(left, top), (right, top), (right, bottom), (left, bottom)])


def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> Shape:
    return join(
        arc(left + radius, top + radius, radius, 180, 270),
        arc(right - radius, top + radius, radius, 270, 360),
        arc(right - radius, bottom - radius, radius, 0, 90),
        arc(left + radius, bottom - radius, radius, 90, 180),
    )


def archway(x: float, top: float, bottom: float, radius: float) -> Shape:
    return join(arc(x, top + radius, radius, 180, 360), [(x + radius, bottom), (x - radius, bottom)])


def arc(x: float, y: float, radius: float, start: float, end: float, squash: float = 1) -> Shape:
    angles = np.radians(np.linspace(start, end, 49))
    return np.column_stack([x + radius * np.cos(angles), y + radius * squash * np.sin(angles)])


def oval(x: float, y: float, radius: float, squash: float = 1) -> Shape:
    return arc(x, y, radius, 0, 360, squash)


def spiral(x: float, y: float, outer: float, inner: float, start: float, end: float) -> Shape:
    angles = np.radians(np.linspace(start, end, 96))
    radii = np.linspace(outer, inner, 96)
    return np.column_stack([x + radii * np.cos(angles), y + radii * np.sin(angles)])


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> Shape:
    angles = np.arange(2 * tips) * np.pi / tips
    radii = np.tile([outer, inner], tips)
    return np.column_stack([x + radii * np.sin(angles), y - radii * np.cos(angles)])


def sag(start: Point, end: Point, drop: float, steps: int = 48) -> Shape:
    """A rope hung between two points; a negative drop makes an arch."""
    along = np.linspace(0, 1, steps)
    rope = np.linspace(start, end, steps)
    rope[:, 1] += 4 * drop * along * (1 - along)
    return rope


def ribbon(path: Shape, widths: Sequence[float]) -> Shape:
    """The outline of a brush stroke whose width passes smoothly through `widths`."""
    tangent = np.gradient(path, axis=0)
    normal = tangent[:, ::-1] * (1, -1) / (np.linalg.norm(tangent, axis=1, keepdims=True) + 1e-9)
    width = _spline_weights(len(widths), len(path)) @ np.asarray(widths)
    offset = normal * np.maximum(width, 0)[:, None] / 2
    return join(path + offset, (path - offset)[::-1])


_LEAF = ribbon(curve("0,0 1,0", 12), [0, 1, 0.75, 0])


def blade(root: Point, angle: float, length: float, width: float, droop: float = 0) -> Shape:
    """A pointed leaf, whose tip sinks by `droop` times its length."""
    outline = turn(_LEAF * (length, width), angle) + root
    outline[:, 1] += droop * length * _LEAF[:, 0] ** 2
    return outline


def turn(shape: Points, angle: float, about: Point = (0, 0)) -> Shape:
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    return np.asarray((points(shape) - about) @ np.array([[cos, sin], [-sin, cos]]) + about)


def mirror(shape: Points, x: float = 0) -> Shape:
    """Flip left to right about `x`."""
    return np.asarray(points(shape) * (-1, 1) + (2 * x, 0))


def symmetric(half: Points, x: float = 0) -> Shape:
    """Complete one side of an outline with its mirror image."""
    return join(half, mirror(half, x)[::-1])


def coverage(shape: Shape, width: int, height: int, samples: int) -> Pixels:
    """How much of each pixel the outline covers, from `samples` squared looks at it."""
    image = Image.new("L", (width * samples, height * samples))
    ImageDraw.Draw(image).polygon((shape * samples).ravel().tolist(), fill=255)
    return np.asarray(image.reduce(samples), np.float32) / 255
