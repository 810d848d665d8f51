"""Moves and their text. Each begins with its time on the round's clock, in milliseconds."""

import re
from dataclasses import dataclass

from game.rules.events import IllegalMoveError
from game.rules.grid import Cell

_MOVE = re.compile(r"(\d{1,12}) +(gift|wait|\d{1,2},\d{1,2}(?:>\d{1,2},\d{1,2})*)", re.ASCII)


@dataclass(frozen=True)
class Serve:
    """Lets go of a chain of scoops, one gift, or two: `1800 3,2>3,3>4,4`."""

    at: int
    path: tuple[Cell, ...]

    def __str__(self) -> str:
        return f"{self.at} {'>'.join(f'{row},{column}' for row, column in self.path)}"


@dataclass(frozen=True)
class PlaceGift:
    """Empties the Gift Slot onto the board: `1800 gift`."""

    at: int

    def __str__(self) -> str:
        return f"{self.at} gift"


@dataclass(frozen=True)
class Wait:
    """Only lets the clock run: `1800 wait`. It is how a save keeps its time, and how a round runs out."""

    at: int

    def __str__(self) -> str:
        return f"{self.at} wait"


Move = Serve | PlaceGift | Wait


def parse_move(text: str) -> Move:
    parts = _MOVE.fullmatch(text.strip())
    if parts is None:
        raise IllegalMoveError(f"{text!r} is not a move")
    at, what = int(parts[1]), parts[2]
    if what == "gift":
        return PlaceGift(at)
    if what == "wait":
        return Wait(at)
    return Serve(at, tuple(Cell(*map(int, cell.split(","))) for cell in what.split(">")))
