"""What the five specials and their fifteen combinations hit, in the order that they hit it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.board import BLOCKER_PLANE, MAX_KINDS, SPECIAL_PLANE, Board, bit
from game.rules.campaign.pieces import Special

_POPPERS = (Special.ROW_POPPER, Special.COLUMN_POPPER)
# In a combination the one that comes first here acts first.
_LEADS = (Special.DRAGON_FLY, Special.STICKY_RICE, Special.FIRECRACKER, *_POPPERS)
_LEAD = {special.value: rank for rank, special in enumerate(_LEADS)}


class Strike(NamedTuple):
    effect: Special
    source: int
    """The index of the special that fires."""
    area: int


class BlastResolver:
    """Aims the specials of one swap. The board is read as it stands after the swap, and is not changed."""

    def __init__(self, board: Board, planes: int, needed: Mapping[int, int], *, festival: bool) -> None:
        self._cells = board.cells
        self._grid = grid = board.grid
        self._planes = planes
        self._needed = needed
        self._festival = festival
        self._foods = grid.any_kind(planes & grid.kind_bits)
        self._specials = planes >> SPECIAL_PLANE & grid.all
        self._filled = self._foods | self._specials | planes >> BLOCKER_PLANE & grid.all

    def fire(self, first: int, second: int, matched: int) -> list[Strike]:
        """`matched` is what the same pass clears or turns into a special, which a Dragon Fly passes over."""
        if self._specials & bit(first) and self._specials & bit(second):
            strikes = self._combine(first, second, matched)
        elif self._specials & bit(second):
            strikes = [self._alone(second, first, matched)]
        else:
            strikes = [self._alone(first, second, matched)]
        if self._festival:
            self._fire_caught(strikes, bit(first) | bit(second), matched)
        return strikes

    def _alone(self, source: int, partner: int, matched: int) -> Strike:
        kind = self._cells[partner]
        if self._cells[source] == Special.DRAGON_FLY:
            area = bit(partner) | self._target(kind, matched | bit(partner))
            return Strike(Special.DRAGON_FLY, source, area)
        return self._strike(source, kind, matched)

    def _combine(self, first: int, second: int, matched: int) -> list[Strike]:
        cells = self._cells
        lead, other = (first, second) if _LEAD[cells[first]] < _LEAD[cells[second]] else (second, first)
        if cells[lead] == Special.FIRECRACKER:
            return self._with_firecracker(lead, other, first)
        if cells[lead] == cells[other] == Special.STICKY_RICE:
            return [Strike(Special.STICKY_RICE, lead, self._foods)]

        wanted = self._wanted_kind()
        closing = self._strike(other, wanted, matched)
        if cells[other] == Special.DRAGON_FLY:
            return [closing._replace(source=lead), self._strike(other, wanted, matched | closing.area)]
        spared = matched if cells[other] == Special.STICKY_RICE else matched | closing.area
        opening = self._strike(lead, wanted, spared)
        column_first = cells[lead] != cells[other] and cells[lead] in _POPPERS and abs(first - second) == 1
        return [closing, opening] if column_first else [opening, closing]

    def _with_firecracker(self, firecracker: int, other: int, first: int) -> list[Strike]:
        partner = Special(self._cells[other])
        if partner == Special.FIRECRACKER:
            return [Strike(partner, first, self._area(partner, first, reach=2 if self._festival else 1))]
        if self._festival:
            return [Strike(partner, other, self._area(partner, other, reach=1))]
        return [
            Strike(Special.FIRECRACKER, firecracker, self._area(Special.FIRECRACKER, firecracker, reach=1))
        ]

    def _fire_caught(self, strikes: list[Strike], spent: int, matched: int) -> None:
        wanted = self._wanted_kind()
        while True:
            covered = matched
            for strike in strikes:
                covered |= strike.area
            caught = self._grid.indices(covered & self._specials & ~spent)
            if not caught:
                return
            strikes.append(self._strike(caught[0], wanted, covered))
            spent |= bit(caught[0])

    def _strike(self, source: int, kind: int, spared: int) -> Strike:
        special = Special(self._cells[source])
        if special == Special.STICKY_RICE:
            area = self._of_kind(kind)
        elif special == Special.DRAGON_FLY:
            area = self._target(kind, spared)
        else:
            area = self._area(special, source, reach=1 if special == Special.FIRECRACKER else 0)
        return Strike(special, source, area)

    def _area(self, special: Special, centre: int, *, reach: int) -> int:
        grid = self._grid
        row, column = grid.cells[centre]
        top, bottom = (0, grid.height) if special == Special.COLUMN_POPPER else (row - reach, row + reach)
        left, right = (0, grid.width) if special == Special.ROW_POPPER else (column - reach, column + reach)
        return grid.block(top, left, bottom, right) & self._filled

    def _of_kind(self, kind: int) -> int:
        return self._planes >> kind - 1 & self._grid.all

    def _target(self, kind: int, spared: int) -> int:
        choices = self._of_kind(kind) & ~spared or self._foods & ~spared
        return choices & -choices

    def _wanted_kind(self) -> int:
        def priority(kind: int) -> tuple[bool, int, int, int]:
            count = self._of_kind(kind).bit_count()
            return count > 0, self._needed.get(kind, 0), count, -kind

        return max(range(1, MAX_KINDS + 1), key=priority)
