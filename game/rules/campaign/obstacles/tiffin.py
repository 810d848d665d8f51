"""A tiffin carrier, which nothing hits. It is delivered at the foot of its column."""

from game.rules.board import VOID_BYTE, Board, bit
from game.rules.campaign.obstacles.base import Piece
from game.rules.campaign.setup import Setup
from game.rules.grid import VOID, Cell, Rows, cells_of

TIFFIN = -50


def feet_of(board: Rows) -> list[Cell]:
    """The lowest cell of each column."""
    return sorted({cell.column: cell for cell, piece in cells_of(board) if piece != VOID}.values())


class Tiffin(Piece):
    name = goal_name = "tiffin"
    codes = (TIFFIN,)
    signs = "I"
    goal = TIFFIN
    is_delivered = True

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, board)
        self._feet = sum(bit(board.grid.index(cell)) for cell in feet_of(setup.board))

    def arrived(self) -> int:
        return self.cells() & self._feet

    def landing_row(self, index: int, emptied: int, fixed: int) -> int:
        path, holes = [index], 0
        for below in self._cells_below(index):
            if fixed & bit(below):
                break
            path.append(below)
            holes += bool(emptied & bit(below))
        return self.board.grid.cells[path[holes]].row

    def hits_needed(self, count: int) -> float:
        heights = sorted(len(self._cells_below(index)) for index in self.board.grid.indices(self.cells()))
        return sum(heights[:count])

    def _cells_below(self, index: int) -> list[int]:
        grid, cells = self.board.grid, self.board.cells
        return [at for at in range(index + grid.stride, grid.size, grid.stride) if cells[at] != VOID_BYTE]
