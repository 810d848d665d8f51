"""Answers one Scoop Rush question for `resolve`, by playing it with the tuning that ships."""

from functools import cache
from typing import Annotated, Any

from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.content.faults import ContentError
from game.content.scoops.level import CLASSIC, load_level, setup_of
from game.content.scoops.tuning import load_tuning
from game.rules.grid import EMPTY, Cell
from game.rules.scoops import Cleared, ScoopsGame, Serve, Setup
from game.rules.scoops.pieces import PIECE_NAMES
from game.rules.scoops.setup import MAX_SIDE

_BOARD = board_of(MAX_SIDE, lambda value: value in (EMPTY, *PIECE_NAMES), "neither a scoop nor a gift")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, ...]


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    game = ScoopsGame(_setup(), seed=0, board=question.board)
    move = Serve(0, tuple(Cell(*cell) for cell in question.move))
    if not game.is_legal(move):
        return {"legal": False}
    wave = next(event for event in game.play(move) if isinstance(event, Cleared))
    board = [list(row) for row in question.board]
    for tile in wave.removed:
        board[tile.cell.row][tile.cell.column] = EMPTY
    if wave.made:
        board[wave.made.cell.row][wave.made.cell.column] = wave.made.kind
    return {"legal": True, "board": board, "cleared": len(wave.removed)}


@cache
def _setup() -> Setup:
    try:
        return setup_of(load_level(CLASSIC), load_tuning())
    except ContentError as error:
        raise ValueError(str(error)) from error
