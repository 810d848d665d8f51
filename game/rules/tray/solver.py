"""Looks for a way to the empty tray. It tells a position that is lost from one that is merely too deep."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.tray.moves import Play
from game.rules.tray.position import Position
from game.rules.tray.search import BestFirstSearch

Way = tuple[Play, ...]


class Verdict(Enum):
    CLEARABLE = auto()
    LOST = auto()
    """Every swap and every drop from the rack has been tried."""
    UNKNOWN = auto()
    LOST_BY_MATCHING = auto()
    """Every swap, and every drop that makes a line, has been tried. Some other drops have not."""


class Advice(NamedTuple):
    verdict: Verdict
    """On the position as it stands."""
    back: int
    """How many moves back the last position known to be clearable lies."""
    way: Way
    """From that position. If none is known, as in a puzzle with no solution, it is empty and `back` is 0."""


class Guide:
    """The ways through one deal that are known so far: the dealer's own, and all that were found since."""

    def __init__(self, *, free: bool = False) -> None:
        self.free = free
        self._ways: dict[bytes, list[Way]] = {}

    def learn(self, position: Position, way: Sequence[Play]) -> None:
        """Passes over a way that does not lead from there to the empty tray."""
        if not self._works(position, way):
            return
        for done, move in enumerate(way):
            known = self._ways.setdefault(position.cells, [])
            if (rest := tuple(way[done:])) not in known:
                known.append(rest)
                known.sort(key=len)
            position = position.after(move)

    def way_from(self, position: Position) -> Way | None:
        """The shortest that the rack allows, so that following its first moves always comes to an end."""
        if not position.left:
            return ()
        for way in self._ways.get(position.cells, ()):
            if self._works(position, way):
                return way
        return None

    def _works(self, position: Position, way: Sequence[Play]) -> bool:
        for move in way:
            if not position.allows(move, free=self.free):
                return False
            position = position.after(move)
        return not position.left


def advise(line: Sequence[Position], guide: Guide, effort: int, effort_back: int) -> Advice:
    """`line` runs from the deal to the position as it stands."""
    finding = solve(line[-1], guide, effort)
    if finding.verdict is Verdict.CLEARABLE or len(line) == 1:
        return finding
    known = [index for index, position in enumerate(line) if guide.way_from(position) is not None]
    clearable = max(known, default=0)
    if not (way := solve(line[clearable], guide, effort).way):
        return finding
    # Some of the player's own moves since then may have kept it clearable.
    for position in line[clearable + 1 : -1]:
        later = solve(position, guide, effort_back)
        if later.verdict is not Verdict.CLEARABLE:
            break
        clearable, way = clearable + 1, later.way
    return Advice(finding.verdict, len(line) - 1 - clearable, way)


def solve_puzzle(start: Position, effort: int) -> Advice:
    """Half of the effort goes into finding a way that needs no spare."""
    finding = solve(start, Guide(), effort // 2, drops=False)
    return finding if finding.way else solve(start, Guide(), effort - effort // 2)


def solve(start: Position, guide: Guide, effort: int, *, drops: bool = True) -> Advice:
    """`effort` is how many moves it may try. It reads no clock, so an answer never depends on the machine."""
    if (way := guide.way_from(start)) is not None:
        return Advice(Verdict.CLEARABLE, 0, way)
    search = BestFirstSearch(start, free=guide.free, drops=drops)
    for unfinished in (Verdict.UNKNOWN, Verdict.LOST_BY_MATCHING):
        for position in search:
            if (effort := effort - 1) < 0:
                return Advice(unfinished, 0, ())
            if position and (way := guide.way_from(position)) is not None:
                return Advice(Verdict.CLEARABLE, 0, (*search.moves_to(position), *way))
        search.allow_idle_drops()
    return Advice(Verdict.LOST, 0, ())
