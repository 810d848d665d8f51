"""What each of the five specials hits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from game.rules.board import MAX_KINDS, OBSTACLE_PLANE, SPECIAL_PLANE, bit, first_index
from game.rules.campaign.obstacles.base import Piece
from game.rules.campaign.pieces import Special
from game.rules.campaign.position import Position


class Strike(NamedTuple):
    effect: Special
    source: int
    """The index of the tile that fires."""
    area: int
    centre: int | None = None
    """Where it goes off, if not at its source."""


def covered_by(strikes: Sequence[Strike]) -> int:
    covered = 0
    for strike in strikes:
        covered |= strike.area
    return covered


class Aim:
    """Aims the specials of one move. The board is read as it stands after the swap, and is not changed."""

    def __init__(self, position: Position, planes: int, needed: Mapping[int, int], hit_anyway: int) -> None:
        """`hit_anyway` is what the same pass hits by its matches, which a Dragon Fly passes over."""
        self.cells = position.board.cells
        self.grid = grid = position.grid
        self.shielded = position.shielded
        self.foods = grid.any_kind(planes & grid.kind_bits)
        self.specials = planes >> SPECIAL_PLANE & grid.all
        self.filled = self.foods | self.specials | planes >> OBSTACLE_PLANE & grid.all
        self._obstacles = position.obstacles
        self._planes = planes
        self._needed = needed
        self._hit_anyway = hit_anyway

    @cached_property
    def wanted(self) -> int:
        """Of the foods on the board: the one most needed, then the commonest, then the first."""

        def priority(kind: int) -> tuple[bool, int, int, int]:
            count = self.of_kind(kind).bit_count()
            return count > 0, self._needed.get(kind, 0), count, -kind

        return max(range(1, MAX_KINDS + 1), key=priority)

    def swapped_alone(self, source: int, partner: int) -> Strike:
        kind = self.cells[partner] if self.foods & bit(partner) else self.wanted
        if self.cells[source] == Special.DRAGON_FLY:
            return Strike(Special.DRAGON_FLY, source, bit(partner) | self.target(kind, bit(partner)))
        return self.strike(source, kind, 0)

    def fire_caught(self, strikes: Sequence[Strike], spent: int) -> Iterator[Strike]:
        """One by one, always the first in reading order that a blast covers."""
        covered = covered_by(strikes)
        while caught := covered & self.specials & ~spent:
            strike = self.strike(first_index(caught), self.wanted, covered)
            covered |= strike.area
            spent |= bit(strike.source)
            yield strike

    def strike(self, source: int, kind: int, spared: int, special: Special | None = None) -> Strike:
        """The special at `source` fires, or the tile there fires as `special`. It aims at the food `kind`."""
        special = special or Special(self.cells[source])
        if special == Special.STICKY_RICE:
            area = self.of_kind(kind)
        elif special == Special.DRAGON_FLY:
            area = self.target(kind, spared)
        else:
            area = self.area(special, source, reach=1 if special == Special.FIRECRACKER else 0)
        return Strike(special, source, area)

    def area(self, special: Special, centre: int, *, reach: int) -> int:
        grid = self.grid
        row, column = grid.cells[centre]
        top, bottom = (0, grid.height) if special == Special.COLUMN_POPPER else (row - reach, row + reach)
        left, right = (0, grid.width) if special == Special.ROW_POPPER else (column - reach, column + reach)
        return grid.block(top, left, bottom, right) & self.filled

    def of_kind(self, kind: int) -> int:
        return self._planes >> kind - 1 & self.grid.all

    def target(self, kind: int, spared: int) -> int:
        """The mask of a Dragon Fly's one target, or 0."""
        unhit = ~(spared | self._hit_anyway)
        choices = self._useful & unhit or self.of_kind(kind) & unhit or self.foods & unhit
        return choices & -choices

    @cached_property
    def _useful(self) -> int:
        useful = 0
        for obstacle in self._obstacles:
            if obstacle.attracts_dragon_flies:
                useful |= obstacle.cells() & (self.filled if isinstance(obstacle, Piece) else self.foods)
        return useful
