"""Answers one question about the tray for `resolve`."""

from typing import Any

from pydantic import BaseModel, StrictInt, field_validator

from game.rules.board import MAX_KINDS
from game.rules.grid import EMPTY, Cell, Rows, cells_of
from game.rules.tray import Position, Swap
from game.rules.tray.setup import MAX_SIDE

_Place = tuple[StrictInt, StrictInt]


class _Question(BaseModel):
    board: tuple[tuple[StrictInt, ...], ...]
    move: tuple[_Place, _Place]
    free_swaps: bool = False

    @field_validator("board")
    @classmethod
    def _is_a_tray(cls, rows: Rows) -> Rows:
        if not (0 < len(rows) <= MAX_SIDE and 0 < len(rows[0]) <= MAX_SIDE):
            raise ValueError(f"a tray has 1 to {MAX_SIDE} rows and columns")
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("the rows differ in length")
        for cell, value in cells_of(rows):
            if not EMPTY <= value <= MAX_KINDS:
                raise ValueError(f"{value} at {list(cell)} is neither 0 nor a kind from 1 to {MAX_KINDS}")
            if cell.row and rows[cell.row - 1][cell.column] and not value:
                raise ValueError(f"{list(cell)} is empty, with a tile above it that would have fallen")
        return rows


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    position = Position.from_rows(question.board)
    swap = Swap(Cell(*question.move[0]), Cell(*question.move[1]))
    if not position.allows(swap, free=question.free_swaps):
        return {"legal": False}
    settled = position.after(swap)
    return {"legal": True, "board": settled.board().rows(), "spares": settled.spares}
