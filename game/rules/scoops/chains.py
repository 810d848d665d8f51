"""Which paths can be traced on a board."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from game.rules.grid import Cell
from game.rules.scoops.pieces import is_gift

Pieces = Mapping[Cell, int]
"""What stands in each cell that is not empty."""

MOST_GIFTS = 2
_PATHS_TRIED = 400
_STEPS = tuple((down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right)


def neighbours(cell: Cell) -> Iterator[Cell]:
    """All eight, on the board or off it."""
    return (cell.step(*step) for step in _STEPS)


def can_join(pieces: Pieces, path: Sequence[Cell], cell: Cell) -> bool:
    """Whether a path may go on to a cell. Any piece can begin one."""
    if cell not in pieces or cell in path:
        return False
    if not path:
        return True
    tip = path[-1]
    if max(abs(cell.row - tip.row), abs(cell.column - tip.column)) > 1:
        return False
    if is_gift(pieces[tip]):
        return is_gift(pieces[cell]) and len(path) < MOST_GIFTS
    return pieces[cell] == pieces[tip]


def can_serve(pieces: Pieces, path: Sequence[Cell], shortest: int) -> bool:
    if not path or not all(can_join(pieces, path[:length], cell) for length, cell in enumerate(path)):
        return False
    return is_gift(pieces[path[0]]) or len(path) >= shortest


def first_playable(pieces: Pieces, shortest: int) -> tuple[Cell, ...] | None:
    """The first gift or chain of the shortest length, in the order of `pieces`."""

    def completed(path: tuple[Cell, ...]) -> tuple[Cell, ...] | None:
        if len(path) >= shortest or is_gift(pieces[path[0]]):
            return path
        longer = ((*path, cell) for cell in neighbours(path[-1]) if can_join(pieces, path, cell))
        return next(filter(None, map(completed, longer)), None)

    return next(filter(None, (completed((cell,)) for cell in pieces)), None)


def playable(pieces: Pieces, shortest: int) -> Iterator[tuple[Cell, ...]]:
    """Each gift, each pair of gifts, and one long chain through each patch of a flavour."""
    seen: set[Cell] = set()
    for cell, kind in pieces.items():
        if is_gift(kind):
            yield (cell,)
            yield from ((cell, other) for other in neighbours(cell) if can_join(pieces, (cell,), other))
        elif cell not in seen:
            patch = [cell]
            for member in patch:
                patch += [
                    other for other in neighbours(member) if pieces.get(other) == kind and other not in patch
                ]
            seen.update(patch)
            paths = (
                path
                for start in patch
                for path in islice(_paths(pieces, (start,)), _PATHS_TRIED // len(patch) + shortest)
            )
            if len(longest := max(paths, key=len)) >= shortest:
                yield longest


def _paths(pieces: Pieces, path: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
    yield path
    for cell in neighbours(path[-1]):
        if can_join(pieces, path, cell):
            yield from _paths(pieces, (*path, cell))
