"""Thanh long: cut open on its seeded white flesh, with green-tipped scales like flames."""

import numpy as np

from .kit.figures import disc, stroke
from .kit.model import Model, Part, Piece, paired, pose
from .kit.paint import WET, coat, gradient
from .kit.shapes import ellipsoid, union
from .kit.space import Array, curve, inside, ramp
from .trim import puffed

CUT = 0.2
SEEDS = 34


def _half() -> Part:
    turns = np.arange(SEEDS) + 0.5
    spots = np.sqrt(turns / SEEDS) * np.stack([0.43 * np.sin(2.4 * turns), 0.56 * np.cos(2.4 * turns)])
    seeds = union(disc(0.03).at(x, y, 0) for x, y in spots.T)

    def paint(p: Array) -> Array:
        rings = {0.68: "fffdf8", 0.74: "ffd0e4", 0.77: "c80468", 0.92: "e81474", 1.0: "d80c60"}
        flesh = coat(gradient(np.hypot(p[0] / 0.7, p[1] / 0.86), rings), ("281828", inside(seeds(p))))
        return coat("d80c60", (flesh, ramp(p[2], 0, 0.1)))

    return Part(ellipsoid(0.72, 0.88, 0.62).within(lambda p: p[2] - CUT, 0.06), paint, WET)


def _scale() -> Part:
    flame = stroke(curve((0, 0), (0.08, 0.22), (0.08, 0.42), (0.17, 0.62), steps=6), 0.17, 0.13, 0.025)
    return Part(
        puffed(flame, 0.08),
        lambda p: gradient(p[1], {0.16: "d00c5c", 0.3: "f03868", 0.4: "90c030", 0.56: "289828"}),
        WET,
    )


def sculpt() -> Model:
    scales = [
        _scale().placed(at, (0, 0, angle), size)
        for at, angle, size in (
            ((0.46, -0.56, -0.06), -42, 0.9),
            ((0.6, -0.1, -0.02), -20, 1),
            ((0.48, 0.36, -0.06), -10, 1),
            ((0.2, 0.66, -0.02), 0, 1),
        )
    ]
    parts = [_half(), *paired(scales), _scale().placed((-0.06, 0.74, -0.14), (0, 0, 10), 1.15)]
    return Model([Piece(pose(parts, turn=-14, roll=-24))], ink="480828")
