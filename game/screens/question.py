"""Asks before a game in progress is given up for another."""

from collections.abc import Callable

from game.flow.context import Context
from game.flow.screen import Overlay
from game.scene.kit import Phrase


class QuestionOverlay(Overlay):
    LAYOUT = "question"

    def __init__(
        self,
        context: Context,
        stake: Phrase,
        end: Callable[[], object],
        stay: Callable[[], object] | None = None,
    ) -> None:
        """`stay` goes back to the game, if closing this overlay would not."""
        super().__init__(context)
        self._stake = stake
        self._end = end
        self._stay = stay or self.back

    def wire(self) -> None:
        self.label("stake").say(self._stake)
        self.focus.give_to(self.button("stay", self._stay))
        self.button("end", self._end)
