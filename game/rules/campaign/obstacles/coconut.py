"""A coconut, which swaps and falls, and which only a blast cracks."""

from game.rules.campaign.obstacles.base import Piece, Reach

COCONUT = -40


class Coconut(Piece):
    name = goal_name = "coconut"
    codes = (COCONUT,)
    signs = "N"
    goal = COCONUT
    attracts_dragon_flies = True

    def reached_by(self, reach: Reach) -> int:
        return reach.blasted
