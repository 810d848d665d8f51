"""Finds a good slide by expectimax: the best of our slides, averaged over every tile that might come.

It is given a board and the odds, never a game, so it cannot know which tile will really come.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import pairwise

from game.rules.grid import EMPTY, Rows
from game.rules.twenty48.moves import Direction
from game.rules.twenty48.sliding import (
    Line,
    empty_cells,
    legal_slides,
    slide,
    slide_line,
    transposed,
    with_tile,
)

_LOST = -1e6
_MAX_DEPTH = 6
_CACHED_LINES = 1 << 16


@dataclass(frozen=True)
class Outlook:
    """How far the search looks, and what it values in each row and column."""

    effort: int
    """It looks one slide further for as long as it has weighed fewer boards than this."""
    empty: float
    pair: float
    disorder: float
    """The cost of a line that both rises and falls."""
    bulk: float
    """The cost of large tiles left unmerged."""


def best_slide(rows: Rows, spawns: Mapping[int, int], outlook: Outlook) -> Direction | None:
    """None if nothing can move. The same question always has the same answer."""
    choices = {direction: slide(rows, direction)[0] for direction in legal_slides(rows)}
    if len(choices) < 2:
        return next(iter(choices), None)
    search = _Search(spawns, outlook)
    for depth in range(1, _MAX_DEPTH + 1):
        scores = {direction: search.expected(after, depth) for direction, after in choices.items()}
        if search.boards_searched >= outlook.effort:
            break
    return max(scores, key=scores.__getitem__)


class _Search:
    def __init__(self, spawns: Mapping[int, int], outlook: Outlook) -> None:
        total = sum(spawns.values())
        self.boards_searched = 0
        self._chances = [(value, weight / total) for value, weight in spawns.items() if weight > 0]
        self._line_score = _line_scorer(outlook)
        self._known: dict[tuple[Rows, int], float] = {}

    def expected(self, rows: Rows, depth: int) -> float:
        """The worth of a board that waits for its new tile, with `depth` more slides to come."""
        if not depth:
            return sum(map(self._line_score, rows + transposed(rows)))
        if (rows, depth) not in self._known:
            cells = empty_cells(rows)
            self._known[rows, depth] = sum(
                chance * self._best(with_tile(rows, cell, value), depth)
                for cell in cells
                for value, chance in self._chances
            ) / len(cells)
        return self._known[rows, depth]

    def _best(self, rows: Rows, depth: int) -> float:
        self.boards_searched += 1
        best = -math.inf
        # A board is worth the same when transposed, so a vertical slide is never transposed back.
        for lines in (rows, transposed(rows)):
            for push in _PUSHES:
                if (after := tuple(map(push, lines))) != lines:
                    best = max(best, self.expected(after, depth - 1))
        return best if best > -math.inf else self.expected(rows, 0) + _LOST


def _pushed(forward: bool, line: Line) -> Line:
    return slide_line(line, forward).values


_PUSHES = [lru_cache(_CACHED_LINES)(partial(_pushed, forward)) for forward in (False, True)]


@cache
def _line_scorer(outlook: Outlook) -> Callable[[Line], float]:
    return lru_cache(_CACHED_LINES)(partial(_line_score, outlook))


def _line_score(outlook: Outlook, line: Line) -> float:
    ranks = [max(value.bit_length() - 1, 0) for value in line]
    pairs = sum(first == second for first, second in pairwise(filter(None, ranks)))
    steps = [second**4 - first**4 for first, second in pairwise(ranks)]
    rise, fall = sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0)
    return (
        outlook.empty * line.count(EMPTY)
        + outlook.pair * pairs
        - outlook.disorder * min(rise, fall)
        - outlook.bulk * sum(rank**3.5 for rank in ranks)
    )
