"""Trays drawn in text, and the rules written again the slow, plain way, to check the fast ones."""

from itertools import groupby
from pathlib import Path

from game.rules.grid import Cell
from game.rules.tray import Level, Position, Reward, Setup

LEVELS = {
    "small": Level(5, 5, 4, ways=6),
    "medium": Level(6, 6, 4),
    "large": Level(8, 7, 5),
    "feast": Level(9, 8, 6),
}
REWARDS = (Reward(10, 1), Reward(5, 2), Reward(1, 3))
PUZZLE = Path(__file__).parents[1] / "fixtures" / "tray" / "puzzle-version-1.yaml"


def setup_of(level="small", *, free_swaps=False):
    return Setup(LEVELS[level], free_swaps, REWARDS, spare_price=2)


def rows_of(text):
    return tuple(tuple(0 if letter == "." else int(letter) for letter in row) for row in text.split())


def position_of(text, *spares):
    return Position.from_rows(rows_of(text), spares)


def lines_in(rows):
    """Each as its kind and its cells."""
    height, width = range(len(rows)), range(len(rows[0]))
    strips = [[Cell(row, column) for column in width] for row in height]
    strips += [[Cell(row, column) for row in height] for column in width]
    runs = (
        (kind, list(cells))
        for strip in strips
        for kind, cells in groupby(strip, key=lambda cell: rows[cell.row][cell.column])
    )
    return [(kind, cells) for kind, cells in runs if kind and len(cells) >= 3]


def slowly_swapped(rows, swap):
    """The settled tray and the spares earned, or None if the swap is illegal."""
    board = [list(row) for row in rows]
    (r1, c1), (r2, c2) = swap
    board[r1][c1], board[r2][c2] = board[r2][c2], board[r1][c1]
    if not (swap[0].is_beside(swap[1]) and board[r1][c1] and board[r2][c2] and lines_in(board)):
        return None
    spares = []
    while lines := lines_in(board):
        spares += [kind for kind, cells in lines if len(cells) >= 4]
        for row, column in (cell for _, cells in lines for cell in cells):
            board[row][column] = 0
        fallen = [sorted(column, key=bool) for column in zip(*board, strict=True)]
        board = [list(row) for row in zip(*fallen, strict=True)]
    return tuple(map(tuple, board)), tuple(sorted(spares))


def fault_in(level, dealt):
    """What is wrong with a deal, by the slow rules, or None."""
    rows = dealt.rows
    if (len(rows), len(rows[0])) != (level.rows, level.columns):
        return "wrong size"
    if {kind for row in rows for kind in row} != set(range(1, level.kinds + 1)):
        return "not full of all its kinds"
    if lines_in(rows):
        return "a line stands"
    for swap in dealt.solution:
        if (result := slowly_swapped(rows, swap)) is None:
            return f"{swap} is illegal"
        rows = result[0]
    return "tiles are left" if any(map(any, rows)) else None
