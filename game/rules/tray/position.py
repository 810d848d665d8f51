"""A position, and what a swap or a drop does to it. The game, the dealer and the solver all play by this."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.rules.board import MAX_KINDS, Board, Grid, first_index, grid_of
from game.rules.gravity import cells_above, fall
from game.rules.grid import EMPTY, Cell, Rows
from game.rules.identities import Identities
from game.rules.lines import ACROSS, lined, runs
from game.rules.swaps import Swap, allows, matching_swaps, swaps_between, swaps_in
from game.rules.tray.events import Cleared, Dropped, Event
from game.rules.tray.moves import Drop, Play
from game.rules.tray.setup import SHORTEST_LINE

KINDS = range(1, MAX_KINDS + 1)


class Position(NamedTuple):
    height: int
    width: int
    cells: bytes
    """As a `Board` holds them."""
    spares: tuple[int, ...] = ()
    """A kind for each spare in the rack, sorted."""

    @classmethod
    def from_rows(cls, rows: Rows, spares: tuple[int, ...] = ()) -> "Position":
        return cls.of(Board.from_rows(rows), spares)

    @classmethod
    def of(cls, board: Board, spares: tuple[int, ...] = ()) -> "Position":
        return cls(board.grid.height, board.grid.width, bytes(board.cells), spares)

    def board(self) -> Board:
        return Board(grid_of(self.height, self.width), bytearray(self.cells))

    @property
    def left(self) -> int:
        return self.height * self.width - self.cells.count(EMPTY)

    def with_spares(self, kinds: tuple[int, ...]) -> "Position":
        return self._replace(spares=tuple(sorted(self.spares + kinds)))

    def short_kinds(self) -> list[int]:
        """The kinds with too few tiles left for a line: only a spare can clear them."""
        return [kind for kind in KINDS if 0 < self.cells.count(kind) < SHORTEST_LINE]

    def is_hopeless(self) -> bool:
        """A kind is short, and the rack cannot make it up."""
        return not all(map(self.has_enough_of, self.short_kinds()))

    def has_enough_of(self, kind: int) -> bool:
        """For a line, on the tray and in the rack together. No move adds to that sum."""
        return self.cells.count(kind) + self.spares.count(kind) >= SHORTEST_LINE

    def landing(self, column: int) -> Cell | None:
        """Where a spare would come to rest, if the column has room."""
        if not 0 <= column < self.width:
            return None
        stride = self.width + 1
        stack = self.cells[column : self.height * stride : stride]
        room = len(stack) - len(stack.lstrip(bytes([EMPTY])))
        return Cell(room - 1, column) if room else None

    def swaps(self, *, free: bool = False) -> list[Swap]:
        """Each pair once, with its upper or left cell first."""
        board = self.board()
        return swaps_in(board.grid, _legal_swaps(board, free))

    def drops(self) -> list[Drop]:
        roomy = [column for column in range(self.width) if self.cells[column] == EMPTY]
        return [Drop(kind, column) for kind in sorted(set(self.spares)) for column in roomy]

    def useful_drops(self) -> list[Drop]:
        """Without those that could never be cleared again."""
        useful = tuple(filter(self.has_enough_of, set(self.spares)))
        return self._replace(spares=useful).drops() if useful else []

    def matching_drops(self) -> list[Drop]:
        """Those that make a line."""
        board = self.board()
        down, kinds = board.grid.down, board.planes()
        west, east, south = kinds << 8, kinds >> 8, kinds >> down
        completing = west & west << 8 | west & east | east & east >> 8 | south & south >> down
        return self._drops_onto(board, completing, self.spares)

    def balancing_drops(self) -> list[Drop]:
        """Those that land near a kind whose count lines of three cannot use up."""
        board = self.board()
        down, kinds = board.grid.down, board.planes()
        wide = kinds | kinds << 8 | kinds >> 8
        near = wide | wide << down | wide >> down | kinds << 16 | kinds >> 16 | kinds >> 2 * down
        uneven = [kind for kind in self.spares if self.cells.count(kind) % SHORTEST_LINE]
        return self._drops_onto(board, near, filter(self.has_enough_of, uneven))

    def _drops_onto(self, board: Board, planes: int, spares: Iterable[int]) -> list[Drop]:
        """Those that land on a cell where `planes` has the bit of their kind."""
        grid = board.grid
        tiles = grid.any_kind(board.planes())
        landings = (tiles >> grid.down | _floor(grid)) & ~tiles
        return [
            Drop(kind, cell.column)
            for kind in sorted(set(spares))
            if (targets := planes >> kind - 1 & landings)
            for cell in grid.cells_in(targets)
        ]

    def columns(self) -> list[bytes]:
        """Each from the top down."""
        stride = self.width + 1
        return [self.cells[column : self.height * stride : stride] for column in range(self.width)]

    def allows(self, move: Play, *, free: bool = False) -> bool:
        if isinstance(move, Drop):
            return move.kind in self.spares and self.landing(move.column) is not None
        board = self.board()
        return allows(board.grid, _legal_swaps(board, free), move)

    def after(self, move: Play) -> "Position":
        """The move must be one that it allows."""
        board = self.board()
        earned = play(board, move)
        spares = self.spares
        if earned or isinstance(move, Drop):
            earned += spares
            if isinstance(move, Drop):
                earned.remove(move.kind)
            spares = tuple(sorted(earned))
        return Position(self.height, self.width, bytes(board.cells), spares)


class EventRecorder:
    """Gives a board's tiles their ids, and collects its events."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.identities = Identities(board)
        self.events: list[Event] = []


