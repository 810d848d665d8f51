"""The steamer's lid alone, as wide as it is on a stack."""

from .kit.model import Model, Piece, pose
from .steamer_stack import INK, TILT, lid


def sculpt() -> Model:
    return Model([Piece(pose(lid(), tilt=TILT + 8), triangles=2100, lossy=True)], ink=INK, extent=0.94)
