"""Deals and shuffles: both fill a board's holes so that nothing matches and something can move."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from game.rules.board import BLOCKER_BYTE, MAX_KINDS, Board
from game.rules.campaign.moves import legal_mask
from game.rules.campaign.passes import cascade_pass
from game.rules.campaign.setup import Setup
from game.rules.grid import EMPTY
from game.rules.rng import Rng, WeightedTable

_PLAIN_TRIES = 12
_PLANTED_TRIES = 200
_STEPS_BACK = 150
_FALLBACK_SEED = 0


class NoDealError(ValueError):
    """A stage's board cannot be filled so that it has a legal move."""


def deal(setup: Setup, rng: Rng) -> Board:
    # The search is bounded, so a rare seed may fail on a cramped board. It then gets the deal that
    # `can_deal` found: a stage that loads can always be dealt.
    board = _try_deal(setup, rng) or _try_deal(setup, Rng(_FALLBACK_SEED))
    if board is None:
        raise NoDealError("this board has no deal with a legal move")
    return board


def can_deal(setup: Setup) -> bool:
    return _try_deal(setup, Rng(_FALLBACK_SEED)) is not None


def shuffle(board: Board, odds: WeightedTable, rng: Rng) -> Board | None:
    """The same tiles in an order that plays, or else with the foods redrawn. None if nothing can play."""
    if reordered := _reorder(board, rng):
        return reordered
    bare = _emptied(board, up_to=MAX_KINDS)
    dealer = _Dealer(odds, rng)
    if redrawn := dealer.playable(bare):
        return redrawn
    # The only move left may be a special's, once that stands beside another tile.
    stable = dealer.filled(bare)
    return stable and _reorder(stable, rng)


def _try_deal(setup: Setup, rng: Rng) -> Board | None:
    board = Board.from_rows(setup.board)
    if not setup.allow_initial_matches and cascade_pass(board.grid, board.planes()):
        return None
    return _Dealer(WeightedTable(setup.weights), rng, may_match=setup.allow_initial_matches).playable(board)


def _reorder(board: Board, rng: Rng) -> Board | None:
    bag = WeightedTable(Counter(byte for byte in board.cells if EMPTY < byte < BLOCKER_BYTE))
    return _Dealer(bag, rng, limited=True).playable(_emptied(board, up_to=BLOCKER_BYTE - 1))


def _emptied(board: Board, *, up_to: int) -> Board:
    return Board(board.grid, bytearray(EMPTY if byte <= up_to else byte for byte in board.cells))


class _Dealer:
    """Draws from an endless supply by its odds or, if `limited`, from a bag whose counts the odds are."""

    def __init__(
        self, odds: WeightedTable, rng: Rng, *, limited: bool = False, may_match: bool = False
    ) -> None:
        self._odds = odds
        self._rng = rng
        self._limited = limited
        self._may_match = may_match

    def playable(self, template: Board) -> Board | None:
        for attempt, start in enumerate(self._starts(template)):
            # A bag that is mostly one kind only comes out even if that kind goes down whenever it can.
            board = self.filled(start, commonest_first=self._limited and attempt % 2 == 1)
            if board and legal_mask(board.grid, board.planes()):
                return board
        return None

    def filled(self, template: Board, *, commonest_first: bool = False) -> Board | None:
        """Fills the holes in reading order, stepping back a limited number of times from a dead end."""
        board = template.copy()
        cells, holes = board.cells, board.holes()
        stock = dict(self._odds.weights)
        used = int(self._limited)
        for byte in cells:
            if used and byte in stock:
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

    def _pick(
        self, board: Board, index: int, stock: Mapping[int, int], tried: list[int], commonest_first: bool
    ) -> int:
        while True:
            if self._limited or tried:
                odds = WeightedTable({kind: count for kind, count in stock.items() if kind not in tried})
                if not odds.total:
                    return EMPTY
            else:
                odds = self._odds
            kind = max(odds.kinds, key=stock.__getitem__) if commonest_first else self._rng.draw(odds)
            tried.append(kind)
            if self._may_match or not _would_match(board, index, kind):
                return kind

    def _starts(self, template: Board) -> Iterator[Board]:
        """The template as it is, a few times; then with a move planted in it."""
        for _ in range(_PLAIN_TRIES):
            yield template
        plans = [(cells, kind) for kind in self._odds.kinds for cells in _move_shapes(template, kind)]
        self._rng.shuffle(plans)
        planted = (self._plant(template, cells, kind) for cells, kind in plans)
        yield from islice(filter(None, planted), _PLANTED_TRIES)

    def _plant(self, template: Board, indices: tuple[int, ...], kind: int) -> Board | None:
        if self._limited and self._odds.weights[kind] < len(indices):
            return None
        board = template.copy()
        for index in indices:
            if board.cells[index] not in (EMPTY, kind):
                return None
            if not self._may_match and _would_match(board, index, kind):
                return None
            board.cells[index] = kind
        return board


def _move_shapes(board: Board, kind: int) -> Iterator[tuple[int, ...]]:
    """Every set of cells that gives a legal move if they all hold `kind`."""
    stride = board.grid.stride
    usable = {index for index, byte in enumerate(board.cells) if byte < BLOCKER_BYTE}
    steps = (1, -1, stride, -stride)
    for start in sorted(usable):
        if kind > MAX_KINDS:
            if any(start + step in usable for step in steps):
                yield (start,)
            continue
        for offsets in ((0, 1, 2), (0, stride, 2 * stride), (0, 1, stride, stride + 1)):
            pattern = [start + offset for offset in offsets]
            if not usable.issuperset(pattern):
                continue
            for gap in pattern:
                for source in (gap + step for step in steps):
                    if source in usable and source not in pattern and board.cells[gap] != kind:
                        yield (*(index for index in pattern if index != gap), source)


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
