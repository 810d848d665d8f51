"""Answers one Lantern Link question for `resolve`."""

from typing import Any

from pydantic import BaseModel, StrictBool, StrictInt, field_validator

from game.rules.board import Board
from game.rules.grid import EMPTY, Cell, Rows, cells_of
from game.rules.link.position import Position
from game.rules.link.setup import MAX_KINDS, MAX_SIDE

_Place = tuple[StrictInt, StrictInt]


class _Question(BaseModel):
    board: tuple[tuple[StrictInt, ...], ...]
    move: tuple[_Place, _Place]
    fall: StrictBool = False

    @field_validator("board")
    @classmethod
    def _is_a_board(cls, rows: Rows) -> Rows:
        if not (0 < len(rows) <= MAX_SIDE and 0 < len(rows[0]) <= MAX_SIDE):
            raise ValueError(f"a board has 1 to {MAX_SIDE} rows and columns")
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("the rows differ in length")
        for cell, value in cells_of(rows):
            if not EMPTY <= value <= MAX_KINDS:
                raise ValueError(f"{value} at {list(cell)} is neither 0 nor a kind from 1 to {MAX_KINDS}")
        return rows


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    position = Position.of(Board.from_rows(question.board), fall=question.fall)
    pair = Cell(*question.move[0]), Cell(*question.move[1])
    if not position.path(*pair):
        return {"legal": False}
    position.take(pair)
    return {"legal": True, "board": position.board.rows()}
