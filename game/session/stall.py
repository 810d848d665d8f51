"""What the sessions of the four stalls have in common: levels, options, records, medals and the clock."""

import uuid
from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from game.content.common.levels import LOOSE, NamedLevel
from game.content.common.medals import Medal
from game.content.faults import printable
from game.content.reader.library import F
from game.content.replay import Replay
from game.content.ui.strings import LANGUAGES, Strings
from game.profile.stalls import Best, StallProfile
from game.profile.store import validated
from game.rules.record import TimedGame
from game.session.base import E, G, M, Mode, Session
from game.session.launch import Launch
from game.session.levels import Levels

T = TypeVar("T", bound=TimedGame)

_SAVE_CLOCK_EVERY_MS = 1000


class StallSession(Session[G, M, E, F]):
    LOWEST_WINS: ClassVar[bool] = False
    LEVEL: ClassVar[type[NamedLevel]]
    UNTIMED: ClassVar[Mapping[str, str]] = {}
    """The options that take its clock away."""
    place: int | None = None
    """In the table of best scores, from 0."""

    @property
    def title(self) -> Mapping[str, str]:
        strings = Strings(self.library)
        return {language: strings.text(f"{self.spec.name}.name", language, {}) for language in LANGUAGES}

    @property
    def choices(self) -> dict[str, str]:
        """The options of this game."""
        return self._launched | (validated(self.about.get("choices"), dict[str, str]) or {})

    @property
    def level(self) -> str:
        return self.choices["level"]

    @property
    def is_helped(self) -> bool:
        """The game has had a hint or an undo."""
        return False

    @property
    def medal(self) -> Medal:
        """What the game as it stands has earned. A replay earns none, nor a level that has lost its file."""
        return self._medal() if self.is_interactive and self.level in self.levels else Medal.NONE

    @property
    def rank(self) -> int:
        return self.medal

    @property
    def medal_is_new(self) -> bool:
        """This game has raised its level's medal to the one that it now has."""
        return self.medal is not Medal.NONE and self.about.get("new_medal") == self.medal

    @property
    def moves_made(self) -> int:
        return len(self.game.history)

    def options(self) -> dict[str, Sequence[str]]:
        """Option → its values, of which the first is the default."""
        if self.mode is Mode.PREVIEW:  # A designer may have added a level.
            self.levels.scan()
        return {"level": self.levels.basic}

    def records(self, choices: Mapping[str, str] | None = None) -> list[Best]:
        """Among the games with these options, or with this game's."""
        return self.profile.records(self._table(choices))

    def bests(self, choices: Mapping[str, str] | None = None) -> list[int]:
        return [best.score for best in self.records(choices)]

    def begin(self) -> None:
        if self.launch.remembers:
            self.profile.remember(self.choices)
        if self.level.startswith(f"{LOOSE}/") and self.level in self.levels.paths:
            self.profile.remember_file(self.level, self.levels.paths[self.level])
        super().begin()

    def replay(self) -> Replay:
        """Its title names the level too."""
        if self.launch.replay:
            return Replay(self.spec.record(self.game), self.launch.replay.title)
        names = {language: self.levels.name_in(self.level, language) for language in LANGUAGES}
        title = {language: f"{name}: {names[language]}" for language, name in self.title.items()}
        return Replay(self.spec.record(self.game), title)

    def restart_launch(self) -> Launch:
        return replace(super().restart_launch(), level=None, choices=self.choices)

    def _reload(self, paths: Collection[Path]) -> bool:
        level = self.levels.paths.get(self.level)
        if not (level and (level in paths or self.TUNING.PATH in paths)):
            return False
        game = self._deal(self.choices, self.game.seed)
        if has_changed := game.setup != self.game.setup:
            self.game = game
        return bool(has_changed)

    def _rank(self, name: str, level: Any) -> int:
        """The basic levels are offered in this order: by default, smallest first."""
        return int(level.rows * level.columns)

    @abstractmethod
    def _deal(self, choices: Mapping[str, str], seed: int) -> G: ...

    @abstractmethod
    def _score(self) -> int | None:
        """What the game as it stands enters into the records, if anything."""

    def _tiebreaks(self) -> tuple[int, ...]:
        """What orders equal scores in the records, lowest first."""
        return ()

    def _medal(self) -> Medal:
        """Asked after every move, and only while `levels` has the game's level."""
        return Medal.NONE

    def _table(self, choices: Mapping[str, str] | None = None) -> str:
        return printable("/".join((choices or self.choices).values()))

    def _game_id(self) -> str:
        """A game has one place in the records, however often it ends."""
        return str(self.about.get("id"))

    def _prepare(self) -> None:
        self.profile = StallProfile(self.store, self.spec.name)
        own_folder = self.store.folder / "stages"
        levels = Levels(self.library, self.spec.name, self.LEVEL, self._rank, own_folder)
        self.levels: Levels[Any] = levels
        levels.scan()
        levels.paths |= self.profile.loose_files()
        usual = {**(self.UNTIMED if self.services.by_ear else {}), **self.profile.choices()}
        wanted = {**({} if self.launch.day else usual), **self.launch.choices}
        if self.launch.level is not None:
            wanted["level"] = levels.require(self.launch.level)
        self._launched = {
            option: wanted[option] if wanted.get(option) in values else values[0]
            for option, values in self.options().items()
        }
        if wanted.get("level", "") in levels:
            self._launched["level"] = wanted["level"]

    def _new_game(self, seed: int) -> G:
        self.about = {"choices": self._launched, "id": uuid.uuid4().hex}
        return self._deal(self._launched, seed)

    def _is_launched(self) -> bool:
        return self.launch.level is None or self.level == self._launched["level"]

    def _apply(self, move: M) -> tuple[E, ...]:
        events = super()._apply(move)
        self._enter_score()
        if (medal := self.medal) and self.profile.award(self.level, medal):
            self.about["new_medal"] = int(medal)
        return events

    def _enter_score(self) -> None:
        score, self.place = self._score(), None
        if score is not None:
            self.place = self.profile.submit(
                self._table(),
                score,
                game_id=self._game_id(),
                lowest_wins=self.LOWEST_WINS,
                tiebreaks=self._tiebreaks(),
                helped=self.is_helped,
            )


