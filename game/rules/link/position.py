"""Tiles on a board, the pairs among them, and what taking a pair does. Play, deals and hints all use this."""

from collections.abc import Iterator, Sequence
from itertools import combinations, compress

from game.rules.board import Board
from game.rules.gravity import TOP, cells_above, fall
from game.rules.grid import EMPTY, Cell
from game.rules.link.paths import IS_TILE, Path, Paths

Pair = tuple[Cell, Cell]


class Position:
    def __init__(self, board: Board, above: Sequence[int]) -> None:
        self.board = board
        self.above = above
        """For each cell, the one that a tile falls from: TOP everywhere, if tiles stay."""

    @classmethod
    def of(cls, board: Board, *, fall: bool) -> "Position":
        return cls(board, cells_above(board) if fall else [TOP] * board.grid.size)

    def copy(self) -> "Position":
        return Position(self.board.copy(), self.above)

    def occupied(self) -> list[Cell]:
        """In reading order."""
        return list(compress(self.board.grid.cells, self.board.cells.translate(IS_TILE)))

    def cells_with(self, kind: int) -> list[Cell]:
        found, cells, index = [], self.board.grid.cells, -1
        while (index := self.board.cells.find(kind, index + 1)) >= 0:
            found.append(cells[index])
        return found

    def kind_at(self, cell: Cell) -> int:
        """EMPTY wherever there is no tile."""
        grid = self.board.grid
        return max(self.board.value(grid.index(cell)), EMPTY) if grid.holds(cell) else EMPTY

    def path(self, first: Cell, second: Cell) -> Path | None:
        """The shortest line between two tiles of one kind, if there is any."""
        if self.kind_at(first) == EMPTY or self.kind_at(first) != self.kind_at(second):
            return None
        return Paths(self.board).shortest(first, second)

    def pairs(self, order: Sequence[Cell] | None = None) -> Iterator[Pair]:
        """Every pair that connects. `order` is the occupied cells, in the order to try them in."""
        order = self.occupied() if order is None else order
        cells, stride, paths = self.board.cells, self.board.grid.stride, Paths(self.board)
        kinds = [cells[row * stride + column] for row, column in order]
        groups = (compress(order, map(kind.__eq__, kinds)) for kind in dict.fromkeys(kinds))
        return (pair for alike in groups for pair in combinations(alike, 2) if paths.joins(*pair))

    def take(self, pair: Pair) -> list[int]:
        """Returns the holes as they were before anything fell."""
        for cell in pair:
            self.board.cells[self.board.grid.index(cell)] = EMPTY
        holes = self.board.holes()
        fall(self.board.cells, self.above, holes)
        return holes
