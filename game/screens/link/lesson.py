"""The first game's lesson: a straight line, a line round the outside, two turns, and one turn too many."""

import math
from collections.abc import Callable
from itertools import combinations

from game.rules.grid import Cell
from game.rules.link import Link, LinkGame, Wait
from game.rules.link.paths import Path, length_of
from game.screens.link.board import LinkBoard
from game.screens.stall_lesson import Step, Steps

_CLEAR_LENGTH = 5
"""A line of about this many cells is the easiest to follow."""
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def lesson_steps(board: LinkBoard, game: LinkGame) -> Steps:
    """A kind of line that the player passes over, or that the board lacks, comes round once more."""

    def corners_inside(path: Path) -> list[bool]:
        return [cell in board.cells for cell in board.orientation.cells(path[1:-1])]

    def clarity(path: Path) -> tuple[int, int, int]:
        return len(path), sum(corners_inside(path)), -abs(length_of(path) - _CLEAR_LENGTH)

    untaught: dict[str, Callable[[Path], bool]] = {
        "pair": lambda path: len(path) == 2,
        "outside": lambda path: len(path) > 2 and not any(corners_inside(path)),
        "turns": lambda path: any(corners_inside(path)),
    }

    def teach_lines() -> Steps:
        for name, fits in list(untaught.items()):
            if paths := [path for pair in game.pairs() if fits(path := game.path(*pair) or ())]:
                yield _show(board, name, max(paths, key=clarity))
                if _last_pair(game) in ({path[0], path[-1]} for path in paths):
                    del untaught[name]

    yield from teach_lines()
    if blocked := board.orientation.cells(_blocked_pair(game)):
        board.cross_out(blocked)
        yield Step(board.kit.phrase("link.lesson_blocked"))
    yield from teach_lines()
    yield Step(board.kit.phrase("link.lesson_goal"))


def _last_pair(game: LinkGame) -> set[Cell]:
    move = next(move for move in reversed(game.history) if not isinstance(move, Wait))
    return {move.first, move.second} if isinstance(move, Link) else set()


def _show(board: LinkBoard, name: str, path: Path) -> Step:
    path = board.orientation.cells(path)
    board.hint(path)
    if board.picked is None:
        board.put_cursor(path[0])
    return Step(board.kit.phrase(f"link.lesson_{name}"), (path[0], path[-1]), taps=True)


def _blocked_pair(game: LinkGame) -> tuple[Cell, ...]:
    """The nearest twins that do not connect, though neither is walled in."""
    exposed = [tile for tile in game.tiles if not all(game.kind_at(tile.cell.step(*side)) for side in _SIDES)]
    twins = ((one.cell, other.cell) for one, other in combinations(exposed, 2) if one.kind == other.kind)
    return min(
        (pair for pair in twins if not game.path(*pair)), key=lambda pair: math.dist(*pair), default=()
    )
