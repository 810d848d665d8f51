"""Where the dealer may put a line, so that more lines can still fill the tray exactly.

*Room* is the number of empty cells in each column.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.rng import WeightedTable
from game.rules.tray.setup import SHORTEST_LINE

_LENGTHS = {3: 24, 4: 4, 5: 1}
"""A line's length → its weight."""
_MOST_ACROSS = 4
"""No column needs more lines than this across it."""


class Footprint(NamedTuple):
    """The room that a line takes."""

    columns: range
    thickness: int


class _Open(NamedTuple):
    """The lines across that reach the last column looked at, by their length so far."""

    ones: int = 0
    twos: int = 0
    long_enough: int = 0


@lru_cache(maxsize=1024)
def footprints_in(room: tuple[int, ...]) -> tuple[list[Footprint], WeightedTable]:
    """With odds by place in the list. Emptier columns are likelier, so that the tray fills evenly."""
    footprints: list[Footprint] = []
    weights = {}
    for footprint, weight in _all_footprints(len(room)):
        columns, thickness = footprint
        crossed = room[columns.start : columns.stop]
        if min(crossed) < thickness:
            continue
        if takes_lines(
            (*room[: columns.start], *[free - thickness for free in crossed], *room[columns.stop :])
        ):
            weights[len(footprints)] = weight * min(crossed)
            footprints.append(footprint)
    return footprints, WeightedTable(weights)


def takes_lines(room: tuple[int, ...]) -> bool:
    """Whether lines can fill exactly this room."""
    if min(room) >= SHORTEST_LINE:
        return True
    options = frozenset([_Open()])
    for free in (*room, 0):
        options = _carried_on(options, free)
    return bool(options)


@cache
def _carried_on(options: frozenset[_Open], free: int) -> frozenset[_Open]:
    """Lines across must leave a column full, or with enough room for upright ones."""
    carried = set()
    for across in range(min(free, _MOST_ACROSS) + 1):
        if 0 < free - across < SHORTEST_LINE:
            continue
        for ones, twos, long_enough in options:
            if (more := across - ones - twos) >= 0:
                longer = min(more, long_enough)
                carried.add(_Open(more - longer, ones, twos + longer))
    return frozenset(carried)


@cache
def _all_footprints(width: int) -> list[tuple[Footprint, int]]:
    """Lines across weigh double, since they have fewer places to go."""
    weighted = []
    for length, weight in _LENGTHS.items():
        weighted += [
            (Footprint(range(left, left + length), 1), 2 * weight) for left in range(width - length + 1)
        ]
        weighted += [(Footprint(range(column, column + 1), length), weight) for column in range(width)]
    return weighted
