"""A guess at how near a position is to being cleared. It orders the solver's search, and decides nothing."""

from functools import cache, lru_cache
from itertools import pairwise

from game.rules.board import MAX_KINDS, Grid
from game.rules.swaps import matching_swaps
from game.rules.tray.position import Position
from game.rules.tray.setup import SHORTEST_LINE

_TOUCHING, _NEAR, _SPARE, _SWAP, _MISALIGNMENT, _STEP = 2, 4, 20, 3, 4, 2
"""Weights: for a tile that touches its kind, a tile near its kind, a spare and a legal swap; and against
`_misalignment`, and a step in height between two columns."""
_LONGEST_LINE = 5


def heuristic_score(position: Position) -> int:
    board = position.board()
    grid, kinds = board.grid, board.planes()
    down = grid.down
    beside = kinds << 8 | kinds >> 8
    wide = beside | kinds
    touching = beside | wide << down | wide >> down
    near = touching | wide << 2 * down | wide >> 2 * down | kinds << 16 | kinds >> 16
    heights = _by_column(grid, grid.any_kind(kinds))
    misalignment = sum(
        [_misalignment(_by_column(grid, kinds >> plane & grid.all)) for plane in range(MAX_KINDS)]
    )
    return (
        _TOUCHING * (kinds & touching).bit_count()
        + _NEAR * (kinds & near).bit_count()
        + _SPARE * len(position.spares)
        + _SWAP * matching_swaps(grid, kinds).bit_count()
        - _MISALIGNMENT * misalignment
        - _STEP * sum([abs(left - right) for left, right in pairwise(heights)])
    )


def _by_column(grid: Grid, mask: int) -> bytes:
    """How many cells of a mask each column holds. One multiplication adds every row into the last."""
    sums = mask * _first_column(grid) >> grid.down * (grid.height - 1) & (1 << grid.down) - 1
    return sums.to_bytes(grid.width, "little")


@cache
def _first_column(grid: Grid) -> int:
    return grid.block(0, 0, grid.height - 1, 0)


@lru_cache(maxsize=1 << 16)
def _misalignment(counts: bytes) -> int:
    """How far one kind's tiles must go sideways to make lines. Gravity never helps with that."""
    columns = [column for column, count in enumerate(counts) for _ in range(count)]
    least = [0]
    for end in range(1, len(columns) + 1):
        starts = range(max(0, end - _LONGEST_LINE), end)
        least.append(min([least[start] + _line_misalignment(tuple(columns[start:end])) for start in starts]))
    return least[-1]


@lru_cache(maxsize=1 << 14)
def _line_misalignment(columns: tuple[int, ...]) -> int:
    extra = len(columns) - SHORTEST_LINE
    if extra < 0:
        return -3 * extra
    half = len(columns) // 2
    upright = sum(abs(column - columns[half]) for column in columns)
    across = sum(abs(column - columns[half] + half - place) for place, column in enumerate(columns))
    return min(upright, across) ** 2 // 2 + extra
