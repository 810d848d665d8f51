"""The popper that clears a row: pink, and lying level."""

from .kit.model import Model, Piece, pose
from .popper import popper


def sculpt() -> Model:
    parts = popper(deep="f0187c", bright="ff58b0", stripe="fff0f8", confetti=("38e0f0", "fff4fa"))
    return Model([Piece(pose(parts, roll=90))], ink="480828", extent=0.985)
