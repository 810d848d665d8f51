"""A Hội An silk lantern. The silk is grey, for the game to tint."""

import numpy as np

from .kit.figures import blossom, disc
from .kit.model import Model, Part, Piece
from .kit.paint import LACQUER, Finish, coat, gradient
from .kit.shapes import cylinder, ellipsoid, ring, sphere, tube
from .kit.space import Array, bearing, inside, line, radius, ramp, repeat
from .trim import gilded

PANELS = 12
PANEL = 2 * np.pi / PANELS


def _silk() -> Part:
    def across(p: Array) -> Array:
        """The distance from the middle of the nearest panel."""
        return np.asarray(repeat(bearing(p), PANEL) * radius(p))

    def to_rib(p: Array) -> Array:
        return np.asarray(PANEL / 2 * radius(p) - np.abs(across(p)))

    def paint(p: Array) -> Array:
        flat = np.stack([across(p), p[1] - 0.08, p[2]])
        dots = disc(0.028).at(0, 0.22, 0).joined(disc(0.018).at(0, 0.32, 0)).mirrored(1)
        motif = inside(blossom(0.135).without(disc(0.03), 0.005)(flat)) + inside(dots(flat))
        cloth = gradient(p[1], {-0.8: "b8b8b8", -0.2: "e4e4e4", 0.3: "e8e8e8", 0.75: "c0c0c0"})
        return coat(
            cloth,
            ("ffffff", motif),
            ("909090", 0.5 * ramp(to_rib(p), 0.09, 0)),
            ("646464", 0.8 * line(to_rib(p), 0.009)),
        )

    def taper(p: Array) -> tuple[Array, Array, Array]:
        pinch = 1 + 0.3 * ramp(p[1], 0.35, -0.9)
        return p[0] * pinch, p[1], p[2] * pinch

    globe = ellipsoid(0.86, 0.76, 0.86).warped(taper)
    billowed = globe.raised(lambda p: 0.03 * radius(p) * np.cos(repeat(bearing(p), PANEL) * PANELS / 2))
    return Part(billowed, paint, Finish(0.4), lambda p: 0.006 * line(to_rib(p), 0.006, 0.014))


def _collar(size: float, height: float) -> list[Part]:
    def paint(p: Array) -> Array:
        studs = disc(0.022)(np.stack([repeat(bearing(p), PANEL) * size, p[1] - height, p[2]]))
        return coat("b8141c", ("ffd860", inside(studs)))

    rims = [gilded(ring(size, 0.036).at(0, height + side * 0.07, 0)) for side in (-1, 1)]
    return [Part(cylinder(size, 0.09, 0.02).at(0, height, 0), paint, LACQUER), *rims]


def _tassel() -> list[Part]:
    def threads(p: Array) -> Array:
        return np.asarray(np.sin(bearing(p) * 14))

    def paint(p: Array) -> Array:
        return coat(
            gradient(p[1], {-1.5: "ff4028", -1.1: "d0141c"}), ("900c14", 0.5 * ramp(threads(p), 0, -1))
        )

    skirt = cylinder(0.125, 0.2, 0.04, flare=-0.2).at(0, -1.34, 0).joined(sphere(0.095).at(0, -1.1, 0))
    return [
        Part(tube([(0, -0.8, 0), (0, -1.05, 0)], 0.03), "d0141c"),
        gilded(sphere(0.07).at(0, -0.95, 0)),
        gilded(ring(0.085, 0.028).at(0, -1.17, 0)),
        Part(skirt, paint, Finish(0.5), lambda p: 0.004 * threads(p)),
    ]


def sculpt() -> Model:
    fittings = [
        *_collar(0.32, 0.77),
        *_collar(0.23, -0.76),
        gilded(ellipsoid(0.26, 0.1, 0.26).at(0, 0.86, 0)),
        gilded(ring(0.1, 0.034).placed((0, 1.04, 0), (90, 0, 0))),
        *_tassel(),
    ]
    pieces = [Piece(fittings, triangles=1500), Piece([_silk()], "silk", triangles=1400, tinted=True)]
    return Model(pieces, ink="300810", outline_width=0.008, voxel=0.013)