def play(board: Board, move: Play, recorder: EventRecorder | None = None) -> list[int]:
    """Makes a move and lets the tray settle. Returns a kind for each spare earned."""
    _make(board, move, recorder)
    return _settle(board, recorder)


def lines_made_by(position: Position, move: Play) -> tuple[Cell, ...]:
    """What a move that the position allows would clear, before any cascade."""
    board = position.board()
    _make(board, move, None)
    return board.grid.cells_in(on_lines(board))


def _make(board: Board, move: Play, recorder: EventRecorder | None) -> None:
    grid = board.grid
    if isinstance(move, Drop):
        column = range(move.column, grid.size, grid.stride)
        index = max(index for index in column if not board.cells[index])
        board.cells[index] = move.kind
        if recorder:
            recorder.events.append(Dropped(recorder.identities.renew(index, move.kind)))
    else:
        first, second = grid.index(move.first), grid.index(move.second)
        board.exchange(first, second)
        if recorder:
            recorder.events.append(recorder.identities.swapped(first, second))


def on_lines(board: Board) -> int:
    """The mask of every cell that lies on a line."""
    kinds = board.planes()
    return board.grid.any_kind(lined(kinds, ACROSS) | lined(kinds, board.grid.down))


def _settle(board: Board, recorder: EventRecorder | None) -> list[int]:
    grid, cells = board.grid, board.cells
    above = _cells_above(grid)
    earned: list[int] = []
    number = 0
    while True:
        kinds = board.planes()
        across, upright = lined(kinds, ACROSS), lined(kinds, grid.down)
        if not across | upright:
            return earned
        number += 1
        matched = grid.any_kind(across | upright)
        long_lines = _long_lines(grid, across, ACROSS) + _long_lines(grid, upright, grid.down)
        earned += [cells[first_index(line)] for line in long_lines]
        if recorder:
            lines = [recorder.identities.tiles(line) for line in long_lines]
            middles = tuple(line[len(line) // 2] for line in lines)
            recorder.events.append(Cleared(number, recorder.identities.tiles(matched), middles))
        holes = grid.indices(matched)
        for index in holes:
            cells[index] = EMPTY
        fall(cells, above, holes)
        if recorder:
            recorder.events.append(recorder.identities.fell(above, holes))


def _long_lines(grid: Grid, on_line: int, step: int) -> list[int]:
    """Those of four or more."""
    if not on_line & on_line >> step & on_line >> 2 * step & on_line >> 3 * step:
        return []
    return [run for run in runs(grid, on_line, step) if run.bit_count() > SHORTEST_LINE]


def _legal_swaps(board: Board, free: bool) -> int:
    grid, kinds = board.grid, board.planes()
    if not free:
        return matching_swaps(grid, kinds)
    tiles, legal = grid.any_kind(kinds), 0
    for plane in range(MAX_KINDS):
        alike = kinds >> plane & grid.all
        legal |= swaps_between(grid, alike, tiles ^ alike)
    return legal


def empty_board(height: int, width: int) -> Board:
    return Board.from_rows(((EMPTY,) * width,) * height)


@cache
def _cells_above(grid: Grid) -> list[int]:
    return cells_above(empty_board(grid.height, grid.width))


@cache
def _floor(grid: Grid) -> int:
    return grid.block(grid.height - 1, 0, grid.height - 1, grid.width - 1)
