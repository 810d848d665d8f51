"""A cherry bomb: its stalk is the fuse."""

from .garnish import leaf
from .kit.figures import oval
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import Finish, coat, gradient
from .kit.shapes import cylinder, ellipsoid, ring, tube
from .kit.space import Array, curve, inside
from .trim import brooch, gilded, spark


def _cherry() -> Part:
    window = oval(0.09, 0.2).placed((-0.5, 0.26, 0), (0, 0, -28))

    def paint(p: Array) -> Array:
        skin = gradient(p[1] - 0.4 * p[0], {-0.9: "e0204c", -0.5: "a00428", 0.1: "e00c30", 0.7: "ff3448"})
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
        gilded(ring(0.73, 0.06).stretched(1.08, 1.3, 0.97).placed((0, -0.1, 0), (10, 0, 0))),
        *place(brooch(0.17, ("10b0a0", "b0fff0")), (0, -0.22, 0.74), (10, 0, 0)),
        spark().placed((0.56, 1.14, 0.12), scale=1.15),
    ]
    return Model([Piece(pose(parts, tilt=8, roll=-20))], ink="400414")
