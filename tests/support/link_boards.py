"""Lantern Link's boards as diagrams, and a path finder that shares nothing with the game's."""

from collections import deque

from game.rules.grid import EMPTY, VOID
from game.rules.link import LinkGame, Scoring, Setup

SIZES = {"easy": (6, 8, 6), "medium": (8, 10, 8), "hard": (10, 12, 10)}


def setup_of(rows, columns, kinds, **options):
    amounts = {"time_limit": 60_000, "pair_time": 2000, "hints": 3, "scoring": Scoring(10, 3000, 5, 5)}
    return Setup("test", rows, columns, kinds, **amounts | options)


def rows_of(diagram):
    """Rows are split by `/`. `.` is a gap, and `#` a void."""
    signs = {".": EMPTY, "#": VOID}
    return tuple(tuple(int(signs.get(sign, sign)) for sign in row) for row in diagram.split("/"))


def game_on(diagram, **options):
    return LinkGame(setup_of(4, 4, 4, **options), 0, rows_of(diagram))


def shortest_by_search(rows, first, second):
    """The length of the shortest walk with at most two turns, a cell at a time; or None."""
    height, width = len(rows), len(rows[0])
    queue, seen = deque([(*first, None, 0, 0)]), set()
    while queue and first != second:
        row, column, heading, turns, length = queue.popleft()
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            state = (row + step[0], column + step[1], step, turns + (heading not in (None, step)))
            if state[3] > 2 or state in seen or not (-1 <= state[0] <= height and -1 <= state[1] <= width):
                continue
            if state[:2] == second:
                return length + 1
            if not (0 <= state[0] < height and 0 <= state[1] < width and rows[state[0]][state[1]] > 0):
                seen.add(state)
                queue.append((*state, length + 1))
    return None


def equal_neighbours(rows):
    lines = (*rows, *zip(*rows, strict=True))
    return sum(line[place] == line[place + 1] for line in lines for place in range(len(line) - 1))


def equal_neighbours_by_chance(rows, columns, kinds):
    """The mean over every order of the same tiles."""
    tiles = rows * columns
    return (2 * tiles - rows - columns) * (tiles / kinds - 1) / (tiles - 1)
