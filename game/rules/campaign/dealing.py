"""Deals and shuffles: both fill a board's holes so that nothing matches and something can move."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from game.rules.board import FIRST_NEGATIVE, MAX_KINDS, SPECIAL_PLANE, VOID_BYTE, Board, bit
from game.rules.campaign.matching import has_match
from game.rules.campaign.moves import legal_mask
from game.rules.campaign.position import Position
from game.rules.campaign.setup import Setup
from game.rules.grid import EMPTY
from game.rules.rng import Rng, WeightedTable

_PLAIN_TRIES = 12
_PLANTED_TRIES = 200
_STEPS_BACK = 150
_FALLBACK_SEED = 0


class NoDealError(ValueError):
    """A stage's board cannot be filled so that it has a legal move."""


def deal(setup: Setup, position: Position, rng: Rng) -> Board:
    # The search is bounded, so a rare seed may fail on a cramped board. It then gets the deal that
    # `can_deal` found: a stage that loads can always be dealt.
    board = _try_deal(setup, position, rng) or _try_deal(setup, position, Rng(_FALLBACK_SEED))
    if board is None:
        raise NoDealError("this board has no deal with a legal move")
    return board


def can_deal(setup: Setup) -> bool:
    return _try_deal(setup, Position(setup), Rng(_FALLBACK_SEED)) is not None


def shuffle(setup: Setup, position: Position, rng: Rng) -> Board | None:
    """The same tiles in an order that plays, or else with the foods redrawn. None if nothing can play.

    Obstacles stay where they are, and so do the foods that they fix.
    """
    dealer = _Dealer(WeightedTable(setup.weights), rng, position.fixed, taps=setup.grand_combos)
    if reordered := dealer.reordered(position.board):
        return reordered
    bare = dealer.emptied(position.board, up_to=MAX_KINDS)
    if redrawn := dealer.playable(bare):
        return redrawn
    # The only move left may be a special's, once that stands beside another tile.
    stable = dealer.filled(bare)
    return stable and dealer.reordered(stable)


def _try_deal(setup: Setup, position: Position, rng: Rng) -> Board | None:
    may_match = setup.allow_initial_matches
    if not may_match and has_match(position.board):
        return None
    odds = WeightedTable(setup.weights)
    return _Dealer(odds, rng, position.fixed, setup.grand_combos, may_match=may_match).playable(
        position.board
    )


