"""What the sessions of all the games have in common."""

import random
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from game.content.common.spec import GameSpec
from game.content.reader.library import F, Library
from game.content.replay import Replay
from game.jobs import Job, Jobs
from game.profile.daily import DailyProfile, daily_slot
from game.profile.store import JSON, SavedGame, Store
from game.rules.record import Game
from game.session.launch import Launch

G = TypeVar("G", bound=Game)
M = TypeVar("M")
E = TypeVar("E")
T = TypeVar("T")

_SEEDS = 10**9


@dataclass(frozen=True)
class Services:
    store: Store
    library: Library
    jobs: Jobs
    now: Callable[[], float] = time.time
    by_ear: bool = False
    """The player listens, so a stall offers its form with no clock first."""


class Mode(Enum):
    LIVE = auto()
    REPLAY = auto()
    """The moves come from a record, and nothing is saved."""
    PREVIEW = auto()
    """It is played on a snapshot of the save, as for `--watch` and `shot`."""


class Session(ABC, Generic[G, M, E, F]):
    """Generic in the game, its move, its event and its tuning. Making one saves nothing: `begin` does.

    A live game with moves in it is never replaced. It is resumed instead, and the launch that would have
    replaced it waits in `postponed` until the player has agreed to `abandon` it.
    """

    spec: GameSpec[Any, M, G]
    TUNING: type[F]
    SAVES_DEAL: ClassVar[bool] = False
    """A new game is saved before its first move."""
    SAVES_ENDING: ClassVar[bool] = False
    """A game that is over stays saved, since its last move can be undone."""

    def __init__(self, services: Services, launch: Launch) -> None:
        self.services = services
        # A replay or a trial has a snapshot of its own, so that nothing it does can reach the save.
        self.store = (
            Store.snapshot(services.store.folder) if launch.replay or launch.is_trial else services.store
        )
        self.library = services.library
        self.launch = launch
        self.mode = Mode.REPLAY if launch.replay else Mode.PREVIEW if self.store.read_only else Mode.LIVE
        self.about: dict[str, JSON] = {}
        """Saved and restored with the game, for what the rules do not know."""
        self.resumed = False
        self.postponed: Launch | None = None
        self.could_not_resume = False
        self.has_met_challenge = False
        """A move has just raised the stars of a daily challenge."""
        self._script: deque[M] = deque()
        self._search: Job | None = None
        self._is_abandoned = False
        self._prepare()
        self.game: G = self._open_replay(launch.replay) if launch.replay else self._open()

    @property
    @abstractmethod
    def title(self) -> Mapping[str, str]:
        """By language."""

    @property
    def tuning(self) -> F:
        return self.library.tuning(self.TUNING)

    @property
    def slot(self) -> str:
        """The name of its screen's route and, unless it is a daily challenge, of its saved game."""
        return self.spec.name

    @property
    def save_slot(self) -> str:
        return daily_slot(self.launch.day, self.spec.name) if self.launch.day else self.slot

    @property
    def rank(self) -> int:
        """The stars that the game as it stands earns as a daily challenge, or 0 if it is not done."""
        return 0

    @property
    def is_finished(self) -> bool:
        """Nothing is left for the player to decide."""
        return self.game.is_over

    @property
    def is_interactive(self) -> bool:
        """The player makes the moves."""
        return self.mode is not Mode.REPLAY

    @property
    def in_progress(self) -> bool:
        """Dropping it would lose the player's moves."""
        return self.is_interactive and not (self.is_finished or self._is_abandoned) and self._has_moves()

    @property
    def next_move(self) -> M | None:
        """Of a replay."""
        return self._script[0] if self._script else None

    @property
    def is_thinking(self) -> bool:
        return self._search is not None

    def allows(self, move: M) -> bool:
        """Whether the player may make this move."""
        return self.is_interactive and self.game.is_legal(move)

    def begin(self) -> None:
        """The game is on show. A new one takes the place of the saved one, which had no moves to lose."""
        if self.resumed or self.SAVES_DEAL:
            self.save()
        else:
            self.store.drop_game(self.save_slot)

    def play(self, move: M) -> tuple[E, ...]:
        """Saves all that follows from the move in one transaction. IllegalMoveError changes nothing."""
        if not self.is_interactive:
            return self.game.play(self._script.popleft())
        with self.store.transaction():
            events = self._apply(move)
            self._is_abandoned = False
            self._record_challenge()
            self.save()
        self.cancel_search()
        return events

    def save(self) -> None:
        if self._is_abandoned or (self.is_finished and not self.SAVES_ENDING):
            self.store.drop_game(self.save_slot)
        else:
            self.store.save_game(self.save_slot, self._saved())

    def abandon(self) -> None:
        """Only once the player has agreed. The game is saved no more, unless the player moves again."""
        self.cancel_search()
        if self.in_progress:
            with self.store.transaction():
                self._give_up()
                self._is_abandoned = True
                self.save()

    def close(self) -> None:
        self.cancel_search()

    def replay(self) -> Replay:
        """The game so far."""
        return Replay(self.spec.record(self.game), self.title)

    def restart_launch(self) -> Launch:
        return replace(self.launch, fresh=True, from_menu=False)

    def cancel_search(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = None

    def reload(self, paths: Collection[Path]) -> bool:
        """A preview starts again with the same seed, and returns True, if these edits changed its setup."""
        return self.mode is Mode.PREVIEW and self._reload(paths)

    @abstractmethod
    def _reload(self, paths: Collection[Path]) -> bool: ...

    def _give_up(self) -> None:
        """Saves what follows from abandoning the game."""

    def _prepare(self) -> None:
        """Loads what `_new_game` and `_is_launched` need."""

    @abstractmethod
    def _new_game(self, seed: int) -> G:
        """The one that the launch asks for. It fills `about` too."""

    @abstractmethod
    def _is_launched(self) -> bool:
        """Whether the resumed game is of the stage or level that the launch asks for."""

    def _apply(self, move: M) -> tuple[E, ...]:
        """Makes a move, and saves what it costs or wins."""
        return self.game.play(move)

    def _record_challenge(self) -> None:
        if day := self.launch.day:
            profile = DailyProfile(self.store)
            profile.note_played(day)
            if rank := self.rank:
                self.has_met_challenge |= profile.record(day, self.spec.name, rank)

    def _has_moves(self) -> bool:
        return bool(self.game.history)

    def _random_seed(self) -> int:
        return random.randrange(_SEEDS)

    def _saved(self) -> SavedGame:
        return SavedGame(self.spec.record(self.game), {**self.about, "in_progress": self.in_progress})

    def _start_search(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Searches for a hint in another process. A move cancels it."""

        def deliver(answer: T) -> None:
            self._search = None
            done(answer)

        self.cancel_search()
        self._search = self.services.jobs.submit(work, deliver)

    def _open_replay(self, replay: Replay) -> G:
        self._script.extend(map(self.spec.parse_move, replay.record.moves))
        return self.spec.restore(replace(replay.record, moves=()))

    def _open(self) -> G:
        launch = self.launch
        if self._resume():
            is_wanted = self._is_launched() and not launch.fresh and (launch.seed is None or bool(launch.day))
            if not is_wanted and self.in_progress and self.mode is Mode.LIVE:
                self.postponed, self.launch = launch, replace(launch, fresh=False) if launch.day else Launch()
            if is_wanted or self.postponed:
                self.resumed = True
                return self.game
        self.about = {}
        return self._new_game(self._random_seed() if launch.seed is None else launch.seed)

    def _resume(self) -> bool:
        saved = self.store.saved_game(self.save_slot)
        if saved is None:
            return False
        try:
            self.game, self.about = self.spec.restore(saved.record), dict(saved.about)
        except (ValueError, LookupError, TypeError, ArithmeticError):
            self.could_not_resume = True
        return not self.could_not_resume


AnySession = Session[Any, Any, Any, Any]
