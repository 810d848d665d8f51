"""Ingredients that several dishes share. Each faces the viewer."""

import numpy as np

from .kit.figures import around, disc, oval
from .kit.model import Part
from .kit.paint import WET, Finish, coat, gradient
from .kit.shapes import Shape, ring, slab, tube, union
from .kit.space import Array, curve, inside, line, ramp, repeat

HERB = ("14702a", "4cbc38", "b4ec78")


def leaf(size: float, width: float, greens: tuple[str, str, str] = HERB, widest: float = 0.42) -> Part:
    """Grows up from the origin. `greens` are its base, tip and veins; `widest` is a share of its length."""
    base, tip, vein = greens
    skew = np.log(0.5) / np.log(widest)

    def edge(p: Array) -> Array:
        breadth = width * np.abs(np.sin(np.pi * np.clip(p[1] / size, 0, 1) ** skew)) ** 0.85
        return np.asarray(
            np.maximum((np.abs(p[0]) - breadth - 0.012) * 0.8, np.abs(p[1] - size / 2) - size / 2)
        )

    def fold(p: Array) -> tuple[Array, Array, Array]:
        x, y, z = p
        return x, y, z - 0.3 * np.hypot(x, 0.02) + 0.4 * size * np.clip(y / size - 0.4, -1, 1) ** 2

    def veins(p: Array) -> Array:
        side = line(repeat(p[1] - 1.1 * np.abs(p[0]), size / 5), 0.002, 0.012)
        midrib = line(p[0], 0.008, 0.01) * ramp(p[1], size, size * 0.6)
        return np.asarray(np.maximum(midrib, 0.35 * side))

    def paint(p: Array) -> Array:
        green = coat(base, (tip, 0.75 * ramp(p[1], 0, size) + 0.25 * inside(p[0])))
        return coat(green, (vein, 0.3 * ramp(edge(p), -0.035, 0)), (vein, 0.75 * veins(p)))

    return Part(
        slab(edge, 0.032, 0.028).warped(fold),
        paint,
        Finish(0.42),
        lambda p: -0.002 * veins(p) - 0.02 * ramp(edge(p), -0.13, 0.04),
    )


def coriander(size: float) -> Part:
    """A three-lobed leaf that grows up from the origin."""
    lobe = union(
        [oval(0.2, 0.42).at(0, 0.55, 0), oval(0.13, 0.24).placed((0.2, 0.6, 0), (0, 0, -35)).mirrored()]
    )
    outline = union([lobe.placed(turn=(0, 0, angle)) for angle in (-62, 0, 62)]).joined(
        disc(0.3).at(0, 0.1, 0)
    )

    def paint(p: Array) -> Array:
        reach = np.hypot(p[0], p[1])
        ribs = line(repeat(np.arctan2(p[0], p[1]), np.radians(62)) * reach, 0.02, 0.03) * ramp(
            reach, 0.9, 0.5
        )
        return coat(gradient(reach, {0: HERB[0], 0.9: HERB[1]}), (HERB[2], 0.7 * ribs))

    return Part(slab(outline, 0.035 / size, 0.03 / size), paint, Finish(0.6)).placed(scale=size)


def chilli(size: float = 0.085) -> Part:
    """A slice, with its seeds."""
    seeds = around(disc(size * 0.2).at(0, size * 0.3, 0), 3)
    slice_ = ring(size, 0.036).placed(turn=(90, 0, 0)).joined(slab(disc(size), 0.016, 0.01))

    def paint(p: Array) -> Array:
        return coat("ee1c1c", ("ff7a30", inside(disc(size - 0.026)(p))), ("ffeeb0", inside(seeds(p))))

    return Part(slice_, paint, WET)


def spring_onion() -> Part:
    return Part(ring(0.045, 0.028).stretched(1, 1.3, 1).placed(turn=(90, 0, 0)), "4cc030", WET)


def shrimp_shape() -> Shape:
    """An arch about 0.6 wide: the thick end at the left, the tail at the right."""
    body = curve((-0.2, -0.03, 0), (-0.11, 0.1, 0), (0.05, 0.13, 0), (0.19, 0.05, 0), (0.21, -0.08, 0))
    fins = [tube([(0.21, -0.08, 0), fin], 0.025, 0.042) for fin in ((0.1, -0.15, 0), (0.21, -0.2, 0))]
    return union([tube(body, 0.088, 0.1, 0.075, 0.036), *fins], 0.015)


def shrimp_joints(p: Array) -> Array:
    return ramp(np.cos(np.arctan2(p[0], p[1] + 0.14) * 12 + 3), 0.45, 1) * ramp(p[1], -0.08, -0.02)


def shrimp_colour(p: Array) -> Array:
    flesh = gradient(
        np.hypot(p[0], p[1] + 0.08), {0.1: "ffe8d4", 0.17: "ffa068", 0.23: "ff6428", 0.3: "f4441c"}
    )
    tail = ramp(p[1], -0.06, -0.1) * (p[0] > 0)
    return coat(flesh, ("ffe8d8", 0.7 * shrimp_joints(p)), ("f0381c", tail))


def shrimp() -> Part:
    return Part(shrimp_shape(), shrimp_colour, WET, lambda p: -0.006 * shrimp_joints(p))
