"""What an obstacle declares. The engine reads only this, and never asks which obstacle it has."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.rules.board import Board, bit, table_of
from game.rules.campaign.setup import Setup
from game.rules.grid import EMPTY, Rows


@dataclass(slots=True)
class Reach:
    """Masks of the cells that one pass touches."""

    matched: int
    blasted: int
    beside: int
    """Next to a matched tile that really clears."""
    cleared: int
    """Where a tile clears or turns into a special, or a loose piece is removed."""


class Shift(NamedTuple):
    """Pieces change cells. Each pair is an index to leave and an index to arrive at."""

    steps: tuple[tuple[int, int], ...]


class Growth(NamedTuple):
    """A new piece replaces the food at the index `at`. `parent` is the index that it grows from."""

    at: int
    code: int
    parent: int


class Obstacle:
    """One instance stands for all the obstacles of its kind in one game. A fork copies it shallowly."""

    name: ClassVar[str]
    goal: ClassVar[int]
    """The kind that goals and events count it under."""
    goal_name: ClassVar[str | None]
    """What a stage's `goals` call it. None if they cannot name it."""
    must_go: ClassVar[bool] = False
    """No stage is won while one is left."""
    is_endless: ClassVar[bool] = False
    """Hits never change it, and each one counts."""
    is_fixed: ClassVar[bool] = False
    """What is in its cell does not swap, fall or shuffle, and holds up what is above."""
    shields: ClassVar[bool] = False
    """It takes the hits that are meant for the food in its cell."""
    is_delivered: ClassVar[bool] = False
    """It is counted when it falls to some place."""
    attracts_dragon_flies: ClassVar[bool] = False
    can_overrun: ClassVar[bool] = False
    """A board on which it has left no move is the player's loss, and no fault of the stage."""

    def __init__(self, setup: Setup, board: Board) -> None:
        self.board = board

    @classmethod
    def is_in(cls, setup: Setup) -> bool:
        raise NotImplementedError

    def cells(self) -> int:
        """The mask of the cells that have one."""
        raise NotImplementedError

    def layers_at(self, index: int) -> int:
        return 1

    def reached_by(self, reach: Reach) -> int:
        """The cells in which one would be hit."""
        return 0

    def damage(self, index: int) -> int:
        """Takes one hit, and returns the layers that are left."""
        raise NotImplementedError

    def arrived(self) -> int:
        """If it is delivered: those that leave, now that the board has fallen."""
        raise NotImplementedError

    def landing_row(self, index: int, emptied: int, fixed: int) -> int:
        """If it is delivered: the row that the one at `index` would fall to."""
        raise NotImplementedError

    def end_turn(self, fixed: int, *, was_hit: bool) -> Shift | Growth | None:
        """What it does once the cascades have run. This must not change anything."""
        return None

    def hits_needed(self, count: int) -> float:
        """The least work that gets `count` more counted. The expert bot steers by it."""
        layers = sorted(map(self.layers_at, self.board.grid.indices(self.cells())))
        return sum(layers[:count])


class Piece(Obstacle):
    """It fills a cell, and breaks a line. Unless it is fixed, it swaps and falls like a tile."""

    codes: ClassVar[tuple[int, ...]]
    """What a board holds for it with one layer, two layers and so on: from -3 down to -127."""
    signs: ClassVar[str]
    """The letter for each code, in the stage files that the game writes."""

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, board)
        self._table = table_of(self.codes)

    @classmethod
    def is_in(cls, setup: Setup) -> bool:
        return any(code in row for code in cls.codes for row in setup.board)

    def cells(self) -> int:
        return self.board.mask(self._table)

    def layers_at(self, index: int) -> int:
        return self.codes.index(self.board.value(index)) + 1

    def damage(self, index: int) -> int:
        left = self.layers_at(index) - 1
        self.board.cells[index] = self.codes[left - 1] & 0xFF if left else EMPTY
        return left


class Layer(Obstacle):
    """It lies under or over what a cell holds, and stays in that cell. `Setup.layers` has its grid."""

    signs: ClassVar[str]
    """How a stage's picture draws no layer, one layer and so on."""
    yaml_key: ClassVar[str]
    json_key: ClassVar[str]

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, board)
        padded = (depth for row in setup.layers[self.name] for depth in (*row, 0))
        self._depths = int.from_bytes(bytes(padded), "little")
        """A byte for each cell, as in a mask."""

    @classmethod
    def is_in(cls, setup: Setup) -> bool:
        return cls.name in setup.layers

    def cells(self) -> int:
        return self.board.grid.any_kind(self._depths)

    def layers_at(self, index: int) -> int:
        return self._depths >> 8 * index & 0xFF

    def damage(self, index: int) -> int:
        self._depths -= bit(index)
        return self.layers_at(index)

    def rows(self) -> Rows:
        return Board(self.board.grid, bytearray(self._depths.to_bytes(self.board.grid.size, "little"))).rows()
