"""Water hyacinth, which spreads in every turn that removes none."""

from game.rules.board import Board, bit, first_index
from game.rules.campaign.obstacles.base import Growth, Piece, Reach
from game.rules.campaign.setup import Setup

HYACINTH = -20


class Hyacinth(Piece):
    name = goal_name = "hyacinth"
    codes = (HYACINTH,)
    signs = "Y"
    goal = HYACINTH
    is_fixed = True
    attracts_dragon_flies = True
    can_overrun = True

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, board)
        self._lanes = sum(bit(board.grid.index(cell)) for lane in setup.currents for cell in lane)

    def reached_by(self, reach: Reach) -> int:
        return reach.beside | reach.blasted

    def end_turn(self, fixed: int, *, was_hit: bool) -> Growth | None:
        """It takes the food with the most plants beside it, and of those the last in reading order."""
        grid, plants = self.board.grid, self.cells()
        foods = grid.any_kind(self.board.planes() & grid.kind_bits)
        choices = 0 if was_hit else grid.beside(plants) & foods & ~fixed & ~self._lanes
        if not choices:
            return None
        index = max(grid.indices(choices), key=lambda at: ((grid.beside(bit(at)) & plants).bit_count(), at))
        return Growth(index, HYACINTH, first_index(grid.beside(bit(index)) & plants))
