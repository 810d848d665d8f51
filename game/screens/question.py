"""Asks before a game in progress is given up for another."""

from collections.abc import Callable

from game.flow.context import Context
from game.flow.screen import Overlay
from game.scene.kit import Phrase


class QuestionOverlay(Overlay):
    LAYOUT = "question"

    def __init__(self, context: Context, stake: Phrase, end: Callable[[], object]) -> None:
        super().__init__(context)
        self._stake = stake
        self._end = end

    @property
    def input_delay(self) -> float:
        return self.kit.motion.question_guard

    def wire(self) -> None:
        self.label("stake").set_text(self._stake)
        self.focus.give_to(self.button("stay", self.back))
        self.button("end", self._end)
