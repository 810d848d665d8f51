"""Deals by playing backwards from the empty tray: put a line in, un-swap it, and repeat until it is full."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.board import Board
from game.rules.chance import Chance
from game.rules.grid import EMPTY, Rows
from game.rules.swaps import Swap
from game.rules.tray.forgiveness import Forgiveness
from game.rules.tray.position import Position, empty_board, on_lines, play
from game.rules.tray.room import footprints_in
from game.rules.tray.setup import SHORTEST_LINE, Level

_TWO_LINES = 0.12
"""How often a swap is made to clear two lines, together or as a cascade. The last swap always does."""
_TRIES_A_STEP = 60
_TRIES_A_DEAL = 20_000
_GENTLE_CHOICES = 16
"""A gentle deal takes the most forgiving of this many steps, each time."""
_GENTLE_LOOKS = 20
_GENTLE_OPENINGS = 2


class NoDealError(ValueError):
    """No tray of this level could be built."""


@dataclass(frozen=True)
class Deal:
    rows: Rows
    solution: tuple[Swap, ...]


class _Step(NamedTuple):
    board: Board
    swap: Swap | None
    """It leads to the step before."""


@lru_cache(maxsize=16)
def deal(level: Level, seed: int) -> Deal:
    """A full tray with all its kinds and no line, and swaps that clear it."""
    return _Dealer(level, Chance(seed)).deal()


class _Dealer:
    def __init__(self, level: Level, chance: Chance) -> None:
        self._level = level
        self._chance = chance
        self._tries = 0
        self._forgiveness = Forgiveness(_GENTLE_LOOKS)

    def deal(self) -> Deal:
        level = self._level
        steps = [_Step(empty_board(level.rows, level.columns), None)]
        furthest = setbacks = 0
        while self._tries < _TRIES_A_DEAL:
            board = steps[-1].board
            if EMPTY not in board.cells and self._has_its_ways(board):
                return Deal(board.rows(), tuple(step.swap for step in reversed(steps) if step.swap))
            if EMPTY in board.cells and (step := self._best_step(board)):
                steps.append(step)
                if len(steps) > furthest:
                    furthest, setbacks = len(steps), 0
            else:
                # A dead end. Each one in a row takes more steps back.
                setbacks += 1
                del steps[max(1, len(steps) - 1 - self._chance.below(setbacks)) :]
        raise NoDealError(f"no tray of {level.rows}×{level.columns} with {level.kinds} kinds could be dealt")

    def _has_its_ways(self, board: Board) -> bool:
        ways = self._level.ways
        return ways == 1 or self._forgiveness.outlook(Position.of(board)).ways >= ways

    def _best_step(self, board: Board) -> _Step | None:
        if self._level.ways == 1:
            return self._any_step(board)
        found: list[_Step] = []
        while len(found) < _GENTLE_CHOICES and (step := self._any_step(board)):
            found.append(step)
        return max(found, key=self._gentleness, default=None)

    def _gentleness(self, step: _Step) -> tuple[int, int]:
        outlook = self._forgiveness.outlook(Position.of(step.board))
        return min(outlook.openings, _GENTLE_OPENINGS), outlook.odds

    def _any_step(self, later: Board) -> _Step | None:
        is_last = not later.planes()
        for _ in range(_TRIES_A_STEP):
            self._tries += 1
            board = later.copy()
            lines = 2 if is_last or self._chance.fraction() < _TWO_LINES else 1
            placed = all(self._put_line_in(board) for _ in range(lines))
            if placed and self._has_room_for_every_kind(board) and (swap := self._unswap(board, later)):
                return _Step(board, swap)
        return None

    def _put_line_in(self, board: Board) -> bool:
        """Slides a line in under or between the tiles, such that more lines can still fill the tray."""
        grid, cells, chance = board.grid, board.cells, self._chance
        room = _room(board)
        footprints, odds = footprints_in(room)
        if not footprints:
            return False
        columns, thickness = footprints[chance.draw(odds)]
        lowest_top = max(room[column] for column in columns)
        row_below = lowest_top + chance.below(grid.height - lowest_top + 1)
        # The scarcer of two kinds is taken, so that they come out in like numbers.
        kinds = self._level.kinds
        kind = min(1 + chance.below(kinds), 1 + chance.below(kinds), key=cells.count)
        for column in columns:
            stack = cells[column : grid.size : grid.stride]
            raised = stack[thickness:row_below] + bytes([kind] * thickness) + stack[row_below:]
            cells[column : grid.size : grid.stride] = raised
        return True

    def _has_room_for_every_kind(self, board: Board) -> bool:
        missing = sum(kind not in board.cells for kind in range(1, self._level.kinds + 1))
        return board.cells.count(EMPTY) >= SHORTEST_LINE * missing

    def _unswap(self, board: Board, later: Board) -> Swap | None:
        """Breaks the lines with a swap that, played forwards, settles to `later`."""
        grid, cells = board.grid, board.cells
        pairs = [
            (index, other)
            for index in grid.indices(on_lines(board))
            for other in (index - 1, index + 1, index - grid.stride, index + grid.stride)
            if 0 < cells[other] <= self._level.kinds and cells[other] != cells[index]
        ]
        self._chance.shuffle(pairs)
        for index, other in pairs:
            board.exchange(index, other)
            if not on_lines(board):
                swap = Swap(*sorted((grid.cells[index], grid.cells[other])))
                forwards = board.copy()
                play(forwards, swap)
                return swap if forwards.cells == later.cells else None
            board.exchange(index, other)
        return None


def _room(board: Board) -> tuple[int, ...]:
    grid = board.grid
    return tuple(board.cells[column : grid.size : grid.stride].count(EMPTY) for column in range(grid.width))
