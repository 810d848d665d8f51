"""Lays tiles out so that they can all be taken, and still look randomly placed.

The tiles are shuffled fairly, and a copy is played to its end. If the copy gets stuck, two of its remaining
tiles trade kinds, on the real board too, so that a pair connects. That spoils no earlier move, since those
only needed these tiles to be in the way or out of it. And it can always be done: the top tiles of any two
columns join over the top, and the top two of a lone column join straight. That holds for a board of any
shape, since a void stops no line. So nothing is ever tried twice.
"""

from collections import deque
from itertools import combinations

from game.rules.board import Board
from game.rules.gravity import fall
from game.rules.grid import EMPTY, VOID
from game.rules.link.paths import Paths
from game.rules.link.position import Pair, Position
from game.rules.link.setup import Setup
from game.rules.rng import Rng


def unshuffled(setup: Setup) -> Board:
    """A full board, with its pairs shared among the kinds as evenly as they go."""
    kinds = (place // 2 % setup.kinds + 1 for place in range(2 * setup.pairs))
    voids, columns = set(setup.voids), range(setup.columns)
    return Board.from_rows(
        tuple(
            tuple(VOID if (row, column) in voids else next(kinds) for column in columns)
            for row in range(setup.rows)
        )
    )


def arrange(position: Position, rng: Rng) -> tuple[Pair, ...]:
    """Shuffles the tiles among their cells, and returns moves that clear the board."""
    board, index = position.board, position.board.grid.index
    places = [index(cell) for cell in position.occupied()]
    kinds = [board.cells[place] for place in places]
    rng.shuffle(kinds)
    for place, kind in zip(places, kinds, strict=True):
        board.cells[place] = kind

    trial = position.copy()
    # Where each tile of the trial lies on the real board. Counted from 1, since 0 is a hole.
    homes = [EMPTY] * board.grid.size
    for place in places:
        homes[place] = place + 1
    solution, holes = [], board.holes()
    turns = deque(dict.fromkeys(kinds))
    for _ in range(len(places) // 2):
        pair = _next_pair(trial, turns)
        if pair is None:
            order = trial.occupied()
            rng.shuffle(order)
            paths = Paths(trial.board)
            pair = next(pair for pair in combinations(order, 2) if paths.joins(*pair))
            wanted = trial.kind_at(pair[0])
            donor = next(cell for cell in order if cell != pair[0] and trial.kind_at(cell) == wanted)
            trial.board.exchange(index(pair[1]), index(donor))
            board.exchange(homes[index(pair[1])] - 1, homes[index(donor)] - 1)
        solution.append(pair)
        holes = sorted([*holes, *map(index, pair)])
        for layer in (trial.board.cells, homes):
            layer[index(pair[0])] = layer[index(pair[1])] = EMPTY
            fall(layer, trial.above, holes)
        holes = []  # They have all risen as far as they can.
    return tuple(solution)


def _next_pair(position: Position, turns: deque[int]) -> Pair | None:
    """The kinds take turns, so that one that was just found blocked is the last to be tried again."""
    paths = Paths(position.board)
    for _ in range(len(turns)):
        turns.rotate()
        for pair in combinations(position.cells_with(turns[0]), 2):
            if paths.joins(*pair):
                return pair
    return None
