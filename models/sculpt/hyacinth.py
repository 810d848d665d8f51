"""Lục bình: a floating clump of water hyacinth, with round leaves on swollen stalks and a violet spike."""

import numpy as np

from .kit.figures import around, oval, stroke
from .kit.model import Model, Part, Piece, place
from .kit.paint import GLAZE, SATIN, coat, gradient
from .kit.shapes import ellipsoid, slab, tube
from .kit.space import Array, inside, line, ramp

INK = "081c2c"
GREENS = ("0c8048", "34bc5c", "b4f4a0")


def _leaf(size: float) -> Part:
    """Shaped like a spade and folded along its middle, with its stalk's end below the origin."""
    deep, bright, pale = GREENS
    outline = oval(0.72, 0.8).at(0.3, -0.1, 0).mirrored().joined(stroke([(0, 0), (0, 1)], 0.75, 0.08), 0.15)

    def veins(p: Array) -> Array:
        spread = p[0] / np.sqrt(np.maximum(1.2 - p[1] ** 2, 0.05))
        return ramp(np.cos(spread * 15), 0.6, 1)

    def paint(p: Array) -> Array:
        green = gradient(p[1], {-0.9: deep, 0.5: bright})
        light = 0.2 * veins(p) + 0.6 * line(p[0], 0.03, 0.03) + 0.7 * ramp(outline(p), -0.16, -0.04)
        return coat(green, (pale, light))

    def folded(p: Array) -> tuple[Array, Array, Array]:
        x, y = np.clip(p[:2], -1.3, 1.3)
        return p[0], p[1], p[2] - 0.45 * np.hypot(x, 0.08) + 0.35 * x * x + 0.22 * y * y

    return Part(slab(outline, 0.05 / size, 0.045 / size).warped(folded), paint, GLAZE).placed(scale=size)


def stalk(reach: float, girth: float) -> Part:
    """Grows up from the origin. Its swelling keeps the plant afloat."""
    shape = tube([(0, 0, 0), (0, reach, 0)], 0.06).joined(
        ellipsoid(girth, reach * 0.36, girth).at(0, reach * 0.42, 0), 0.08
    )
    return Part(shape, lambda p: gradient(p[1] / reach, {0: "3c9c48", 0.45: "a4e468", 1: "40b860"}), GLAZE)


def _flower() -> list[Part]:
    """Six petals. The top one has a blue blotch with a yellow eye."""
    outline = around(oval(0.1, 0.16).at(0, 0.15, 0), 6)

    def paint(p: Array) -> Array:
        reach = np.hypot(p[0], p[1])
        return coat(
            gradient(reach, {0.03: "7c34e0", 0.11: "c490ff", 0.27: "f4e4ff"}),
            ("8c4ce8", 0.6 * line(np.sin(3 * np.arctan2(p[0], p[1]) + np.pi / 2) * reach, 0.012, 0.02)),
            ("4834e0", inside(oval(0.065, 0.1).at(0, 0.15, 0)(p), 0.02)),
            ("ffe030", inside(oval(0.03, 0.048).at(0, 0.15, 0)(p))),
        )

    def cupped(p: Array) -> tuple[Array, Array, Array]:
        return p[0], p[1], p[2] - 0.22 * np.hypot(p[0], p[1])

    return [Part(slab(outline, 0.035, 0.03).warped(cupped), paint, SATIN)]


def _spike() -> list[Part]:
    flowers = (
        ((0, 0.76, 0.08), (-22, 0, 0), 0.8),
        ((-0.22, 0.5, 0.16), (-10, -26, 14), 0.95),
        ((0.23, 0.48, 0.17), (-10, 26, -14), 0.95),
        ((-0.3, 0.1, 0.2), (0, -28, 20), 1),
        ((0.31, 0.08, 0.2), (0, 28, -20), 1),
        ((0, 0.2, 0.38), (-6, 0, 0), 1.1),
    )
    core = Part(ellipsoid(0.3, 0.52, 0.2).at(0, 0.3, 0), "7838d0")
    return [core, *(part for at, turn, size in flowers for part in place(_flower(), at, turn, size))]


def _water() -> Part:
    def paint(p: Array) -> Array:
        reach = np.hypot(p[0] / 0.92, p[1] / 0.26)
        return coat("2484d4", ("a8e8ff", line(reach - 0.9, 0.05, 0.04)))

    return Part(slab(oval(0.92, 0.26), 0.05, 0.04), paint, GLAZE).placed((0, -0.72, -0.1))


def sculpt() -> Model:
    leaves = (
        # angle from upright (degrees), distance from the root, depth, size
        (38, 1.0, -0.14, 0.34),
        (68, 0.68, 0.1, 0.31),
    )
    parts = [_water(), *place(_spike(), (0, 0.04, 0)), stalk(0.8, 0.19).placed((0, -0.86, 0.3))]
    for side in (-1, 1):
        for angle, reach, depth, size in leaves:
            blade = _leaf(size).placed((0, reach, 0.1), (-8, 0, 0))
            parts += place([stalk(reach * 0.8, 0.13), blade], (0, -0.76, depth), (0, 0, side * angle))
        parts.append(stalk(0.72, 0.16).placed((side * 0.08, -0.82, 0.26), (-14, 0, -side * 34)))
    return Model([Piece(parts, triangles=2900, lossy=True)], ink=INK)