class TimedSession(StallSession[T, M, E, F]):
    """The rules learn the time only from a move, so between moves the clock runs here. Times are in ms."""

    WAIT: ClassVar[type[Any]]
    """The move that only tells the time."""
    _ahead = 0.0
    """How far the clock is past the last move."""
    is_held = False
    """The clock waits, while the player reads a lesson."""

    @property
    def moves_made(self) -> int:
        return sum(not isinstance(move, self.WAIT) for move in self.game.history)

    @property
    def now(self) -> int:
        return self._last_move_at + round(self._ahead)

    @property
    def is_running(self) -> bool:
        return self.is_interactive and not self.game.is_over and self.game.has_started

    def play(self, move: M) -> tuple[E, ...]:
        before = self._last_move_at
        events = super().play(move)
        self._ahead = max(self._ahead - (self._last_move_at - before), 0)
        return events

    def advance(self, seconds: float) -> M | None:
        """Runs the clock. When time is up, returns the move that ends the game, for the caller to play."""
        if not self.is_running or self._is_waiting():
            return None
        self._ahead += 1000 * seconds
        if (deadline := self.game.deadline) is not None and self.now >= deadline:
            self._ahead = deadline - self._last_move_at
            return cast(M, self.WAIT(deadline))
        if self._ahead >= _SAVE_CLOCK_EVERY_MS:
            self.save_clock()
        return None

    def save_clock(self) -> None:
        if self.is_running and (passed := round(self._ahead)) > 0:
            self._apply(self.WAIT(self.now))
            self._ahead -= passed
            self.save()

    def close(self) -> None:
        self.save_clock()
        super().close()

    def _reload(self, paths: Collection[Path]) -> bool:
        self.save_clock()
        return super()._reload(paths)

    @property
    def _last_move_at(self) -> int:
        return int(self.game.history[-1].at) if self.game.history else 0

    def _is_waiting(self) -> bool:
        return self.is_held

    def _has_moves(self) -> bool:
        return self.moves_made > 0


AnyStallSession = StallSession[Any, Any, Any, Any]
