"""Cây đào: a potted peach tree in blossom, hung with red envelopes."""

import numpy as np

from .kit.figures import blossom, disc
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import GLAZE, SATIN, WET, coat, gradient
from .kit.shapes import box, cylinder, ellipsoid, ring, slab, tube, union
from .kit.space import Array, curve, inside, line, noise, ramp, repeat
from .trim import gilded

BOUGHS = (((0, 0.66, -0.06), 0.5), ((-0.56, 0.42, 0), 0.38), ((0.56, 0.46, 0), 0.38))
FLOWERS = (
    # x, y, z, size
    (0, 0.62, 0.3, 0.22),
    (-0.3, 0.8, 0.16, 0.18),
    (0.1, 0.88, 0.1, 0.15),
    (0.36, 0.76, 0.18, 0.18),
    (-0.42, 0.46, 0.3, 0.2),
    (-0.76, 0.5, 0.16, 0.18),
    (0.42, 0.42, 0.3, 0.18),
    (0.76, 0.54, 0.17, 0.19),
)


def _pot() -> list[Part]:
    def paint(p: Array) -> Array:
        jade = gradient(p[1], {-0.2: "088884", 0.15: "28c4b0"})
        return coat(jade, ("ffe070", inside(blossom(0.11).at(0, -0.03, 0)(p))))

    parts = [
        Part(cylinder(0.41, 0.19, 0.09, flare=0.35), paint, GLAZE),
        gilded(ring(0.46, 0.055).at(0, 0.18, 0)),
        gilded(cylinder(0.34, 0.04, 0.03).at(0, -0.21, 0)),
        Part(ellipsoid(0.42, 0.08, 0.42).at(0, 0.18, 0), "4c8428"),
    ]
    return place(pose(parts, tilt=14), (0, -0.68, 0))


def _trunk() -> Part:
    def bark(p: Array) -> Array:
        return noise(p * [[1.6], [0.4], [1]], 7)

    limbs = [
        tube(curve((0, -0.54, 0), (0.1, -0.26, 0.04), (-0.05, 0.04, 0.04), (0, 0.5, 0)), 0.16, 0.11, 0.08),
        tube(curve((-0.03, 0, 0.02), (-0.26, 0.12, 0.02), (-0.52, 0.36, 0), steps=5), 0.075, 0.055),
        tube(curve((-0.03, 0.08, 0.02), (0.26, 0.18, 0.02), (0.52, 0.4, 0), steps=5), 0.075, 0.055),
    ]
    return Part(union(limbs, 0.05), lambda p: coat("b06c38", ("6c3418", ramp(bark(p), 0, 1))), SATIN)


def _bough(size: float) -> Part:
    """A mass of blossom, with small flowers painted on it in staggered rows."""

    def spot(p: Array) -> Array:
        x, y, z = p + 0.025 * noise(p, 2)
        return np.stack([repeat(x + 0.1 * np.round(y / 0.18), 0.2), repeat(y, 0.18), z])

    def petals(p: Array) -> Array:
        return inside(blossom(0.095).grown(0.008)(spot(p)), 0.012)

    def paint(p: Array) -> Array:
        return coat("e8488c", ("ffa0c8", petals(p)), ("ffe070", inside(disc(0.02)(spot(p)))))

    shape = ellipsoid(size, size * 0.66, 0.26).raised(lambda p: 0.03 * noise(p, 3))
    return Part(shape, paint, SATIN, lambda p: 0.006 * petals(p))


def _flower(size: float) -> Part:
    def paint(p: Array) -> Array:
        pink = gradient(np.hypot(p[0], p[1]) / size, {0.2: "f84890", 0.5: "ffb8d4", 0.9: "fff0f6"})
        return coat(pink, ("ffdc38", inside(disc(size * 0.18)(p))))

    petals = blossom(size).grown(size * 0.05).joined(disc(size * 0.4))
    return Part(slab(petals, 0.035, 0.03), paint, SATIN)


def _envelope() -> list[Part]:
    """Hangs from the origin."""

    def paint(p: Array) -> Array:
        flap = line(p[1] - 0.06 - 0.6 * np.abs(p[0]), 0.014)
        return coat("f42020", ("ffd848", flap + inside(disc(0.075).at(0, 0.04, 0)(p))))

    packet = Part(box(0.185, 0.26, 0.045, 0.035), paint, WET).placed((0, -0.42, 0))
    return [packet, Part(tube([(0, 0, 0), (0, -0.2, 0)], 0.028), "ffd848", WET)]


def sculpt() -> Model:
    parts = [*_pot(), _trunk(), *(_bough(size).placed(at) for at, size in BOUGHS)]
    parts += [_flower(size).placed((x, y, z), (30 - 60 * y, 22 * x, 200 * x)) for x, y, z, size in FLOWERS]
    parts += place(_envelope(), (-0.62, 0.28, 0.14), (0, 0, -10), 1.1)
    parts += place(_envelope(), (0.6, 0.3, 0.14), (0, 0, 10), 1.1)
    return Model([Piece(parts, triangles=2800, lossy=True)], ink="380c20")
