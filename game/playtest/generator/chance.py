"""Choices from a seeded stream. They use whole numbers and no set, so every machine makes the same."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from game.rules.rng import Rng, WeightedTable

T = TypeVar("T")


class Chance(Rng):
    def happens(self, chance: float) -> bool:
        return self.fraction() < chance

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def pick_weighted(self, weights: Mapping[T, int]) -> T:
        return list(weights)[self.draw(WeightedTable(dict(enumerate(weights.values()))))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        self.shuffle(result := list(items))
        return result
