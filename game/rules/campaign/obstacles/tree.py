"""A peach tree, which gives a red envelope for each hit and never leaves."""

from game.rules.campaign.obstacles.base import Piece, Reach

TREE = -30
ENVELOPE = -31


class Tree(Piece):
    name = "tree"
    codes = (TREE,)
    signs = "T"
    goal = ENVELOPE
    goal_name = "envelope"
    is_endless = True
    is_fixed = True

    def reached_by(self, reach: Reach) -> int:
        return reach.beside | reach.blasted

    def damage(self, index: int) -> int:
        return 1

    def hits_needed(self, count: int) -> float:
        return count
