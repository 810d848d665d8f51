"""A game of Lantern Link: its board, clock, combo and score."""

from collections.abc import Iterator

from game.rules.board import Board
from game.rules.events import IllegalMoveError
from game.rules.grid import Cell, Rows, Tile
from game.rules.identities import Identities
from game.rules.link.dealing import arrange, unshuffled
from game.rules.link.events import Ended, Event, Hinted, Linked, Outcome, Rearranged
from game.rules.link.moves import Hint, Link, Move, Rearrange, Wait
from game.rules.link.paths import Path
from game.rules.link.position import Pair, Position
from game.rules.link.setup import SECOND, Clock, Setup
from game.rules.rng import Rng


class LinkGame:
    """`board` takes the place of the deal. Each of its kinds must have an even number of tiles."""

    def __init__(self, setup: Setup, seed: int, board: Rows | None = None) -> None:
        self.setup = setup
        self.seed = seed
        self.history: list[Move] = []
        self.outcome = Outcome.PLAYING
        self.time = 0
        """When the last move was made."""
        self.score = 0
        self.best_combo = 0
        self.pairs_taken = 0
        self.hints_left = setup.hints
        self.assisted = False
        """The player has asked for a hint or a rearrangement."""
        self._combo = 0
        self._linked_at = 0
        self._rng = Rng(seed)
        self._position = Position.of(Board.from_rows(board) if board else unshuffled(setup), fall=setup.fall)
        self.solution = () if board else arrange(self._position, self._rng)
        """Moves that clear the board as it was last dealt or rearranged."""
        self._identities = Identities(self._position.board)

    @property
    def rows(self) -> Rows:
        return self._position.board.rows()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self._identities.tiles()

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def pairs_left(self) -> int:
        return len(self._position.occupied()) // 2

    @property
    def has_started(self) -> bool:
        """Whether a tile has been picked. A hint or a rearrangement does not start the clock."""
        return any(isinstance(move, Link | Wait) for move in self.history)

    @property
    def deadline(self) -> int | None:
        """When time runs out, as things stand."""
        if self.setup.clock is Clock.RELAXED:
            return None
        return self.setup.time_limit + self.pairs_taken * self._pair_time

    def time_left(self, at: int) -> int | None:
        return None if self.deadline is None else max(self.deadline - at, 0)

    def combo_at(self, at: int) -> int:
        """The combo that a pair at this time would build on: 0 if there is none."""
        return self._combo if self.combo_time_left(at) >= 0 else 0

    def combo_time_left(self, at: int) -> int:
        return self._linked_at + self.setup.scoring.combo_window - at

    def kind_at(self, cell: Cell) -> int:
        return self._position.kind_at(cell)

    def path(self, first: Cell, second: Cell) -> Path | None:
        return self._position.path(first, second)

    def pairs(self) -> Iterator[Pair]:
        """Every pair that connects."""
        return self._position.pairs()

    def refusal(self, move: Move) -> str | None:
        """Why a move is illegal, if it is."""
        if self.outcome is not Outcome.PLAYING:
            return "comes after the end of the game"
        if move.at < self.time:
            return "is earlier than the move before it"
        if not isinstance(move, Wait) and self.time_left(move.at) == 0:
            return "comes after time has run out"
        if isinstance(move, Link) and not self.path(move.first, move.second):
            return "is no pair that connects"
        if isinstance(move, Hint) and not (self.hints_left and any(self.pairs())):
            return "asks for a hint when there is none"
        return None

    def is_legal(self, move: Move) -> bool:
        return self.refusal(move) is None

    def play(self, move: Move) -> tuple[Event, ...]:
        if cause := self.refusal(move):
            raise IllegalMoveError(f"{move} {cause}")
        # The next move tells the time as well as a wait did, unless the wait alone shows that play began.
        if self.history and isinstance(self.history[-1], Wait) and isinstance(move, Link | Wait):
            self.history.pop()
        self.history.append(move)
        self.time = move.at if self.deadline is None else min(move.at, self.deadline)
        self.assisted |= isinstance(move, Hint | Rearrange)
        match move:
            case Link():
                return tuple(self._link(move))
            case Hint():
                self.hints_left -= 1
                return (Hinted(self.hints_left),)
            case Rearrange():
                self._combo = 0
                return (self._rearrange(asked=True),)
            case Wait():
                return (self._end(Outcome.TIMED_OUT),) if self.time_left(move.at) == 0 else ()

    @property
    def _pair_time(self) -> int:
        return self.setup.pair_time if self.setup.clock is Clock.STANDARD else 0

    def _link(self, move: Link) -> Iterator[Event]:
        scoring, position, pair = self.setup.scoring, self._position, (move.first, move.second)
        self._combo = min(self.combo_at(move.at) + 1, scoring.max_combo)
        self._linked_at = move.at
        self.best_combo = max(self.best_combo, self._combo)
        self.pairs_taken += 1
        points = scoring.pair * self._combo
        self.score += points
        first, second = (self._identities.tile(position.board.grid.index(cell)) for cell in pair)
        yield Linked(first, second, position.path(*pair) or (), self._combo, points, self._pair_time)
        fell = self._identities.fell(position.above, position.take(pair))
        if fell.falls:
            yield fell
        if not self.pairs_left:
            yield self._end(Outcome.WON)
        elif not any(self.pairs()):
            yield self._rearrange(asked=False)

    def _rearrange(self, *, asked: bool) -> Rearranged:
        before = self.tiles
        self.solution = arrange(self._position, self._rng)
        return Rearranged(self._identities.shuffled(before).tiles, asked)

    def _end(self, outcome: Outcome) -> Ended:
        self.outcome = outcome
        points = (self.time_left(self.time) or 0) // SECOND * self.setup.scoring.second_left
        self.score += points
        return Ended(outcome, points)
