"""A floor lamp, which loses a dark layer whenever its cell clears."""

from game.rules.campaign.obstacles.base import Layer, Reach

LAMP = -60


class Lamp(Layer):
    name = goal_name = "lamp"
    goal = LAMP
    signs = ".12"
    yaml_key = "lamps"
    json_key = "floor"
    attracts_dragon_flies = True

    def reached_by(self, reach: Reach) -> int:
        return reach.cleared
