"""The order in which the solver tries moves. Given time, it tries every one that could clear the tray."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from game.rules.tray.heuristic import heuristic_score
from game.rules.tray.moves import Play
from game.rules.tray.position import Position

_MOVES_A_TURN = 8
"""How many waiting moves a queue may try before the next queue has its turn."""
_ENDGAME = 20
"""With this many tiles or fewer, drops that even out a kind's count are tried from the start."""
_IDLE_DROP = -200
"""Added to the score of any other drop that makes no line."""
_UNTRIED = -10
"""Added to an estimate, so that a position goes before a move that only promises as much."""

_Context = tuple[Play, bytes, bytes]
"""A move, and the columns that it touches."""
_Entry = tuple[int, int, Position, int, _Context | None]
"""Priority, order of arrival, a position, its score, and any move that waits to be tried from it."""


class BestFirstSearch:
    """There is a queue for each number of tiles left, and it takes the best of each in turn. So it reaches
    deep positions early, and still tries other first moves.

    A move does much the same wherever its columns are the same. So one that has been tried elsewhere waits
    in a queue under the score that it gave then, and most such moves never need to be played.
    """

    def __init__(self, start: Position, *, free: bool, drops: bool = True) -> None:
        self._free = free
        self._drops = drops
        self._came_from: dict[Position, tuple[Position, Play] | None] = {start: None}
        self._effects: dict[_Context, tuple[int, int]] = {}
        """What each move last added to the score, and to the tiles left."""
        self._queues: dict[int, list[_Entry]] = defaultdict(list)
        self._arrivals = count()
        self._put_off: list[tuple[Position, int]] | None = []
        """The positions whose idle drops wait for `allow_idle_drops`, with their scores."""
        if not start.is_hopeless():
            self._push(start.left, 0, start, heuristic_score(start))

    def __iter__(self) -> Iterator[Position | None]:
        """For each move that it tries, where that leads, or None if it has been there."""
        queues = self._queues
        while any(queues.values()):
            for left in sorted(queues, reverse=True):
                for _ in range(_MOVES_A_TURN):
                    if not queues[left]:
                        break
                    _, _, position, score, waiting = heappop(queues[left])
                    if waiting is None:
                        yield from self._expand(position, score)
                        break
                    yield self._try(position, score, waiting)

    def allow_idle_drops(self) -> None:
        """Drops that make no line multiply the positions and seldom help, so at first they are left out."""
        put_off, self._put_off = self._put_off or [], None
        for position, score in put_off:
            self._push_idle_drops(position, score)

    def moves_to(self, position: Position) -> list[Play]:
        moves = []
        while step := self._came_from[position]:
            position, move = step
            moves.append(move)
        return moves[::-1]

    def _expand(self, position: Position, score: int) -> Iterator[Position | None]:
        left, columns = position.left, position.columns()
        contexts: list[_Context] = [
            (swap, columns[swap.first.column], columns[swap.second.column])
            for swap in position.swaps(free=self._free)
        ]
        has_drops = self._drops and position.spares
        matching = position.matching_drops() if has_drops else []
        contexts += [(drop, columns[drop.column], b"line") for drop in matching]
        for context in contexts:
            if effect := self._effects.get(context):
                self._push(left + effect[1], score + effect[0] + _UNTRIED, position, score, context)
            else:
                yield self._try(position, score, context)
        if has_drops and left <= _ENDGAME:
            for drop in position.balancing_drops():
                if drop not in matching:
                    self._push(left + 1, score, position, score, (drop, b"", b""))
        if has_drops and self._put_off is not None:
            self._put_off.append((position, score))
        elif has_drops:
            self._push_idle_drops(position, score)

    def _push_idle_drops(self, position: Position, score: int) -> None:
        left, matching = position.left, position.matching_drops()
        for drop in position.useful_drops():
            if drop not in matching:
                self._push(left + 1, score + _IDLE_DROP, position, score, (drop, b"", b""))

    def _try(self, position: Position, score: int, context: _Context) -> Position | None:
        follower = position.after(context[0])
        if follower in self._came_from:
            return None
        self._came_from[follower] = position, context[0]
        if (left := follower.left) and not follower.is_hopeless():
            later = heuristic_score(follower)
            self._effects[context] = later - score, left - position.left
            self._push(left, later, follower, later)
        return follower

    def _push(
        self, left: int, priority: int, position: Position, score: int, waiting: _Context | None = None
    ) -> None:
        heappush(self._queues[left], (-priority, next(self._arrivals), position, score, waiting))
