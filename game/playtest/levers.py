"""The values that `tune` may change, in steps: step 0 is the stage as it is, and higher is easier."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.campaign.setup_file import MAX_GOAL, MAX_MOVES, MAX_WEIGHT
from game.rules.campaign import ALL, Setup
from game.rules.campaign.obstacles import GOALS
from game.rules.campaign.position import Position

_USUAL_WEIGHT = 18
_FINE_ENOUGH = 8
"""Below this mean weight, a change of one is too coarse a step."""
_MOST_FAVOUR = 8
"""How many times the others' mean weight a favoured food may reach."""
_MOST_GROWTH = 20
"""How many times its present count a goal may reach."""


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
        favoured = _apportioned(self._favoured, dict.fromkeys(self._favoured, MAX_WEIGHT), step)
        return replace(self._setup, weights=self._weights | favoured)


def _favoured(setup: Setup) -> list[int]:
    goals = {food: count for food, count in setup.goals.items() if food in setup.weights and count != ALL}
    if not goals:
        # Obstacles leave sooner when matches are common, and they are when one food is.
        return [max(setup.weights, key=setup.weights.__getitem__)]
    if len(goals) == len(setup.weights):
        return [max(goals, key=lambda food: goals[food] / setup.weights[food])]
    return list(goals)


class Goals:
    """A step takes one off a goal. The counts keep their proportions, and a goal of `all` stays."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._counts = {kind: count for kind, count in setup.goals.items() if count != ALL}
        self._most = {kind: _most_of(setup, kind, count) for kind, count in self._counts.items()}
        total = sum(self._counts.values())
        self.lowest = total - sum(self._most.values())
        self.highest = total - len(self._counts)
        self.stride = max(1, total // 8)

    def at(self, step: int) -> Setup:
        counts = _apportioned(self._counts, self._most, -step)
        return replace(self._setup, goals={**self._setup.goals, **counts})


def _most_of(setup: Setup, kind: int, count: int) -> int:
    if kind in GOALS and not GOALS[kind].is_endless:
        return Position(setup).cells_with(kind).bit_count()
    return min(MAX_GOAL, _MOST_GROWTH * count)


def _apportioned(start: Mapping[int, int], most: Mapping[int, int], units: int) -> dict[int, int]:
    """Each unit goes to the number that is furthest behind, or comes from the one that is furthest ahead."""
    numbers = dict(start)
    for _ in range(units):
        growing = (key for key in start if numbers[key] < most[key])
        numbers[min(growing, key=lambda key: (numbers[key] + 0.5) / start[key])] += 1
    for _ in range(-units):
        shrinking = (key for key in start if numbers[key] > 1)
        numbers[max(shrinking, key=lambda key: (numbers[key] - 0.5) / start[key])] -= 1
    return numbers


Lever = Moves | Weights | Goals
"""Its steps run from `lowest` to `highest`, and `stride` steps make a noticeable difference."""
LEVERS: dict[str, type[Lever]] = {"moves": Moves, "weights": Weights, "goals": Goals}
