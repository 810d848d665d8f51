"""The values that `tune` may change, in steps: step 0 is the stage as it is, and higher is easier."""

from dataclasses import replace

from game.content.campaign.setup_file import MAX_MOVES, MAX_WEIGHT
from game.rules.campaign import ALL, Setup

_USUAL_WEIGHT = 18
_FINE_ENOUGH = 8
"""Below this mean weight, a change of one is too coarse a step."""
_MOST_FAVOUR = 8
"""How many times the others' mean weight a favoured food may reach."""


class Moves:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.lowest = 1 - setup.moves
        self.highest = MAX_MOVES - setup.moves
        self.stride = max(1, setup.moves // 8)

    def at(self, step: int) -> Setup:
        return replace(self._setup, moves=self._setup.moves + step)


class Weights:
    """A step adds one to the weight of a goal's food. The goals keep their proportions to each other."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        mean = sum(setup.weights.values()) / len(setup.weights)
        scale = 1 if mean >= _FINE_ENOUGH else round(_USUAL_WEIGHT / mean)
        self._weights = {food: weight * scale for food, weight in setup.weights.items()}
        self._favoured = {food: self._weights[food] for food in _favoured(setup)}
        total, count = sum(self._favoured.values()), len(self._favoured)
        others = (sum(self._weights.values()) - total) / (len(self._weights) - count)
        self.lowest = count - total
        self.highest = max(0, count * min(MAX_WEIGHT, int(_MOST_FAVOUR * others)) - total)
        self.stride = max(1, total // 6)

    def at(self, step: int) -> Setup:
        if step == 0:
            return self._setup
        weights, favoured = dict(self._weights), self._favoured
        # Each unit goes to the food that is furthest behind, or comes from the one that is furthest ahead.
        for _ in range(step):
            growing = (food for food in favoured if weights[food] < MAX_WEIGHT)
            weights[min(growing, key=lambda food: (weights[food] + 0.5) / favoured[food])] += 1
        for _ in range(-step):
            shrinking = (food for food in favoured if weights[food] > 1)
            weights[max(shrinking, key=lambda food: (weights[food] - 0.5) / favoured[food])] -= 1
        return replace(self._setup, weights=weights)


def _favoured(setup: Setup) -> list[int]:
    goals = {food: count for food, count in setup.goals.items() if food in setup.weights and count != ALL}
    if not goals:
        # Obstacles leave sooner when matches are common, and they are when one food is.
        return [max(setup.weights, key=setup.weights.__getitem__)]
    if len(goals) == len(setup.weights):
        return [max(goals, key=lambda food: goals[food] / setup.weights[food])]
    return list(goals)


Lever = Moves | Weights
"""Its steps run from `lowest` to `highest`, and `stride` steps make a noticeable difference."""
LEVERS: dict[str, type[Lever]] = {"moves": Moves, "weights": Weights}
