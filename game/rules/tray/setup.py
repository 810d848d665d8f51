"""All that the rules need to know of a level, its options and its prices."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.board import MAX_KINDS
from game.rules.grid import EMPTY, Cell, Rows, cells_of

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

    @property
    def foods(self) -> tuple[int, ...]:
        """The kinds in play."""
        return tuple(range(1, self.kinds + 1))


@dataclass(frozen=True)
class Puzzle:
    """A tray that is the same for every seed. It need not be full."""

    board: Rows

    def __post_init__(self) -> None:
        widths = set(map(len, self.board))
        if len(widths) != 1 or max(self.rows, self.columns) > MAX_SIDE:
            raise ValueError(f"a puzzle is a rectangle of 1 to {MAX_SIDE} rows and columns")
        if not self.foods or not set(self.foods) <= set(range(1, MAX_KINDS + 1)):
            raise ValueError(f"a puzzle has tiles, of kinds from 1 to {MAX_KINDS}")
        if floating_tiles(self.board):
            raise ValueError("every tile of a puzzle must rest on another, or on the tray")

    @property
    def rows(self) -> int:
        return len(self.board)

    @property
    def columns(self) -> int:
        return len(self.board[0])

    @property
    def foods(self) -> tuple[int, ...]:
        """The kinds in play."""
        return tuple(sorted({kind for row in self.board for kind in row} - {EMPTY}))


def floating_tiles(rows: Rows) -> list[Cell]:
    """Those with an empty cell right below them."""
    return [cell for cell, kind in cells_of(rows[:-1]) if kind and not rows[cell.row + 1][cell.column]]


@dataclass(frozen=True)
class Setup:
    level: Level | Puzzle
    free_swaps: bool = False
    rewards: tuple[Reward, ...] = ()
    spare_price: int = 2

    def coins_for(self, left: int) -> int:
        """What a deal pays in all, for a best result of this many tiles."""
        if self.free_swaps:
            return 0
        return max((reward.coins for reward in self.rewards if left < reward.fewer_than), default=0)
