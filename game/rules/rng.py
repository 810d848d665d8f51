"""The only source of randomness in the rules."""

from bisect import bisect
from collections.abc import Iterable, Mapping, MutableSequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class WeightedTable:
    """Kinds with whole-number weights, ready to draw from. The order they were given in plays no part."""

    __slots__ = ("bounds", "kinds", "total", "weights")

    def __init__(self, weights: Mapping[int, int]) -> None:
        self.weights = {int(kind): weights[kind] for kind in sorted(weights) if weights[kind] > 0}
        self.kinds = list(self.weights)
        self.bounds = list(accumulate(self.weights.values()))
        self.total = sum(self.weights.values())


class Rng:
    """A seeded stream. It is built on `Random.random` alone, the one method that Python never changes."""

    __slots__ = ("fraction",)

    def __init__(self, seed: int) -> None:
        # Random ignores a seed's sign, which would give -7 the games of 7.
        self.fraction = Random(seed if seed >= 0 else str(seed)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def draw(self, odds: WeightedTable) -> int:
        return odds.kinds[bisect(odds.bounds, self.fraction() * odds.total)]

    def fill(self, cells: MutableSequence[int], indices: Iterable[int], odds: WeightedTable) -> None:
        """As a `draw` for each index, but faster."""
        kinds, bounds, total, fraction = odds.kinds, odds.bounds, odds.total, self.fraction
        for index in indices:
            cells[index] = kinds[bisect(bounds, fraction() * total)]

    def shuffle(self, items: list[T]) -> None:
        fraction = self.fraction
        for last in range(len(items) - 1, 0, -1):
            other = int(fraction() * (last + 1))
            items[last], items[other] = items[other], items[last]