@dataclass(frozen=True)
class _Dealer:
    """Draws from an endless supply by its odds or, if `limited`, from a bag whose counts the odds are."""

    odds: WeightedTable
    rng: Rng
    fixed: int
    taps: bool
    """Any special on the board is a move."""
    limited: bool = False
    may_match: bool = False

    def reordered(self, board: Board) -> Board | None:
        bag = WeightedTable(Counter(byte for byte in board.cells if EMPTY < byte < FIRST_NEGATIVE))
        return replace(self, odds=bag, limited=True).playable(self.emptied(board, up_to=FIRST_NEGATIVE - 1))

    def emptied(self, board: Board, *, up_to: int) -> Board:
        emptied = board.copy()
        for index in board.grid.indices(board.grid.all & ~self.fixed):
            if board.cells[index] <= up_to:
                emptied.cells[index] = EMPTY
        return emptied

    def playable(self, template: Board) -> Board | None:
        for attempt, start in enumerate(self._starts(template)):
            # A bag that is mostly one kind only comes out even if that kind goes down whenever it can.
            board = self.filled(start, commonest_first=self.limited and attempt % 2 == 1)
            if board and self._has_move(board):
                return board
        return None

    def filled(self, template: Board, *, commonest_first: bool = False) -> Board | None:
        """Fills the holes in reading order, stepping back a limited number of times from a dead end."""
        board = template.copy()
        cells, holes = board.cells, board.holes()
        stock = dict(self.odds.weights)
        used = int(self.limited)
        for byte in cells if self.limited else ():
            if byte in stock:
                stock[byte] -= 1
        tried: list[list[int]] = [[] for _ in holes]
        place = steps_back = 0
        while place < len(holes):
            kind = self._pick(board, holes[place], stock, tried[place], commonest_first)
            if kind:
                cells[holes[place]] = kind
                stock[kind] -= used
                place += 1
                continue
            tried[place].clear()
            place -= 1
            steps_back += 1
            if place < 0 or steps_back > _STEPS_BACK:
                return None
            stock[cells[holes[place]]] += used
            cells[holes[place]] = EMPTY
        return board

    def _has_move(self, board: Board) -> bool:
        grid, planes = board.grid, board.planes()
        return bool(
            legal_mask(grid, planes, self.fixed) or (self.taps and planes >> SPECIAL_PLANE & grid.all)
        )

    def _pick(
        self, board: Board, index: int, stock: Mapping[int, int], tried: list[int], commonest_first: bool
    ) -> int:
        while True:
            if self.limited or tried:
                odds = WeightedTable({kind: count for kind, count in stock.items() if kind not in tried})
                if not odds.total:
                    return EMPTY
            else:
                odds = self.odds
            kind = max(odds.kinds, key=stock.__getitem__) if commonest_first else self.rng.draw(odds)
            tried.append(kind)
            if self.may_match or not _would_match(board, index, kind):
                return kind

    def _starts(self, template: Board) -> Iterator[Board]:
        """The template as it is, a few times; then with a move planted in it."""
        for _ in range(_PLAIN_TRIES):
            yield template
        plans = [
            (cells, kind) for kind in self.odds.kinds for cells in _move_shapes(template, kind, self.fixed)
        ]
        self.rng.shuffle(plans)
        planted = (self._plant(template, cells, kind) for cells, kind in plans)
        yield from islice(filter(None, planted), _PLANTED_TRIES)

    def _plant(self, template: Board, indices: tuple[int, ...], kind: int) -> Board | None:
        board = template.copy()
        for index in indices:
            if board.cells[index] not in (EMPTY, kind):
                return None
            if not self.may_match and _would_match(board, index, kind):
                return None
            board.cells[index] = kind
        return None if self.limited and board.cells.count(kind) > self.odds.weights[kind] else board


def _move_shapes(board: Board, kind: int, fixed: int) -> Iterator[tuple[int, ...]]:
    """Every set of cells that gives a legal move if they all hold `kind`."""
    stride = board.grid.stride
    tiles = {index for index, byte in enumerate(board.cells) if byte < FIRST_NEGATIVE}
    loose = {index for index, byte in enumerate(board.cells) if byte != VOID_BYTE and not fixed & bit(index)}
    sources, steps = tiles & loose, (1, -1, stride, -stride)
    for start in sorted(tiles | loose):
        if kind > MAX_KINDS:
            if start in sources and any(start + step in loose for step in steps):
                yield (start,)
            continue
        for offsets in ((0, 1, 2), (0, stride, 2 * stride), (0, 1, stride, stride + 1)):
            pattern = [start + offset for offset in offsets]
            for gap in pattern:
                rest = [index for index in pattern if index != gap]
                if gap in loose and board.cells[gap] != kind and tiles.issuperset(rest):
                    beside = (gap + step for step in steps)
                    yield from (
                        (*rest, source) for source in beside if source in sources and source not in rest
                    )


def _would_match(board: Board, index: int, kind: int) -> bool:
    if kind > MAX_KINDS:
        return False
    cells, stride = board.cells, board.grid.stride
    for step, side in ((-1, stride), (-stride, 1), (1, stride), (stride, 1)):
        beside = index + step
        if cells[beside] == kind and (
            kind in (cells[beside + step], cells[index - step])
            or cells[index + side] == kind == cells[beside + side]
            or cells[index - side] == kind == cells[beside - side]
        ):
            return True
    return False
