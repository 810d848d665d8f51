"""Where play could ever get to, judged by the board's shape alone."""

from collections.abc import Iterable, Iterator

from game.rules.campaign import SCOOTER, Setup
from game.rules.campaign.obstacles import PIECES
from game.rules.campaign.obstacles.tiffin import feet_of
from game.rules.grid import VOID, Cell, Rows, cells_of

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_SMALLEST_MATCHES = (
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (2, 0)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
)


def cells_with(board: Rows, *pieces: int) -> set[Cell]:
    return {cell for cell, value in cells_of(board) if value in pieces}


def permanent_cells(board: Rows) -> set[Cell]:
    """Those with a piece that never leaves."""
    return cells_with(board, *(code for code, piece in PIECES.items() if piece.is_endless))


def open_cells(board: Rows) -> set[Cell]:
    """Those that could come to hold a tile."""
    return {cell for cell, piece in cells_of(board) if piece != VOID} - permanent_cells(board)


def matches_within(cells: set[Cell]) -> Iterator[list[Cell]]:
    for corner in sorted(cells):
        for pattern in _SMALLEST_MATCHES:
            match = [corner.step(*offset) for offset in pattern]
            if cells.issuperset(match):
                yield match


def hittable(targets: Iterable[Cell], floor: set[Cell], *, by_blasts: bool) -> set[Cell]:
    """The targets that lie beside a match on this floor or, if those count, in a blast from it."""
    matchable = {cell for match in matches_within(floor) for cell in match}
    launch_pads = [cell for cell in floor if _touches(cell, floor)] if by_blasts else []
    return {at for at in targets if _touches(at, matchable) or any(_covers(pad, at) for pad in launch_pads)}


def stranded_scooters(setup: Setup) -> list[Cell]:
    """Each scooter that can leave opens its cell to more matches."""
    scooters = cells_with(setup.board, SCOOTER)
    floor = open_cells(setup.board) - scooters
    while scooters and (leaving := hittable(scooters, floor, by_blasts=setup.specials_clear_scooters)):
        scooters -= leaving
        floor |= leaving
    return sorted(scooters)


def traps(setup: Setup, starts: set[Cell]) -> list[Cell]:
    """The cells on a permanent piece that a falling piece could get to, and never get to a foot from."""
    floor, feet = open_cells(setup.board), set(feet_of(setup.board))
    drifts = {at: to for lane in setup.currents for at, to in zip(lane, lane[1:] + lane[:1], strict=True)}

    def below(cell: Cell) -> list[Cell]:
        column = (Cell(row, cell.column) for row in range(cell.row + 1, len(setup.board)))
        return [at for at in column if setup.board[at.row][at.column] != VOID][:1]

    def reach(cells: set[Cell], sides: Iterable[tuple[int, int]], *, from_rest: bool) -> set[Cell]:
        found, pending = set(cells), list(cells - feet)
        while pending:
            cell = pending.pop()
            onward = floor.intersection(below(cell))
            if not (from_rest and onward):
                onward |= floor.intersection((*(cell.step(*side) for side in sides), drifts.get(cell)))
            pending += onward - found - feet
            found |= onward
        return found

    # To get out it must be swapped sideways from where it rests: after a swap upwards it falls back.
    resting = (
        cell for cell in reach(starts, _SIDES, from_rest=False) - feet if floor.isdisjoint(below(cell))
    )
    return sorted(cell for cell in resting if feet.isdisjoint(reach({cell}, _SIDES[::2], from_rest=True)))


def _touches(cell: Cell, cells: set[Cell]) -> bool:
    return any(cell.step(*side) in cells for side in _SIDES)


def _covers(source: Cell, target: Cell) -> bool:
    """Whether a Popper or a Firecracker at the source would hit the target."""
    rows, columns = abs(source.row - target.row), abs(source.column - target.column)
    return min(rows, columns) == 0 or max(rows, columns) == 1
