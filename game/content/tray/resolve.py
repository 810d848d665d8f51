"""Answers one question about the tray for `resolve`."""

from typing import Annotated, Any

from pydantic import field_validator

from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.rules.board import MAX_KINDS
from game.rules.grid import Cell, Rows, cells_of
from game.rules.tray import Position, Swap
from game.rules.tray.setup import MAX_SIDE

_BOARD = board_of(MAX_SIDE, lambda value: 0 <= value <= MAX_KINDS, f"not from 0 to {MAX_KINDS}")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, Coordinates]
    free_swaps: bool = False

    @field_validator("board")
    @classmethod
    def _is_at_rest(cls, rows: Rows) -> Rows:
        for cell, value in cells_of(rows):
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
