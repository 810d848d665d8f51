"""A move and its text. `at` is the milliseconds of play since the first pick."""

import re
from dataclasses import dataclass

from game.rules.events import IllegalMoveError
from game.rules.grid import Cell
from game.rules.swaps import parse_swap


@dataclass(frozen=True)
class Link:
    first: Cell
    second: Cell
    at: int = 0

    def __str__(self) -> str:
        return f"{self.first[0]},{self.first[1]}>{self.second[0]},{self.second[1]}@{self.at}"


@dataclass(frozen=True)
class _WordMove:
    at: int = 0

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()}@{self.at}"


@dataclass(frozen=True)
class Hint(_WordMove):
    """Spends a hint. Which pair it shows is no part of the game."""


@dataclass(frozen=True)
class Rearrange(_WordMove):
    """Shuffles the tiles that are left."""


@dataclass(frozen=True)
class Wait(_WordMove):
    """Only time passes. This is how a save keeps the clock, and how a game runs out of time."""


Move = Link | Hint | Rearrange | Wait

_WORDS: dict[str, type[Hint | Rearrange | Wait]] = {"hint": Hint, "rearrange": Rearrange, "wait": Wait}
_MOVE = re.compile(r"(.*)@([0-9]{1,12})")


def parse_move(text: str) -> Move:
    """Reads `2,3>4,3@1500`, `hint@1500`, `rearrange@1500` or `wait@1500`."""
    if found := _MOVE.fullmatch("".join(text.split()).lower()):
        what, at = found[1], int(found[2])
        if what in _WORDS:
            return _WORDS[what](at)
        if cells := parse_swap(what):
            return Link(*cells, at)
    raise IllegalMoveError(f"{text!r} is not a move")
