"""One game of Clear the Tray: the engine that the player, replays and the hints' checks all run."""

from collections.abc import Iterable

from game.rules.events import IllegalMoveError
from game.rules.grid import Rows, Tile
from game.rules.swaps import Swap
from game.rules.tray.dealing import Deal, deal
from game.rules.tray.events import Bought, Ended, Event, Rewound
from game.rules.tray.moves import Buy, Move, Order, Play
from game.rules.tray.position import EventRecorder, Position, play
from game.rules.tray.setup import Puzzle, Setup


class TrayGame:
    """A game is fully determined by its setup, its seed and its moves, of which undo and redo are two.

    It knows nothing of the player's coins: whoever plays a `Buy` must pay for it.
    """

    def __init__(self, setup: Setup, seed: int, moves: Iterable[Move] = ()) -> None:
        self.setup = setup
        self.seed = seed
        self.deal = (
            Deal(setup.level.board, ()) if isinstance(setup.level, Puzzle) else deal(setup.level, seed)
        )
        self.history: list[Move] = []
        self._positions = [Position.from_rows(self.deal.rows)]
        self._plays: list[Play] = []
        """Each leads from one position to the next. Those from `_made` on have been undone."""
        self._made = 0
        self._given_up = False
        self._recorder: EventRecorder | None = None
        for move in moves:
            self.apply(move)

    @property
    def position(self) -> Position:
        return self._positions[self._made]

    @property
    def line(self) -> tuple[Position, ...]:
        """The positions that undo leads back through, from the deal to this one."""
        return tuple(self._positions[: self._made + 1])

    @property
    def plays(self) -> tuple[Play, ...]:
        """The swaps and drops that stand."""
        return tuple(self._plays[: self._made])

    @property
    def rows(self) -> Rows:
        return self.position.board().rows()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self._current_recorder().identities.tiles()

    @property
    def left(self) -> int:
        return self.position.left

    @property
    def is_over(self) -> bool:
        return self._given_up or not self.left

    def legal_swaps(self) -> list[Swap]:
        """Each pair once, with its upper or left cell first. The same pair is legal the other way round."""
        return [] if self.is_over else self.position.swaps(free=self.setup.free_swaps)

    def is_legal(self, move: Move) -> bool:
        if move is Order.UNDO or move is Order.RESTART:
            return self._given_up or self._made > 0
        if self.is_over:
            return False
        if isinstance(move, Order):
            return move is Order.GIVE_UP or self._made < len(self._plays)
        if isinstance(move, Buy):
            return move.kind in self.setup.level.foods
        return self.position.allows(move, free=self.setup.free_swaps)

    def play(self, move: Move) -> tuple[Event, ...]:
        """Makes a move, and returns all that happened in it."""
        recorder = self._current_recorder()
        self.apply(move)
        if move is Order.UNDO or move is Order.RESTART:
            return (Rewound(self.tiles),)
        recorder.events = []
        if isinstance(move, Buy):
            recorder.events.append(Bought(move.kind))
        elif move is not Order.GIVE_UP:
            play(recorder.board, self._plays[self._made - 1], recorder)
        self._recorder = recorder
        return (*recorder.events, Ended(self.left)) if self.is_over else tuple(recorder.events)

    def apply(self, move: Move) -> None:
        """As `play`, but faster, with no events."""
        if not self.is_legal(move):
            raise IllegalMoveError(f"{move} is not a legal move here")
        self.history.append(move)
        self._recorder = None
        if isinstance(move, Order):
            self._apply_order(move)
        elif isinstance(move, Buy):
            # It joins the rack of the past and the future too, so that neither undo nor redo can touch it.
            self._positions = [position.with_spares((move.kind,)) for position in self._positions]
        else:
            self._plays[self._made :] = [move]
            self._positions[self._made + 1 :] = [self.position.after(move)]
            self._made += 1

    def _apply_order(self, order: Order) -> None:
        if order is Order.RESTART:
            self._made = 0
        elif order is Order.REDO:
            self._made += 1
        elif order is Order.UNDO and not self._given_up:
            self._made -= 1
        self._given_up = order is Order.GIVE_UP

    def _current_recorder(self) -> EventRecorder:
        """Follows the tiles from the deal, so that each has the same id however the game came here."""
        if self._recorder is None:
            self._recorder = recorder = EventRecorder(self._positions[0].board())
            for move in self.plays:
                play(recorder.board, move, recorder)
        return self._recorder
