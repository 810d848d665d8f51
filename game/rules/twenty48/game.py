"""One game of 2048."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.events import IllegalMoveError
from game.rules.grid import EMPTY, Rows, Tile
from game.rules.rng import Rng, WeightedTable
from game.rules.twenty48.events import Ended, Event, Outcome
from game.rules.twenty48.identities import Identities
from game.rules.twenty48.moves import Direction, Move, Request
from game.rules.twenty48.setup import Setup
from game.rules.twenty48.sliding import empty_cells, legal_slides, slide, with_tile


class _Step(NamedTuple):
    """A slide, and what it was made on."""

    rows: Rows
    score: int
    direction: Direction


class Twenty48Game:
    """`moves` are played at once, without the cost of events."""

    def __init__(self, setup: Setup, seed: int, moves: Iterable[Move] = ()) -> None:
        self.setup = setup
        self.seed = seed
        self.rows = setup.board
        self.score = 0
        self.history: list[Move] = []
        self.assisted = False
        """It has had an undo or a hint."""
        self.kept_going = False
        self._rng = Rng(seed)
        self._odds = WeightedTable(setup.spawns)
        self._draws: list[tuple[int, float]] = []
        self._steps: list[_Step] = []
        for number in range(setup.starting_tiles):
            self._spawn(number)
        self._identities: Identities | None = None
        for move in moves:
            self.apply(move)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(self._current_identities().tiles.values())

    @property
    def largest(self) -> int:
        return max(map(max, self.rows))

    @property
    def slides(self) -> int:
        """How many have been made and not undone."""
        return len(self._steps)

    @property
    def outcome(self) -> Outcome:
        if not self.kept_going and self.largest >= self.setup.goal:
            return Outcome.WON
        has_room = any(EMPTY in row for row in self.rows)
        return Outcome.PLAYING if has_room or legal_slides(self.rows) else Outcome.OVER

    @property
    def is_over(self) -> bool:
        """A win is not the end, since the player may keep going."""
        return self.outcome is Outcome.OVER

    def legal_slides(self) -> list[Direction]:
        return legal_slides(self.rows) if self.outcome is Outcome.PLAYING else []

    def is_legal(self, move: Move) -> bool:
        if move is Request.UNDO:
            return bool(self._steps)
        if move is Request.KEEP_GOING:
            return self.outcome is Outcome.WON
        if self.outcome is not Outcome.PLAYING:
            return False
        return isinstance(move, Request) or slide(self.rows, move)[0] != self.rows

    def play(self, move: Move) -> tuple[Event, ...]:
        """Raises IllegalMoveError, and changes nothing, if the move is not legal."""
        before, last, identities = self.rows, self._steps[-1:], self._current_identities()
        self.apply(move)
        self._identities = identities
        events: list[Event] = []
        if isinstance(move, Direction):
            events.append(identities.slid(before, move, self.rows))
        elif move is Request.UNDO:
            events.append(identities.undone(self.rows, last[0].direction))
        if (outcome := self.outcome) is not Outcome.PLAYING:
            events.append(Ended(outcome))
        return tuple(events)

    def apply(self, move: Move) -> None:
        """As `play`, but faster, with no events. The tiles are numbered afresh."""
        if not self.is_legal(move):
            raise IllegalMoveError(f"{move} cannot be played here")
        self.history.append(move)
        self._identities = None
        if isinstance(move, Direction):
            self._steps.append(_Step(self.rows, self.score, move))
            self.rows, points = slide(self.rows, move)
            self.score += points
            self._spawn(self.setup.starting_tiles + self.slides - 1)
        elif move is Request.KEEP_GOING:
            self.kept_going = True
        else:
            self.assisted = True
            if move is Request.UNDO:
                self.rows, self.score, _ = self._steps.pop()

    def _current_identities(self) -> Identities:
        self._identities = self._identities or Identities(self.rows)
        return self._identities

    def _spawn(self, number: int) -> None:
        """Each spawn's draws are kept, so that undoing a slide and making it again brings the same tile."""
        if number == len(self._draws):
            self._draws.append((self._rng.draw(self._odds), self._rng.fraction()))
        value, place = self._draws[number]
        free = empty_cells(self.rows)
        self.rows = with_tile(self.rows, free[int(place * len(free))], value)
