"""Looks for a way to the empty tray. It tells a position that is lost from one that is merely too deep."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from heapq import heappop, heappush
from typing import NamedTuple

from game.rules.tray.heuristic import heuristic_score
from game.rules.tray.moves import Play
from game.rules.tray.position import Position

Way = tuple[Play, ...]


class Verdict(Enum):
    CLEARABLE = auto()
    LOST = auto()
    """Every swap and every drop from the rack has been tried."""
    UNKNOWN = auto()


class Advice(NamedTuple):
    verdict: Verdict
    """On the position as it stands."""
    back: int
    """How many moves back the last position known to be clearable lies."""
    way: Way
    """From that position."""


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
        return next((way for way in self._ways.get(position.cells, ()) if self._works(position, way)), None)

    def _works(self, position: Position, way: Sequence[Play]) -> bool:
        for move in way:
            if not position.allows(move, free=self.free):
                return False
            position = position.after(move)
        return not position.left


def advise(line: Sequence[Position], guide: Guide, effort: int, effort_back: int) -> Advice:
    """`line` runs from the deal, which the guide must know, to the position as it stands."""
    finding = solve(line[-1], guide, effort)
    if finding.verdict is Verdict.CLEARABLE:
        return finding
    clearable = max(index for index, position in enumerate(line) if guide.way_from(position) is not None)
    way = guide.way_from(line[clearable]) or ()
    # Some of the player's own moves since then may have kept it clearable.
    for position in line[clearable + 1 : -1]:
        later = solve(position, guide, effort_back)
        if later.verdict is not Verdict.CLEARABLE:
            break
        clearable, way = clearable + 1, later.way
    return Advice(finding.verdict, len(line) - 1 - clearable, way)


def solve(start: Position, guide: Guide, effort: int) -> Advice:
    """`effort` is how many moves it may try. It reads no clock, so an answer never depends on the machine.

    There is a queue for each number of tiles left, and it takes the best-scoring position of each in
    turn. So it reaches deep positions early, and still tries other first moves.
    """
    if (way := guide.way_from(start)) is not None:
        return Advice(Verdict.CLEARABLE, 0, way)
    came_from: dict[Position, tuple[Position, Play] | None] = {start: None}
    queues: dict[int, list[tuple[int, int, Position]]] = defaultdict(list)
    if not start.is_hopeless():
        queues[start.left].append((0, 0, start))
    for position in _round_robin(queues):
        if effort <= 0:
            return Advice(Verdict.UNKNOWN, 0, ())
        moves: list[Play] = [*position.swaps(free=guide.free), *position.drops()]
        for move in moves:
            effort -= 1
            follower = position.after(move)
            if follower in came_from:
                continue
            came_from[follower] = position, move
            if (way := guide.way_from(follower)) is not None:
                return Advice(Verdict.CLEARABLE, 0, (*_moves_to(follower, came_from), *way))
            if not follower.is_hopeless():
                heappush(queues[follower.left], (-heuristic_score(follower), len(came_from), follower))
    return Advice(Verdict.LOST, 0, ())


def _round_robin(queues: dict[int, list[tuple[int, int, Position]]]) -> Iterator[Position]:
    while any(queues.values()):
        for left in range(max(queues), 0, -1):
            if queue := queues.get(left):
                yield heappop(queue)[-1]


def _moves_to(position: Position, came_from: dict[Position, tuple[Position, Play] | None]) -> Iterable[Play]:
    moves = []
    while step := came_from[position]:
        position, move = step
        moves.append(move)
    return reversed(moves)
