"""Tiles fall straight down: through voids, never through a fixed piece."""

from collections.abc import MutableSequence, Sequence

from game.rules.board import VOID_BYTE, Board
from game.rules.grid import EMPTY

TOP = -1


def cells_above(board: Board, fixed: int = 0) -> list[int]:
    """For each cell, the one that a tile would fall from, or TOP. It holds until the mask `fixed` changes."""
    grid = board.grid
    above, is_fixed = [TOP] * grid.size, fixed.to_bytes(grid.size, "little")
    for column in range(grid.width):
        previous = TOP
        for index in range(column, grid.size, grid.stride):
            if is_fixed[index]:
                previous = TOP
            elif board.cells[index] != VOID_BYTE:
                above[index] = previous
                previous = index
    return above


def fall(cells: MutableSequence[int], above: Sequence[int], holes: Sequence[int]) -> list[int]:
    """Lets each hole rise to the top of its segment, and returns where they end. Both are in reading order.

    `cells` may hold kinds or tile ids: anything in which EMPTY is a hole.
    """
    risen = []
    for hole in holes:
        while (upper := above[hole]) != TOP and (tile := cells[upper]):
            cells[hole] = tile
            hole = upper
        cells[hole] = EMPTY
        risen.append(hole)
    risen.sort()
    return risen
