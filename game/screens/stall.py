"""What the screens of the four stalls have in common: their levels, records, medals, lesson and results."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, TypeVar

from game.content.ui.controls import Action
from game.flow.director import Beat
from game.profile.stalls import Best
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.screens.game import G, GameScreen
from game.screens.stall_lesson import StallLesson, Steps
from game.screens.stall_overlays import OptionsOverlay, Result, ResultOverlay
from game.session.launch import Launch
from game.session.stall import AnyStallSession, TimedSession

S = TypeVar("S", bound=AnyStallSession)


class StallScreen(GameScreen[S, G]):
    EMBLEM: ClassVar[str]
    """The model that stands over its options and its result."""
    HAS_OPTIONS_AT_START: ClassVar[bool] = True
    """Coming from the menu with no game waiting, the player first chooses the options."""

    lesson: StallLesson | None = None

    @property
    def teaches(self) -> bool:
        """The lesson is for a new game, until it has been taught or skipped."""
        session = self.session
        is_new = session.is_interactive and not (session.moves_made or session.profile.is_taught)
        return is_new and not self.context.watching

    def option_name(self, option: str, value: str) -> Phrase:
        """Of a value: by default a level's own name. The option itself is the string GAME.option_OPTION."""
        return lambda: self.session.levels.name_in(value, self.kit.preferences.language)

    def score_text(self, score: int) -> Phrase:
        return lambda: str(score)

    def record_note(self, best: Best) -> Phrase | None:
        """A short line under a record's score, such as its tiebreaks."""
        return None

    def medal_goals(self, level: str) -> Sequence[Phrase]:
        """What bronze, silver and gold take. Nothing, if the level has no medals."""
        return ()

    def thumbnail(self, level: str) -> Node:
        """For its card in the picker, which sets the node's box."""
        return Sprite(self.kit, self.EMBLEM)

    def lesson_steps(self) -> Steps | None:
        """The first game's lesson. Each step is asked for once the move before it has settled."""
        return None

    def wire(self) -> None:
        super().wire()
        session, steps = self.session, self.lesson_steps()
        if steps is not None:
            self.lesson = self.add(StallLesson(session, self.nodes, self.board))
            self.listen(self.lesson.dismissed, lambda: self.focus.give_to(self.board))
            if self.teaches:
                self.lesson.start(steps)

    def show_result(self, result: Result) -> None:
        self.router.push(ResultOverlay(self, result))

    def choose_game(self) -> None:
        self.router.push(OptionsOverlay(self, is_first=False))

    def play_level(self, level: str) -> None:
        """With this game's other options."""
        self.start_over(Launch(fresh=True, choices={**self.session.choices, "level": level}, remembers=True))

    def begin(self) -> None:
        session = self.session
        for fault in session.levels.faults.values():
            self.router.notices.post(str(fault), style="fault")
        if session.launch.day and not session.resumed and (goals := self.medal_goals(session.level)):
            self.router.notices.post(self.kit.phrase("daily.goal", goal=goals[0]))
        if session.resumed and self.TIMED and session.launch.pauses:
            self.pause()
        elif self.HAS_OPTIONS_AT_START and session.launch.from_menu and not session.resumed:
            self.router.push(OptionsOverlay(self, is_first=True))

    def perform(self, beats: Iterable[Beat]) -> None:
        if self.lesson:
            self.lesson.notice_move()
        super().perform(beats)

    def command(self, action: Action) -> None:
        if action is Action.BACK and self.lesson and self.lesson.is_running:
            self.lesson.dismissed.emit()
        else:
            super().command(action)

    def cover(self, covered: bool) -> None:
        if covered and isinstance(self.session, TimedSession):
            self.session.save_clock()
        super().cover(covered)

    def _settled(self) -> None:
        if self.lesson:
            self.lesson.start_turn()
        super()._settled()
