"""Answers one Lantern Link question for `resolve`."""

from typing import Annotated, Any

from pydantic import StrictBool

from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.link.position import Position
from game.rules.link.setup import MAX_KINDS, MAX_SIDE

_BOARD = board_of(MAX_SIDE, lambda value: 0 <= value <= MAX_KINDS, f"not from 0 to {MAX_KINDS}")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, Coordinates]
    fall: StrictBool = False


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    position = Position.of(Board.from_rows(question.board), fall=question.fall)
    pair = Cell(*question.move[0]), Cell(*question.move[1])
    if not position.path(*pair):
        return {"legal": False}
    position.take(pair)
    return {"legal": True, "board": position.board.rows()}
