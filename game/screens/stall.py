"""What the screens of the four stalls have in common: their options, their records and their results."""

from typing import ClassVar, TypeVar

from game.scene.kit import Phrase
from game.screens.game import G, GameScreen
from game.screens.stall_overlays import OptionsOverlay, Result, ResultOverlay
from game.session.stall import AnyStallSession, TimedSession

S = TypeVar("S", bound=AnyStallSession)


class StallScreen(GameScreen[S, G]):
    EMBLEM: ClassVar[str]
    """The model that stands over its options and its result."""
    HAS_OPTIONS_AT_START: ClassVar[bool] = True
    """Coming from the menu with no game waiting, the player first chooses the options."""

    def option_name(self, option: str, value: str) -> Phrase:
        """Of a value: by default a level's own name. The option itself is the string GAME.option_OPTION."""
        return lambda: self.session.levels.name_in(value, self.kit.preferences.language)

    def score_text(self, score: int) -> Phrase:
        return lambda: str(score)

    def show_result(self, result: Result) -> None:
        self.router.push(ResultOverlay(self, result))

    def choose_game(self) -> None:
        self.router.push(OptionsOverlay(self, is_first=False))

    def begin(self) -> None:
        session = self.session
        for fault in session.levels.faults:
            self.router.notices.post(str(fault), style="fault")
        if session.resumed and self.TIMED and session.launch.pauses:
            self.pause()
        elif self.HAS_OPTIONS_AT_START and session.launch.from_menu and not session.resumed:
            self.router.push(OptionsOverlay(self, is_first=True))

    def cover(self, covered: bool) -> None:
        if covered and isinstance(self.session, TimedSession):
            self.session.save_clock()
        super().cover(covered)
