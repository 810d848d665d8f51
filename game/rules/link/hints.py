"""Looks for a pair that leaves the board clearable. It never uses a game's random stream."""

from typing import NamedTuple

from game.rules.board import Board
from game.rules.grid import Rows
from game.rules.link.paths import Paths, length_of
from game.rules.link.position import Pair, Position
from game.rules.rng import Rng

EFFORT = 400
"""How many positions a hint may look at."""
_SLACK = 6


class Advice(NamedTuple):
    pair: Pair
    clears: bool
    """A way to an empty board was found that starts with this pair."""


def advise(rows: Rows, *, fall: bool, effort: int = EFFORT) -> Advice | None:
    """The pair with the shortest line that is seen to keep the board clearable, or else any that connects."""
    position = Position.of(Board.from_rows(rows), fall=fall)
    paths = Paths(position.board)
    pairs = sorted(position.pairs(), key=lambda pair: length_of(paths.shortest(*pair) or ()))
    search = _Search()
    # One early mistake can hide behind countless later choices, so many short tries beat a long one.
    budget = len(position.occupied()) // 2 + _SLACK
    candidates = [(pair, _after(position, pair)) for pair in pairs]
    while candidates and effort > 0:
        pair, rest = candidates.pop(0)
        search.budget = budget
        cleared = search.clears(rest)
        if cleared:
            return Advice(pair, clears=True)
        if cleared is None:
            candidates.append((pair, rest))
        effort -= budget - search.budget
    return Advice(candidates[0][0] if candidates else pairs[0], clears=False) if pairs else None


class _Search:
    """Depth first in a random order. It remembers dead ends from one try to the next."""

    def __init__(self) -> None:
        self.budget = 0
        self._rng = Rng(0)
        self._dead: set[bytes] = set()

    def clears(self, position: Position) -> bool | None:
        """None if the budget ran out first."""
        order, key = position.occupied(), bytes(position.board.cells)
        if not order or key in self._dead:
            return not order
        if not self.budget:
            return None
        self.budget -= 1
        self._rng.shuffle(order)
        for pair in position.pairs(order):
            if (cleared := self.clears(_after(position, pair))) is not False:
                return cleared
        self._dead.add(key)
        return False


def _after(position: Position, pair: Pair) -> Position:
    rest = position.copy()
    rest.take(pair)
    return rest
