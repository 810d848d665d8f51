"""Chuồn chuồn tre: the painted bamboo dragonfly toy, from above. Its wings are hinged."""

import numpy as np

from .kit.figures import blossom, disc, stroke
from .kit.model import Model, Part, Piece
from .kit.paint import GLAZE, GOLD, LACQUER, coat, gradient
from .kit.shapes import ellipsoid, ring, slab, sphere, tube
from .kit.space import Array, inside, line, ramp, repeat
from .trim import gilded, jewel

HINGE = (0.12, 0.3, 0.0)


def _wing(span: float, breadth: float) -> Part:
    outline = stroke([(0.05, 0), (span - breadth, 0)], 0.09, breadth)

    def paint(p: Array) -> Array:
        flower = p - [[span - breadth - 0.03], [0], [0]]
        dots = disc(0.045).at(span * 0.36, 0, 0).joined(disc(0.03).at(span * 0.24, 0, 0))
        return coat(
            gradient(p[0], {0.1: "1c78f0", span * 0.55: "48ccff", span: "c0f8ff"}),
            ("ffffff", inside(dots(p)) + inside(blossom(breadth * 0.72)(flower))),
            ("ff3c90", inside(blossom(breadth * 0.58)(flower))),
            ("ffe040", inside(disc(0.04)(flower))),
            ("c87810", ramp(outline(p), -0.062, -0.052)),
            ("ffd448", ramp(outline(p), -0.048, -0.038)),
        )

    blade = slab(outline, 0.04, 0.035).raised(
        lambda p: 0.012 * line(outline(p) + 0.025, 0.01, 0.025) * ramp(np.abs(p[2]), 0, 0.03)
    )
    return Part(blade, paint, GLAZE, lambda p: 0.03 * ramp(outline(p), -0.04, -breadth))


def _right_wings() -> list[Part]:
    return [
        _wing(1.1, 0.33).placed((0.08, 0.4, 0), (0, 0, 22)),
        _wing(1.0, 0.29).placed((0.08, 0.17, -0.03), (0, 0, -27)),
    ]


def _body() -> list[Part]:
    def lacquer(p: Array) -> Array:
        red = gradient(p[1], {-1.1: "ff7020", 0.3: "ec1c2c"})
        return coat(red, (GOLD, line(repeat(p[1] - 0.5 * np.abs(p[0]), 0.22), 0.028) * (p[1] < -0.12)))

    def eye(p: Array) -> Array:
        pupil, glint = disc(0.088).at(0.005, 0.02, 0), disc(0.03).at(-0.02, 0.055, 0)
        return coat("fffdf4", ("201040", inside(pupil(p))), ("ffffff", inside(glint(p))))

    tail = tube([(0, 0.1, 0.05), (0, -0.95, 0.05)], 0.18, 0.155, 0.095)
    head = (
        ellipsoid(0.22, 0.19, 0.18)
        .at(0, 0.8, 0.08)
        .joined(tube([(0, 0.8, 0.05), (0, 1.08, 0)], 0.13, 0.055), 0.06)
    )
    return [
        Part(tail.joined(ellipsoid(0.23, 0.38, 0.2).at(0, 0.3, 0.06), 0.08), lacquer, LACQUER),
        Part(head, "ffb020", LACQUER),
        *(Part(sphere(0.145), eye, GLAZE).placed((side * 0.155, 0.85, 0.17)) for side in (-1, 1)),
        gilded(ring(0.135, 0.045).at(0, 0.62, 0.07)),
        gilded(ring(0.1, 0.035).placed((0, 0.3, 0.24), (90, 0, 0))),
        jewel(0.09, "08a060", "90ffd0").placed((0, 0.3, 0.25)),
        gilded(sphere(0.12).at(0, -0.97, 0.05)),
    ]


def sculpt() -> Model:
    x, y, z = HINGE
    left = [part.flipped() for part in _right_wings()]
    pieces = [
        Piece(_body(), triangles=1500),
        Piece(left, "wing_left", triangles=600, hinge=(-x, y, z)),
        Piece(_right_wings(), "wing_right", triangles=600, hinge=HINGE),
    ]
    return Model(pieces, ink="101c48")
