"""A sprout of water hyacinth. It is shown small, so it has few parts, and bright ones."""

from .garnish import leaf
from .hyacinth import INK, stalk
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import WET, gradient
from .kit.shapes import ellipsoid, sphere

GREENS = ("38c050", "90f058", "e8ffb8")


def _petal(base: str, tip: str) -> Part:
    """Grows up from the origin."""
    shape = ellipsoid(0.29, 0.42, 0.24).at(0, 0.4, 0).joined(sphere(0.04).at(0, 0.92, 0), 0.28)
    return Part(shape, lambda p: gradient(p[1], {0.05: base, 0.8: tip}), WET)


def sculpt() -> Model:
    sides = [_petal("8030e8", "d0a0ff").placed((0, 0, -0.1), (0, 0, angle), 0.92) for angle in (-36, 36)]
    parts = [
        *place([*sides, _petal("a050ff", "f8e8ff").placed((0, 0, 0.08))], (0, -0.04, 0)),
        stalk(0.9, 0.16).placed((0, -0.84, 0)),
        *(leaf(1.0, 0.3, GREENS, 0.52).placed((0, -0.76, 0.14), (0, 0, angle)) for angle in (-64, 64)),
    ]
    return Model([Piece(pose(parts, roll=-6), triangles=2100, lossy=True)], ink=INK, outline_width=0.02)
