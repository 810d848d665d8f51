"""A banana leaf, which ties a food to its cell until a match or a blast goes through it."""

from game.rules.campaign.obstacles.base import Layer, Reach

WRAP = -70


class Wrap(Layer):
    name = goal_name = "wrap"
    goal = WRAP
    signs = ".w"
    yaml_key = json_key = "wraps"
    is_fixed = True
    shields = True
    attracts_dragon_flies = True

    def reached_by(self, reach: Reach) -> int:
        return reach.matched | reach.blasted
