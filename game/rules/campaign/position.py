"""A board with its obstacles: all that a move's result depends on, apart from the goals and the refill."""

from copy import copy

from game.rules.board import Board
from game.rules.campaign.obstacles import OBSTACLES
from game.rules.campaign.setup import Setup
from game.rules.gravity import cells_above


class Position:
    def __init__(self, setup: Setup) -> None:
        """The setup's board as it is written. Nothing is dealt."""
        self.board = Board.from_rows(setup.board)
        self.grid = self.board.grid
        self.obstacles = [kind(setup, self.board) for kind in OBSTACLES if kind.is_in(setup)]
        self.counted = [0] * 256
        """Kind → how many have been cleared or counted. A negative kind indexes from the end."""
        self.fixed = -1
        """The mask of the cells whose pieces do not move."""
        self.shielded = 0
        """The mask of the foods that hits do not reach."""
        self.above: list[int] = []
        self.refresh()

    def refresh(self) -> None:
        """Call this when an obstacle has come or gone."""
        fixed = self.shielded = 0
        for obstacle in self.obstacles:
            if obstacle.is_fixed:
                fixed |= obstacle.cells()
            if obstacle.shields:
                self.shielded |= obstacle.cells()
        if fixed != self.fixed:
            self.fixed = fixed
            self.above = cells_above(self.board, fixed)

    def cells_with(self, kind: int) -> int:
        """The mask of the obstacles that are counted under a kind."""
        for obstacle in self.obstacles:
            if obstacle.goal == kind:
                return obstacle.cells()
        return 0

    def copy(self) -> "Position":
        clone = copy(self)
        clone.board = self.board.copy()
        clone.counted = self.counted[:]
        clone.obstacles = [copy(obstacle) for obstacle in self.obstacles]
        for obstacle in clone.obstacles:
            obstacle.board = clone.board
        return clone
