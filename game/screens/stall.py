"""What the four stalls have in common: options, resuming, saving, records and results."""

import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.content.fields import fold
from game.content.levels import level_paths
from game.content.replay import Replay
from game.content.strings import LANGUAGES
from game.flow.context import Context
from game.games import part_of
from game.profile.stalls import StallProfile
from game.profile.store import JSON, shaped
from game.rules.record import Record
from game.scene.kit import Phrase
from game.screens.game import GameScreen
from game.screens.launch import Launch

G = TypeVar("G")
Offers = Mapping[str, Mapping[str, Phrase]]
"""Option → value → the value's name. An option is named by the string GAME.option_OPTION."""


class Choice(NamedTuple):
    """A button of a stall's result. The overlay closes before `act` is called."""

    phrase: Phrase
    icon: str
    act: Callable[[], object]


@dataclass(frozen=True)
class Result:
    title: Phrase
    headline: Phrase
    details: Phrase
    won: bool
    place: int | None = None
    """In the table of best scores, as `submit` returned it."""
    choices: Sequence[Choice] = ()
    """Up to two buttons before "Play again". Undo and Back take the one whose icon is `undo`."""
    again: Phrase | None = None
    """In place of "Play again"."""
    focus: str | None = None
    """The icon of the button that starts in focus, if not the first or, after a win, "Play again"."""
    fade: float | None = None
    """Seconds to fade in, in place of springing up."""


class StallScreen(GameScreen, Generic[G]):
    """`game` is a replay's, the one that was waiting, or a new one. Its rules' `records.py` restores it."""

    EMBLEM: ClassVar[str]
    """The model that stands over its front and its result."""
    HAS_FRONT: ClassVar[bool] = True
    """Coming from the menu with no game waiting, the player first chooses the options."""
    LOWEST_WINS: ClassVar[bool] = False

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        super().__init__(context, launch)
        self.profile = StallProfile(context.store, self.GAME)
        self.choices = self._chosen()
        self.game_id = uuid.uuid4().hex
        self.about: dict[str, JSON] = {}
        """Saved and restored with the game, for what the screen knows and the rules do not."""
        self.resumed = False
        self.game: G = self._begin()

    def offers(self) -> Offers:
        """The first value of each is its default. `--level` sets the option `level`."""
        raise NotImplementedError

    def new_game(self, seed: int) -> G:
        """By `self.choices`."""
        raise NotImplementedError

    def table(self, choices: Mapping[str, str]) -> str:
        """Which records a game with these options goes into."""
        return "/".join(choices.values())

    def score_text(self, score: int) -> Phrase:
        return lambda: str(score)

    def record(self) -> Record:
        record: Record = part_of(self.GAME, "rules.{}.records:record_of")(self.game)
        return record

    def save(self, *, over: bool = False) -> None:
        """Call after each move, before its beats. Put it and `submit` in one `store.transaction()`."""
        if self.is_playback:
            return
        if over:
            self.profile.drop()
        else:
            self.profile.save(self.record(), {**self.about, "choices": self.choices, "id": self.game_id})

    def wait_out(self) -> bool:
        """A timed game tells its rules the time, if any has passed since they last heard it."""
        return False

    def keep_time(self) -> None:
        """Saves the time, which is all that changes between moves."""
        if not self.is_playback and self.wait_out():
            self.save()

    def submit(self, score: int) -> int | None:
        if self.is_playback:
            return None
        table = self.table(self.choices)
        return self.profile.submit(table, score, game_id=self.game_id, lowest_wins=self.LOWEST_WINS)

    def show_result(self, result: Result) -> None:
        self.router.open("stall_result", game=self, result=result)

    def choose_game(self) -> None:
        self.router.open("stall_front", game=self)

    def before_ending(self, end: Callable[[], object]) -> None:
        """Calls `end`, which gives up the game on the board. A stall may first ask the player."""
        end()

    def replay(self) -> Replay:
        title = {language: self.kit.strings.text(f"{self.GAME}.name", language, {}) for language in LANGUAGES}
        return Replay(self.record(), title)

    def restart(self) -> None:
        launch = replace(self.launch, fresh=True, level=None, choices=self.choices, from_menu=False)
        self.router.go(self.GAME, launch=launch)

    def cover(self, covered: bool) -> None:
        if covered:
            self.keep_time()
        super().cover(covered)

    def remove(self) -> None:
        self.keep_time()
        super().remove()

    def enter(self) -> None:
        if self.launch.fresh and not self.is_playback:
            self.profile.drop()
        super().enter()
        if self.router.top is not self:
            return
        if self.resumed and self.TIMED and self.launch.pauses:
            self.pause()
        elif self.HAS_FRONT and self.launch.from_menu and not self.resumed:
            self.choose_game()

    def files_changed(self, paths: list[Path]) -> None:
        """An edit to this stall's rules that changes the game's setup starts it again, with the same seed."""
        self.keep_time()
        level = level_paths(self.GAME).get(self.choices["level"])
        is_about_rules = any(path == level or path.match(f"tuning/{self.GAME}.yaml") for path in paths)
        if is_about_rules and not self.is_playback and self.choices["level"] in self.offers()["level"]:
            before, played = self.game, self.record()
            self.game = self.new_game(played.seed)
            if self.record().setup == played.setup:
                self.game = before
            else:
                self.router.close_all()
        super().files_changed(paths)

    def _chosen(self) -> dict[str, str]:
        offers, wanted = self.offers(), {**self.profile.choices(), **self.launch.choices}
        if self.launch.level is not None:
            wanted["level"] = fold(self.launch.level)
        return {
            option: wanted[option] if wanted.get(option) in values else next(iter(values))
            for option, values in offers.items()
        }

    def _begin(self) -> G:
        launch = self.launch
        restore: Callable[[Record], G] = part_of(self.GAME, "rules.{}.records:restore")
        if launch.replay:
            return restore(replace(launch.replay.record, moves=()))
        waiting = None if launch.fresh or launch.seed is not None else self.profile.waiting()
        if waiting:
            choices = self.choices | (shaped(waiting.about.get("choices"), dict[str, str]) or {})
            if launch.level is None or choices.get("level") == self.choices.get("level"):
                try:
                    game = restore(waiting.record)
                except (ValueError, LookupError, TypeError):
                    self.router.notices.tell(self.kit.phrase("notices.not_resumed"))
                else:
                    self.choices, self.about, self.resumed = choices, dict(waiting.about), True
                    self.game_id = str(waiting.about.get("id"))
                    return game
        return self.new_game(self.new_seed())
