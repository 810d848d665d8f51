"""Hoa sen: a pink lotus in bloom on its pad."""

import numpy as np

from .kit.figures import around, disc
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import GLAZE, SATIN, Finish, coat, gradient
from .kit.shapes import Shape, cylinder, ellipsoid, slab, sphere, tube
from .kit.space import Array, bearing, inside, line, radius, ramp, repeat

WHORLS = (
    # petals, phase, lean from upright (degrees), length, half width
    (8, 0.5, 76, 1.12, 0.3),
    (8, 0.0, 56, 1.1, 0.31),
    (6, 0.5, 34, 1.02, 0.3),
)


def _petal(size: float, width: float) -> Part:
    """Grows up from the origin, cupped towards the back."""

    def breadth(p: Array) -> Array:
        return np.asarray(width * np.abs(np.sin(np.pi * np.clip(p[1] / size, 0, 1) ** 1.25)) ** 0.8)

    def edge(p: Array) -> Array:
        return np.asarray(
            np.maximum((np.abs(p[0]) - breadth(p) - 0.015) * 0.7, np.abs(p[1] - size / 2) - size / 2)
        )

    def cupped(p: Array) -> tuple[Array, Array, Array]:
        x, y, z = p
        along = np.clip(y / size, 0, 1)
        return x, y, z + 1.25 * np.minimum(x * x, 0.2) - 0.85 * size * along * (1 - along)

    def veins(p: Array) -> Array:
        return ramp(np.cos(p[0] / (breadth(p) + 0.03) * 16), 0.4, 1)

    def paint(p: Array) -> Array:
        blush = gradient(p[1] / size, {0.1: "fff4d0", 0.4: "ffeaf0", 0.72: "ffa8cc", 1.0: "ff4c98"})
        return coat(blush, ("f0589c", 0.22 * veins(p)), ("ffe8f2", 0.6 * ramp(edge(p), -0.03, -0.005)))

    return Part(slab(edge, 0.028, 0.025).warped(cupped), paint, SATIN, lambda p: -0.001 * veins(p))


def _heart() -> list[Part]:
    seeds = around(disc(0.036).at(0, 0.14, 0), 7).joined(disc(0.04))

    def seeded(p: Array) -> Array:
        return np.asarray(inside(seeds(p[[0, 2, 1]])) * (p[1] > 0.08))

    pod = Part(
        cylinder(0.2, 0.14, 0.05, flare=0.35),
        lambda p: coat("e8e048", ("88a020", seeded(p))),
        GLAZE,
        lambda p: 0.01 * seeded(p),
    )
    stamen = Part(
        tube([(0, 0.2, 0.14), (0, 0.52, 0.32)], 0.022).joined(sphere(0.04).at(0, 0.54, 0.33)), "ffc018", GLAZE
    )
    return [pod.placed((0, 0.5, 0)), *(stamen.placed(turn=(0, angle, 0)) for angle in range(0, 360, 20))]


def _pad() -> Part:
    def veins(p: Array) -> Array:
        return line(repeat(bearing(p), np.pi / 9) * radius(p), 0.005, 0.012)

    def rippled(p: Array) -> tuple[Array, Array, Array]:
        return p[0], p[1] - ramp(radius(p), 0.8, 1.5) * (0.09 + 0.02 * np.sin(bearing(p) * 9)), p[2]

    def paint(p: Array) -> Array:
        green = gradient(radius(p), {0.5: "0c6838", 1.1: "28a450", 1.27: "48bc58", 1.33: "a0dc68"})
        return coat(green, ("a0e080", 0.55 * veins(p)))

    notch = Shape(lambda p: (np.abs(bearing(p) - 0.55) - 0.2) * radius(p) + 0.14)
    pad = cylinder(1.36, 0.04, 0.035).warped(rippled).without(notch, 0.05)
    return Part(pad, paint, Finish(0.75), lambda p: -0.004 * veins(p))


def sculpt() -> Model:
    parts = [_pad().placed((0, -0.22, 0)), *_heart(), Part(ellipsoid(0.3, 0.25, 0.3), "fff0c0")]
    for count, phase, lean, size, width in WHORLS:
        petal = _petal(size, width).placed((0, 0.02, 0.06), (lean, 0, 0))
        parts += [petal.placed(turn=(0, (index + phase) * 360 / count, 0)) for index in range(count)]
    dew = Part(ellipsoid(0.07, 0.05, 0.07), "a8f0d0", Finish(1, metal=0.9))
    parts += [*place([dew], (-0.5, -0.13, 1.06)), *place([dew], (-0.32, -0.13, 1.17), scale=0.6)]
    return Model(
        [Piece(pose(parts, tilt=36), triangles=7000, map_size=512)],
        ink="3c1030",
        outline_width=0.007,
        voxel=0.011,
    )
