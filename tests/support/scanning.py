"""The slow, obvious way to look at a board, which shares no code with the rules."""

from game.rules.campaign import Swap
from game.rules.grid import Cell

LOOSE_OBSTACLES = (-40, -50)
PATTERNS = (((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0)), ((0, 0), (0, 1), (1, 0), (1, 1)))


def pieces(rows):
    return {(row, column): piece for row, line in enumerate(rows) for column, piece in enumerate(line)}


def matches_at(board, cell):
    if not 1 <= board[cell] <= 6:
        return False
    return any(
        all(
            board.get((cell[0] - top + row, cell[1] - left + column)) == board[cell]
            for row, column in pattern
        )
        for pattern in PATTERNS
        for top, left in pattern
    )


def has_match(rows):
    board = pieces(rows)
    return any(matches_at(board, cell) for cell in board)


def legal_swaps(rows, wrapped=()):
    board, found = pieces(rows), set()
    for first, one in board.items():
        for second in ((first[0], first[1] + 1), (first[0] + 1, first[1])):
            other = board.get(second, -1)
            is_loose = all(piece > 0 or piece in LOOSE_OBSTACLES for piece in (one, other))
            if not is_loose or first in wrapped or second in wrapped or one == other <= 6:
                continue
            after = {**board, first: other, second: one}
            if max(one, other) > 6 or matches_at(after, first) or matches_at(after, second):
                found.add(Swap(Cell(*first), Cell(*second)))
    return found
