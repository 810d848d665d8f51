"""All that the rules need to know of a level."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.grid import EMPTY, Rows, cells_of

SIDES = range(2, 9)


def is_tile(value: object) -> bool:
    """2, 4, 8 and so on."""
    return isinstance(value, int) and value >= 2 and value.bit_count() == 1


def empty_board(side: int) -> Rows:
    return ((EMPTY,) * side,) * side


@dataclass(frozen=True)
class Setup:
    """Raises ValueError if no game could start from it. The defaults are the original's."""

    board: Rows = field(default=empty_board(4))
    """The values that stand on it before the starting tiles come."""
    goal: int = 2048
    starting_tiles: int = 2
    spawns: Mapping[int, int] = field(default_factory=lambda: {2: 90, 4: 10})
    """A new tile's value → how often it comes."""

    def __post_init__(self) -> None:
        side = len(self.board)
        if side not in SIDES or any(len(row) != side for row in self.board):
            raise ValueError(f"a board is a square of {SIDES[0]} to {SIDES[-1]} cells a side")
        standing = [value for _, value in cells_of(self.board) if value != EMPTY]
        for value in (*standing, self.goal, *self.spawns):
            if not is_tile(value):
                raise ValueError(f"{value!r} is no tile, as 2, 4 and 8 are")
        if not any(weight > 0 for weight in self.spawns.values()):
            raise ValueError("no new tile has a weight above 0")
        if self.starting_tiles not in range(0 if standing else 1, side * side - len(standing) + 1):
            raise ValueError(f"the board cannot start with {self.starting_tiles!r} new tiles")
