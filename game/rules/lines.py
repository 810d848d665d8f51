"""Lines of three or more, and 2×2s. `kinds` is a board's planes with only the bits for kinds left in."""

from game.rules.board import Grid

ACROSS = 8
"""The shift along a row. `Grid.down` is the shift along a column."""


def lined(kinds: int, step: int) -> int:
    """The part of `kinds` that lies on a line of three or more in one direction."""
    starts = kinds & kinds >> step & kinds >> 2 * step
    return starts | starts << step | starts << 2 * step


def runs(grid: Grid, on_lines: int, step: int) -> list[int]:
    """The mask of each separate line in the answer of `lined`, in reading order."""
    found = []
    while on_lines:
        run = tip = on_lines & -on_lines
        while (tip := tip << step) & on_lines:
            run |= tip
        on_lines ^= run
        found.append(grid.any_kind(run))
    return found


def square_corners(grid: Grid, kinds: int) -> int:
    """The mask of the top-left cell of every 2×2."""
    pairs = kinds & kinds >> ACROSS
    corners = pairs & pairs >> grid.down
    return corners and grid.any_kind(corners)


def squares_at(grid: Grid, corners: int) -> int:
    """The mask of the 2×2s that have these top-left cells."""
    tops = corners | corners << ACROSS
    return tops | tops << grid.down
