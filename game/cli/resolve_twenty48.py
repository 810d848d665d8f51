"""Answers one question about 2048 for `resolve`."""

from typing import Any

from pydantic import BaseModel, StrictInt, field_validator

from game.rules.grid import EMPTY, Rows, cells_of
from game.rules.twenty48 import Direction, slide
from game.rules.twenty48.setup import SIDES, is_tile


class _Question(BaseModel):
    board: tuple[tuple[StrictInt, ...], ...]
    move: Direction

    @field_validator("board")
    @classmethod
    def _is_a_board(cls, rows: Rows) -> Rows:
        if not (0 < len(rows) <= SIDES[-1] and 0 < len(rows[0]) <= SIDES[-1]):
            raise ValueError(f"a board has 1 to {SIDES[-1]} rows and columns")
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("the rows differ in length")
        for cell, value in cells_of(rows):
            if value != EMPTY and not is_tile(value):
                raise ValueError(f"{value} at {list(cell)} is no tile, as 2, 4 and 8 are")
        return rows


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    after, points = slide(question.board, question.move)
    if after == question.board:
        return {"legal": False}
    return {"legal": True, "board": [list(row) for row in after], "points": points}
