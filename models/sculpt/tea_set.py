"""A blue-and-white teapot and a cup of green tea, on a round bamboo tray."""

import numpy as np

from .kit.figures import blossom, disc, oval
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import GLAZE, SATIN, coat, gradient
from .kit.shapes import below, cylinder, ellipsoid, ring, sphere, tube
from .kit.space import Array, bearing, curve, inside, line, radius, ramp, repeat
from .trim import gilded

CHINA = "fcfcff"
COBALT = "2058d8"


def _tray() -> list[Part]:
    def strips(p: Array) -> Array:
        """Woven over and under, in squares."""
        u, v = (p[0] + p[2]) * 13, (p[0] - p[2]) * 13
        return np.asarray(np.where(np.sin(u) * np.sin(v) > 0, np.abs(np.sin(u)), 0.6 * np.abs(np.sin(v))))

    def bindings(p: Array) -> Array:
        return line(repeat(bearing(p), np.pi / 7), 0.04)

    return [
        Part(
            ellipsoid(1.2, 0.09, 1.2).at(0, -0.06, 0),
            lambda p: gradient(strips(p), {0: "a86424", 0.5: "e0a850", 1: "f8d488"}),
            SATIN,
            lambda p: 0.006 * strips(p),
        ),
        Part(
            ring(1.17, 0.085).at(0, 0.04, 0),
            lambda p: coat("e8b058", ("b03820", bindings(p))),
            SATIN,
            lambda p: 0.01 * bindings(p),
        ),
    ]


def _pot() -> list[Part]:
    sprays = (
        oval(0.13, 0.05)
        .placed((0.36, 0.05, 0), (0, 0, 25))
        .joined(oval(0.11, 0.045).placed((0.33, -0.09, 0), (0, 0, -25)))
    )
    motif = blossom(0.23).without(disc(0.05)).joined(sprays.mirrored(), 0.005)

    def paint(p: Array) -> Array:
        upright = np.stack([p[0], p[1] - 0.62, p[2]])
        scallops = p[1] - 0.93 + 0.05 * np.abs(np.sin(bearing(p) * 7))
        return coat(
            CHINA, (COBALT, inside(motif(upright)) * (p[2] > 0) + inside(-scallops) + line(p[1] - 0.28, 0.02))
        )

    belly = ellipsoid(0.66, 0.54, 0.66).at(0, 0.53, 0).joined(cylinder(0.36, 0.05, 0.02).at(0, 0.05, 0))
    spout = tube(
        curve((0.55, 0.42, 0), (0.82, 0.56, 0), (0.92, 0.84, 0), (1.08, 1.02, 0)), 0.18, 0.115, 0.085
    )
    handle = tube(curve((-0.5, 0.86, 0), (-0.88, 0.98, 0), (-1.0, 0.62, 0), (-0.58, 0.32, 0), steps=12), 0.07)
    return [
        Part(belly, paint, GLAZE),
        Part(spout, lambda p: coat(CHINA, (COBALT, ramp(p[0] + p[1], 2.0, 2.02))), GLAZE),
        Part(handle, COBALT, GLAZE),
        gilded(ring(0.33, 0.035).at(0, 1.02, 0)),
        Part(ellipsoid(0.32, 0.16, 0.32).at(0, 1.04, 0), CHINA, GLAZE),
        gilded(sphere(0.1).at(0, 1.26, 0)),
    ]


def _cup() -> list[Part]:
    bowl = (
        ellipsoid(0.33, 0.42, 0.33)
        .at(0, 0.4, 0)
        .within(below(0.4))
        .without(cylinder(0.26, 0.1, 0.03).at(0, 0.42, 0))
    )
    return [
        Part(bowl, lambda p: coat(CHINA, (COBALT, line(p[1] - 0.27, 0.03))), GLAZE),
        Part(
            ellipsoid(0.28, 0.04, 0.28).at(0, 0.32, 0),
            lambda p: gradient(radius(p), {0: "c8d840", 0.27: "88b020"}),
            GLAZE,
        ),
        gilded(ring(0.3, 0.034).at(0, 0.4, 0)),
    ]


def sculpt() -> Model:
    parts = [*_tray(), *place(_pot(), (-0.14, 0, -0.2), scale=1.06), *place(_cup(), (0.52, 0, 0.66))]
    posed = pose(place(parts, (0, -0.4, 0)), tilt=27)
    body = Piece(posed, triangles=4200, map_size=512, lossy=True)
    return Model([body], ink="302028", outline_width=0.01, voxel=0.013)
