"""All that the rules need to know of a level, its options and its prices."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.board import MAX_KINDS

MAX_SIDE = 16
MIN_KINDS = 2
MAX_WAYS = 20
SHORTEST_LINE = 3


class Reward(NamedTuple):
    fewer_than: int
    """Tiles left."""
    coins: int


@dataclass(frozen=True)
class Level:
    """With a deal's number, this decides the deal."""

    rows: int
    columns: int
    kinds: int
    ways: int = 1
    """Above 1, a deal is built to be easy, and at least this many orders of swaps clear it."""

    def __post_init__(self) -> None:
        limits = {
            "rows": (1, MAX_SIDE),
            "columns": (1, MAX_SIDE),
            "kinds": (MIN_KINDS, MAX_KINDS),
            "ways": (1, MAX_WAYS),
        }
        for name, (least, most) in limits.items():
            value = getattr(self, name)
            if not isinstance(value, int) or not least <= value <= most:
                raise ValueError(f"{name} must be a whole number from {least} to {most}")


@dataclass(frozen=True)
class Setup:
    level: Level
    free_swaps: bool = False
    rewards: tuple[Reward, ...] = ()
    spare_price: int = 2

    def coins_for(self, left: int) -> int:
        """What a deal pays in all, for a best result of this many tiles."""
        if self.free_swaps:
            return 0
        return max((reward.coins for reward in self.rewards if left < reward.fewer_than), default=0)
