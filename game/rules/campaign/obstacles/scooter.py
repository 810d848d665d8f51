"""A parked scooter, which a match beside it sends away."""

from game.rules.board import Board
from game.rules.campaign.obstacles.base import Piece, Reach
from game.rules.campaign.pieces import SCOOTER
from game.rules.campaign.setup import Setup


class Scooter(Piece):
    name = "scooter"
    codes = (SCOOTER,)
    signs = "S"
    goal = SCOOTER
    goal_name = None
    must_go = True
    is_fixed = True

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, board)
        self._blasts_count = setup.specials_clear_scooters

    def reached_by(self, reach: Reach) -> int:
        return reach.beside | reach.blasted if self._blasts_count else reach.beside
