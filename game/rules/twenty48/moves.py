"""A move is one word."""

from enum import StrEnum, auto

from game.rules.events import IllegalMoveError


class Direction(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()

    @property
    def is_vertical(self) -> bool:
        return self in (Direction.UP, Direction.DOWN)

    @property
    def is_forward(self) -> bool:
        """Towards the last row or column."""
        return self in (Direction.RIGHT, Direction.DOWN)


class Request(StrEnum):
    """These are moves too, so that a record alone says whether its game had help, or went on after a win."""

    UNDO = auto()
    HINT = auto()
    KEEP_GOING = auto()


Move = Direction | Request
MOVES: dict[str, Move] = {**{str(move): move for move in Direction}, **{str(move): move for move in Request}}


def parse_move(text: str) -> Move:
    if move := MOVES.get(text.strip().lower()):
        return move
    raise IllegalMoveError(f"{text!r} is not a move of 2048")
