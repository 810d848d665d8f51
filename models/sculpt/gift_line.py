"""The gift that clears a row: a strawberry wafer roll, lying level."""

from .kit.model import Model, Piece, place, pose
from .trim import brooch
from .wafer import STRAWBERRY, roll


def sculpt() -> Model:
    parts = [*pose(roll(0.42, STRAWBERRY), roll=90), *place(brooch(0.17, STRAWBERRY), (0, 0, 0.42))]
    return Model([Piece(parts)], ink="480828", extent=0.985)
