"""A guess at how near a position is to being cleared. It orders the solver's search, and decides nothing."""

from functools import cache, lru_cache
from itertools import pairwise

from game.rules.board import MAX_KINDS, Grid
from game.rules.swaps import matching_swaps
from game.rules.tray.position import Position
from game.rules.tray.setup import SHORTEST_LINE

# The weights were fitted to rank the positions of found ways above others with as many tiles.
_TOUCHING, _NEAR, _STACKED = 3, 7, -6
"""For a tile that touches its kind, one near its kind, and one on top of its kind."""
_SWAP, _FIRST_SWAPS, _ENOUGH_SWAPS = 10, 27, 3
"""For each legal swap, and more for the first few."""
_STEP, _ISLAND = -1, -27
"""For a step in height between two columns, and for a run of columns between empty ones."""
_KIND, _SPAN, _FOUR_LEFT, _UNEVEN = -36, -11, -35, -32
"""For a kind, each column that it spans, and a count that lines of three cannot use up."""
_SPARE, _FIRST_SPARE = 34, 10
_MISALIGNMENT, _MISALIGNMENT_WITH_SPARE = -15, -4
_LONGEST_LINE = 5


def heuristic_score(position: Position) -> int:
    board = position.board()
    grid, kinds, spares = board.grid, board.planes(), position.spares
    down = grid.down
    beside = kinds << 8 | kinds >> 8
    wide = beside | kinds
    touching = beside | wide << down | wide >> down
    near = touching | wide << 2 * down | wide >> 2 * down | kinds << 16 | kinds >> 16
    swaps = matching_swaps(grid, kinds).bit_count()
    score = (
        _TOUCHING * (kinds & touching).bit_count()
        + _NEAR * (kinds & near).bit_count()
        + _STACKED * (kinds & kinds >> down).bit_count()
        + _SWAP * swaps
        + _FIRST_SWAPS * min(swaps, _ENOUGH_SWAPS)
        + _score_of_heights(_by_column(grid, grid.any_kind(kinds)))
    )
    for plane in range(MAX_KINDS):
        if alike := kinds >> plane & grid.all:
            score += _score_of_kind(_by_column(grid, alike), spares.count(plane + 1))
    return score


@lru_cache(maxsize=1 << 14)
def _score_of_heights(heights: bytes) -> int:
    steps = sum([abs(left - right) for left, right in pairwise(heights)])
    return _STEP * steps + _ISLAND * sum(map(bool, heights.split(b"\0")))


@lru_cache(maxsize=1 << 16)
def _score_of_kind(counts: bytes, spares: int) -> int:
    tiles = sum(counts)
    score = _KIND + _SPAN * (len(counts.strip(b"\0")) - 1) + _FOUR_LEFT * (tiles == SHORTEST_LINE + 1)
    if spares:
        return score + _FIRST_SPARE + _SPARE * spares + _MISALIGNMENT_WITH_SPARE * _misalignment(counts)
    return score + _UNEVEN * (tiles % SHORTEST_LINE > 0) + _MISALIGNMENT * _misalignment(counts)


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
