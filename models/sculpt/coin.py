"""A Vietnamese cash coin, with a square hole and four blossoms."""

import numpy as np

from .kit.figures import around, blossom, disc
from .kit.model import Model, Part, Piece, pose
from .kit.paint import Finish, coat, gradient
from .kit.shapes import box, slab
from .kit.space import Array, inside, ramp


def sculpt() -> Model:
    hole = box(0.22, 0.22, 1, 0.03)
    flowers = around(blossom(0.2).without(disc(0.04)).at(0, 0.56, 0), 4)
    studs = around(disc(0.045).at(0, 0.62, 0), 4).placed(turn=(0, 0, 45))

    def rims(p: Array) -> Array:
        return np.asarray(ramp(disc(0.82)(p), -0.025, 0.025) + inside(hole(p) - 0.085, 0.02))

    def stamped(p: Array) -> Array:
        return inside(flowers.joined(studs)(p), 0.014)

    def paint(p: Array) -> Array:
        field = gradient(p[1] - p[0], {-1: "f8b820", 1: "dc9010"})
        return coat(field, ("ffd438", rims(p)), ("ffe468", stamped(p)))

    blank = slab(disc(0.96), 0.08, 0.05).raised(lambda p: 0.04 * rims(p)).without(hole, 0.04)
    coin = Part(blank, paint, Finish(0.95, metal=0.7), lambda p: 0.014 * stamped(p))
    return Model([Piece(pose([coin], tilt=-6, turn=-16, roll=8))], ink="482404", extent=0.96)
