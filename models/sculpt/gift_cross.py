"""The gift that clears a row and a column: both wafer rolls, pinned by a jewel."""

from .kit.model import Model, Piece, place, pose
from .trim import brooch, gold_star
from .wafer import BLUEBERRY, STRAWBERRY, roll


def sculpt() -> Model:
    parts = [
        *roll(0.24, BLUEBERRY),
        *pose(roll(0.24, STRAWBERRY), roll=90),
        gold_star(0.82, points=4).placed((0, 0, 0.02), (0, 0, 45)),
        *place(brooch(0.23, ("8018d8", "ff9cf8")), (0, 0, 0.32)),
    ]
    return Model([Piece(parts)], ink="301048", extent=0.985)
