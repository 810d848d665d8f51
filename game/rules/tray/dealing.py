"""Deals by playing backwards from the empty tray: put a line in, un-swap it, and repeat until it is full."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.rules.board import Board
from game.rules.grid import EMPTY, Rows
from game.rules.rng import Rng
from game.rules.swaps import Swap
from game.rules.tray.difficulty import Difficulty, DifficultyMeter
from game.rules.tray.footprints import footprints_in
from game.rules.tray.moves import Play
from game.rules.tray.position import Position, empty_board, on_lines, play
from game.rules.tray.setup import SHORTEST_LINE, Level

_TWO_LINES = 0.12
"""How often a swap is made to clear two lines, together or as a cascade. The last swap always does."""
_TRIES_A_STEP = 60
_TRIES_A_DEAL = 20_000
_BEAM_WIDTH = 4
"""An easy deal is a beam search, which keeps this many of the easiest trays at each step."""
_BEAM_BRANCHES = 7
"""How many steps it tries from each."""
_METER_BUDGET = 12
_ENOUGH_OPENINGS = 2


class NoDealError(ValueError):
    """No tray of this level could be built."""


@dataclass(frozen=True)
class Deal:
    rows: Rows
    solution: tuple[Play, ...]
    """The dealer's has only swaps. A game of a puzzle knows none."""


class _Tray(NamedTuple):
    """A deal on its way to being full."""

    board: Board
    solution: tuple[Swap, ...] = ()


@lru_cache(maxsize=16)
def deal(level: Level, seed: int) -> Deal:
    """A full tray with all its kinds and no line, and swaps that clear it."""
    dealer = _Dealer(level, Rng(seed))
    tray = dealer.any_tray() if level.ways == 1 else dealer.easy_tray()
    if tray is None:
        raise NoDealError(f"no tray of {level.rows}×{level.columns} with {level.kinds} kinds could be dealt")
    return Deal(tray.board.rows(), tray.solution)


class _Dealer:
    def __init__(self, level: Level, rng: Rng) -> None:
        self._level = level
        self._rng = rng
        self._empty = _Tray(empty_board(level.rows, level.columns))
        self._tries = 0

    def any_tray(self) -> _Tray | None:
        trays = [self._empty]
        furthest = setbacks = 0
        while self._tries < _TRIES_A_DEAL:
            if tray := next(self._steps_back(trays[-1]), None):
                if EMPTY not in tray.board.cells:
                    return tray
                trays.append(tray)
                if len(trays) > furthest:
                    furthest, setbacks = len(trays), 0
            else:
                # A dead end. Each one in a row takes more steps back.
                setbacks += 1
                del trays[max(1, len(trays) - 1 - self._rng.below(setbacks)) :]
        return None

    def easy_tray(self) -> _Tray | None:
        meter = DifficultyMeter(_METER_BUDGET)

        def measure(tray: _Tray) -> Difficulty:
            return meter.measure(Position.of(tray.board))

        def ease(tray: _Tray) -> tuple[int, int]:
            # A fuller tray is allowed worse odds, by an eighth for each tile.
            tiles, seen = Position.of(tray.board).left, measure(tray)
            return min(seen.openings, _ENOUGH_OPENINGS), seen.odds * 9**tiles // 8**tiles

        trays: list[_Tray] = []
        full: list[_Tray] = []
        while trays or (not full and self._tries < _TRIES_A_DEAL):
            earlier = [
                step
                for tray in trays or [self._empty] * _BEAM_WIDTH
                for step in islice(self._steps_back(tray), _BEAM_BRANCHES)
            ]
            earlier.sort(key=ease, reverse=True)
            trays = [tray for tray in earlier if EMPTY in tray.board.cells][:_BEAM_WIDTH]
            finished = (tray for tray in earlier if EMPTY not in tray.board.cells)
            full += [tray for tray in finished if measure(tray).ways >= self._level.ways]
        return max(full, key=ease, default=None)

    def _steps_back(self, later: _Tray) -> Iterator[_Tray]:
        """Trays that one swap turns into this one."""
        is_last = not later.solution
        for _ in range(_TRIES_A_STEP):
            self._tries += 1
            board = later.board.copy()
            lines = 2 if is_last or self._rng.fraction() < _TWO_LINES else 1
            placed = all(self._put_line_in(board) for _ in range(lines))
            if placed and self._has_room_for_every_kind(board) and (swap := self._unswap(board, later.board)):
                yield _Tray(board, (swap, *later.solution))

    def _put_line_in(self, board: Board) -> bool:
        """Slides a line in under or between the tiles, such that more lines can still fill the tray."""
        grid, cells, rng = board.grid, board.cells, self._rng
        room = _room(board)
        footprints, odds = footprints_in(room)
        if not footprints:
            return False
        columns, thickness = footprints[rng.draw(odds)]
        lowest_top = max(room[column] for column in columns)
        row_below = lowest_top + rng.below(grid.height - lowest_top + 1)
        # The scarcer of two kinds is taken, so that they come out in like numbers.
        kinds = self._level.kinds
        kind = min(1 + rng.below(kinds), 1 + rng.below(kinds), key=cells.count)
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
        self._rng.shuffle(pairs)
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
