"""A cherry bomb: its stalk is the fuse."""

from .garnish import leaf
from .kit.figures import blossom, oval
from .kit.model import Model, Part, Piece, pose
from .kit.paint import Finish, coat, gradient
from .kit.shapes import cylinder, ellipsoid, ring, slab, tube
from .kit.space import Array, curve, inside
from .trim import gilded, jewel, spark


def _cherry() -> Part:
    window = oval(0.09, 0.2).placed((-0.5, 0.26, 0), (0, 0, -28))

    def paint(p: Array) -> Array:
        skin = gradient(p[1] - 0.4 * p[0], {-0.9: "e0204c", -0.5: "980424", 0.1: "d80828", 0.7: "f82c40"})
        return coat(skin, ("ffe8ec", 0.85 * inside(window(p), 0.025)))

    cheek = ellipsoid(0.64, 0.73, 0.7).placed((0.15, 0, 0), (0, 0, -14))
    other = ellipsoid(0.64, 0.73, 0.7).placed((-0.15, 0, 0), (0, 0, 14))
    return Part(cheek.joined(other, 0.06), paint, Finish(1, metal=0.12))


def sculpt() -> Model:
    stalk = tube(curve((0, 0.8, 0), (0.03, 1.06, 0), (0.2, 1.22, 0), (0.44, 1.2, 0.05)), 0.075, 0.055)
    parts = [
        _cherry(),
        gilded(cylinder(0.22, 0.12, 0.04).at(0, 0.78, 0)),
        gilded(ring(0.27, 0.06).at(0, 0.71, 0)),
        Part(stalk, "68b030"),
        leaf(0.66, 0.18).placed((0, 0.94, 0.06), (0, 0, 78)),
        gilded(slab(blossom(0.4).grown(0.015), 0.09, 0.05).placed((0.02, -0.02, 0.65))),
        jewel(0.11, "e0104c", "ffa0b8").placed((0.02, -0.02, 0.74)),
        spark().placed((0.56, 1.14, 0.12), scale=1.15),
    ]
    return Model([Piece(pose(parts, tilt=8, roll=-20))], ink="400414")
