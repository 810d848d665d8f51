"""What one pass matches, and which specials that makes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.board import Board, Grid, bit, first_index
from game.rules.campaign.pieces import Special
from game.rules.lines import ACROSS, lined, runs, square_corners, squares_at

_PRIORITY = {
    Special.STICKY_RICE: 0,
    Special.FIRECRACKER: 1,
    Special.DRAGON_FLY: 2,
    Special.ROW_POPPER: 3,
    Special.COLUMN_POPPER: 3,
}
_MAX_CROSSING = 6


class NewSpecial(NamedTuple):
    special: Special
    spawn: int
    pattern: int


Matches = tuple[int, Sequence[NewSpecial]]
"""The mask of every matched cell, and the specials made among them."""


def swap_matches(grid: Grid, kinds: int, first: int, second: int) -> Matches:
    """The matches of a turn's first pass. `kinds` is the board after the swap."""
    picked = (second, first)
    matched, candidates = _line_matches(grid, kinds, picked)
    if corners := square_corners(grid, kinds):
        candidates += _square_at_swap(grid, corners, picked)
    if not candidates:
        return matched, ()
    made = _choose(candidates)
    for new in made:
        matched |= new.pattern
    return matched, made


def cascade_matches(grid: Grid, kinds: int) -> Matches | None:
    """The matches of a later pass, if any. 2×2s wait until no line stands, and make nothing."""
    down = grid.down
    across, upright = kinds & kinds >> ACROSS, kinds & kinds >> down
    if across & across >> ACROSS or upright & upright >> down:
        matched, candidates = _line_matches(grid, kinds, ())
        return matched, candidates and _choose(candidates)
    corners = across & across >> down
    return (squares_at(grid, grid.any_kind(corners)), ()) if corners else None


def has_match(board: Board) -> bool:
    return cascade_matches(board.grid, board.planes() & board.grid.kind_bits) is not None


def _line_matches(grid: Grid, kinds: int, picked: Sequence[int]) -> tuple[int, list[NewSpecial]]:
    down = grid.down
    across, upright = lined(kinds, ACROSS), lined(kinds, down)
    if not across | upright:
        return 0, []
    matched = grid.any_kind(across | upright)
    if matched.bit_count() == 3:
        return matched, []

    rows, columns = runs(grid, across, ACROSS), runs(grid, upright, down)
    candidates = []
    for lines, popper, step in ((rows, Special.ROW_POPPER, 1), (columns, Special.COLUMN_POPPER, grid.stride)):
        for line in lines:
            length = line.bit_count()
            if length in (4, 5):
                third = first_index(line) + 2 * step
                special = popper if length == 4 else Special.STICKY_RICE
                candidates.append(NewSpecial(special, _spawn_cell(line, picked, third), line))
    if across & upright:
        for row in rows:
            for column in columns:
                cross = row | column
                if row & column and cross.bit_count() <= _MAX_CROSSING:
                    spawn = _spawn_cell(cross, picked, first_index(row & column))
                    candidates.append(NewSpecial(Special.FIRECRACKER, spawn, cross))
    return matched, candidates


def _square_at_swap(grid: Grid, corners: int, picked: Sequence[int]) -> list[NewSpecial]:
    for index in picked:
        for corner in grid.indices(corners):
            square = squares_at(grid, bit(corner))
            if square & bit(index):
                return [NewSpecial(Special.DRAGON_FLY, index, square)]
    return []


def _spawn_cell(pattern: int, picked: Sequence[int], otherwise: int) -> int:
    for index in picked:
        if pattern & bit(index):
            return index
    return otherwise


def _choose(candidates: list[NewSpecial]) -> list[NewSpecial]:
    if len(candidates) == 1:
        return candidates
    # The sort is stable, and rows were listed before columns: that settles the last tie.
    candidates.sort(key=lambda new: (_PRIORITY[new.special], new.spawn))
    chosen, taken = [], 0
    for new in candidates:
        if not new.pattern & taken:
            chosen.append(new)
            taken |= new.pattern
    return chosen
