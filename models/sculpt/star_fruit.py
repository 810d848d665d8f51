"""Khế: cut across to show its star, with the green-edged ribs running away behind."""

import numpy as np

from .kit.figures import around, oval, star
from .kit.model import Model, Part, Piece, pose
from .kit.paint import WET, coat, gradient
from .kit.shapes import slab
from .kit.space import Array, inside, line, ramp, repeat

DEPTH = 0.34


def sculpt() -> Model:
    outline = star(1.06, plumpness=0.35).grown(0.02)
    pips = around(oval(0.045, 0.095).at(0, 0.27, 0), 5)

    def paint(p: Array) -> Array:
        reach = np.hypot(p[0], p[1])
        veins = line(repeat(np.arctan2(p[0], p[1]), 2 * np.pi / 5) * reach, 0.012, 0.03)
        flesh = coat(
            gradient(outline(p), {-0.3: "fffac0", -0.11: "fcec60", -0.075: "e8dc30", -0.05: "88c420"}),
            ("fffff0", 0.7 * veins * ramp(reach, 0.9, 0.6)),
            ("8c4814", inside(pips(p))),
        )
        skin = gradient(reach, {0.45: "f0b410", 0.85: "e0d020", 1.02: "58ac20"})
        return coat(skin, (flesh, ramp(p[2], DEPTH - 0.07, DEPTH - 0.04)))

    fruit = Part(slab(outline, DEPTH, 0.06), paint, WET, lambda p: 0.008 * inside(pips(p), 0.025))
    return Model([Piece(pose([fruit], tilt=-14, turn=-20, roll=6))], ink="2c3404", extent=0.985)
