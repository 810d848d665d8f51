"""A stack of bamboo steamers, which loses a layer to each hit."""

from game.rules.campaign.obstacles.base import Piece, Reach

STEAMER = -11


class Steamer(Piece):
    name = goal_name = "steamer"
    codes = (STEAMER, -12, -13)
    signs = "123"
    goal = STEAMER
    is_fixed = True
    attracts_dragon_flies = True

    def reached_by(self, reach: Reach) -> int:
        return reach.beside | reach.blasted
