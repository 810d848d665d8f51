"""Khế: cut across to show its star, with the green-edged ribs running away behind."""

import numpy as np

from .kit.figures import around, oval, star
from .kit.model import Model, Part, Piece, pose
from .kit.paint import SATIN, coat, gradient
from .kit.shapes import slab
from .kit.space import Array, inside, line, ramp, repeat

DEPTH = 0.3


def sculpt() -> Model:
    outline = star(1.06, plumpness=0.39).grown(0.02)
    pips = around(oval(0.058, 0.115).at(0, 0.28, 0), 5)

    def paint(p: Array) -> Array:
        reach = np.hypot(p[0], p[1])
        veins = line(repeat(np.arctan2(p[0], p[1]), 2 * np.pi / 5) * reach, 0.012, 0.03)
        flesh = coat(
            gradient(
                outline(p), {-0.34: "fff498", -0.14: "fcdc30", -0.09: "f0d018", -0.065: "70b418", 0: "489414"}
            ),
            ("fffff0", 0.7 * veins * ramp(reach, 0.9, 0.6)),
            ("70340c", inside(pips(p))),
        )
        skin = gradient(reach, {0.5: "e88c00", 0.85: "d0b000", 1.04: "48941c"})
        return coat(skin, (flesh, ramp(p[2], DEPTH - 0.07, DEPTH - 0.04)))

    def relief(p: Array) -> Array:
        """It also turns the ribs towards the light."""
        return np.asarray(0.008 * inside(pips(p), 0.025) - 0.5 * p[2])

    fruit = Part(slab(outline, DEPTH, 0.06), paint, SATIN, relief)
    return Model([Piece(pose([fruit], tilt=-14, turn=-20, roll=6))], ink="2c3404", extent=0.985)
