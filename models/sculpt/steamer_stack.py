"""Bamboo steamers. The stacks share a frame and a footing, so one that loses a layer stays where it is."""

import numpy as np

from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import SATIN, WET, Finish, coat, gradient
from .kit.shapes import above, box, cylinder, ellipsoid, ring
from .kit.space import Array, bearing, line, noise, radius, ramp, repeat

INK = "381804"
RADIUS = 0.92
TILT = 17
FOOT = -0.72
LAYER_HEIGHTS = {1: 0.64, 2: 0.5, 3: 0.425}
GAP = 0.13
"""The dark band above each layer. It is wide enough to count at the smallest tile size."""


def _grain(p: Array) -> Array:
    return noise(p * [[0.12], [2.2], [0.12]], 6)


def _layer(height: float) -> list[Part]:
    """Stands on the origin."""
    half = (height - GAP) / 2

    def paint(p: Array) -> Array:
        bamboo = gradient(p[1] / half, {-1: "e0a450", -0.3: "f8d488", 0.8: "ffe8b0"})
        return coat(bamboo, ("c88838", 0.4 * ramp(_grain(p), 0.1, 0.9)))

    def lashing(p: Array) -> Array:
        return coat("d8341c", ("801408", line(repeat(p[0] + 0.04, 0.08), 0.004)))

    wall = cylinder(RADIUS - 0.015, half, 0.05)
    hoops = ring(RADIUS - 0.035, 0.045).at(0, half - 0.04, 0).mirrored(1)
    parts = [
        Part(wall, paint, Finish(0.65), lambda p: 0.0012 * _grain(p)),
        Part(hoops, paint, Finish(0.7)),
        Part(box(0.12, half - 0.02, 0.06, 0.035).at(0, 0, RADIUS - 0.02), lashing, WET),
        Part(cylinder(RADIUS - 0.09, GAP, 0.02).at(0, half, 0), "74401c", Finish(0.2)),
    ]
    return place(parts, (0, half, 0))


def lid() -> list[Part]:
    """Its rim is thin and darker than the layers, so that it is not counted as one."""

    def weave(p: Array) -> tuple[Array, Array]:
        """Which way the top strip runs in a twill, and how high it arches."""
        u, v = (p[0] + p[2]) / 0.2, (p[0] - p[2]) / 0.2
        crosswise = (np.floor(u) + np.floor(v)) % 4 < 2
        return crosswise, np.abs(np.sin(np.pi * np.where(crosswise, u, v))) ** 0.5

    def paint(p: Array) -> Array:
        crosswise, arch = weave(p)
        return coat("dca450", ("fce0a0", crosswise), ("8c4c18", 0.85 * ramp(arch, 0.7, 0.2)))

    def bound(p: Array) -> Array:
        return coat("d8943c", ("8c4414", line(repeat(bearing(p), np.pi / 8) * radius(p), 0.022)))

    dome = ellipsoid(RADIUS - 0.08, 0.24, RADIUS - 0.08).within(above(-0.03))
    rim = cylinder(RADIUS + 0.01, 0.07, 0.045).without(cylinder(RADIUS - 0.12, 0.2, 0.01), 0.04)
    return [
        Part(dome, paint, SATIN, lambda p: 0.005 * weave(p)[1]),
        Part(rim.at(0, 0.02, 0), bound, Finish(0.7)),
        Part(ring(0.16, 0.052).placed((0, 0.25, 0), (90, 0, 0)), "d8341c", WET),
    ]


def stack(layers: int) -> Model:
    height = LAYER_HEIGHTS[layers]
    parts = [part for index in range(layers) for part in place(_layer(height), (0, index * height, 0))]
    parts += place(lid(), (0, layers * height - 0.02, 0))
    posed = place(pose(parts, tilt=TILT), (0, FOOT + 0.02, 0))
    return Model([Piece(posed, triangles=2100, lossy=True)], ink=INK, frame=2)
