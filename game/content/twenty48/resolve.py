"""Answers one question about 2048 for `resolve`."""

from typing import Annotated, Any

from game.content.common.resolve_fields import Numbers, Question, board_of
from game.rules.grid import EMPTY
from game.rules.twenty48 import Direction, slide
from game.rules.twenty48.setup import SIDES, is_tile

_BOARD = board_of(SIDES[-1], lambda value: value == EMPTY or is_tile(value), "no tile, as 2, 4 and 8 are")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: Direction


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    after, points = slide(question.board, question.move)
    if after == question.board:
        return {"legal": False}
    return {"legal": True, "board": [list(row) for row in after], "points": points}
