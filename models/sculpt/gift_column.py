"""The gift that clears a column: a blueberry wafer roll, upright."""

from .kit.model import Model, Piece, place
from .trim import brooch
from .wafer import BLUEBERRY, roll


def sculpt() -> Model:
    parts = [*roll(0.42, BLUEBERRY), *place(brooch(0.17, BLUEBERRY), (0, 0, 0.42))]
    return Model([Piece(parts)], ink="101848", extent=0.985)
