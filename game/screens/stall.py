"""What the screens of the four stalls have in common: their options, their records and their results."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from game.scene.kit import Phrase
from game.screens.game import GameScreen
from game.screens.pause import GameActions
from game.screens.stall_overlays import OptionsOverlay, Result, ResultOverlay, StallStyle
from game.session.launch import Launch
from game.session.stall import AnyStallSession, TimedSession

S = TypeVar("S", bound=AnyStallSession)
G = TypeVar("G")


class StallScreen(GameScreen[S, G]):
    EMBLEM: ClassVar[str]
    """The model that stands over its options and its result."""
    HAS_OPTIONS_AT_START: ClassVar[bool] = True
    """Coming from the menu with no game waiting, the player first chooses the options."""

    @property
    def actions(self) -> GameActions:
        return super().actions._replace(choose_game=self.choose_game)

    def option_name(self, option: str, value: str) -> Phrase:
        """By default a level's own name."""
        return lambda: self.session.levels.name_in(value, self.kit.preferences.language)

    def score_text(self, score: int) -> Phrase:
        return lambda: str(score)

    def show_result(self, result: Result) -> None:
        self.router.push(ResultOverlay(self.context, self.session, self._style(), self.actions, result))

    def choose_game(self) -> None:
        """Offers its levels and options."""
        self._open_options(is_first=False)

    def begin(self) -> None:
        session = self.session
        for fault in session.levels.faults:
            self.router.notices.post(str(fault), style="fault")
        if session.resumed and self.TIMED and session.launch.pauses:
            self.pause()
        elif self.HAS_OPTIONS_AT_START and session.launch.from_menu and not session.resumed:
            self._open_options(is_first=True)

    def cover(self, covered: bool) -> None:
        if covered and isinstance(self.session, TimedSession):
            self.session.save_clock()
        super().cover(covered)

    def _open_options(self, *, is_first: bool) -> None:
        self.router.push(
            OptionsOverlay(self.context, self.session, self._style(), self._start, is_first=is_first)
        )

    def _start(self, choices: Mapping[str, str]) -> None:
        self.start_over(Launch(fresh=True, choices=choices, remembers=True))

    def _style(self) -> StallStyle:
        return StallStyle(self.EMBLEM, self.option_name, self.score_text)
