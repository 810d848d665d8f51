"""The popper that clears a column: violet, and standing upright."""

from .kit.model import Model, Piece
from .popper import popper


def sculpt() -> Model:
    parts = popper(deep="6420e8", bright="9c4cff", stripe="8cf4ff", confetti=("ff68b8", "b8f8ff"))
    return Model([Piece(parts)], ink="1c0848", extent=0.985)
