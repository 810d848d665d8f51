"""Waits for slow work that the player has asked for, and lets them give up."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.errors import UserError
from game.flow.context import Context
from game.flow.screen import Overlay
from game.scene.kit import Phrase

T = TypeVar("T")


def result_or_refusal(work: Callable[[], T]) -> T | str:
    try:
        return work()
    except UserError as error:
        return str(error)


class WaitOverlay(Overlay, Generic[T]):
    LAYOUT = "waiting"

    def __init__(
        self, context: Context, text: Phrase, work: Callable[[], T], done: Callable[[T], object]
    ) -> None:
        super().__init__(context)
        self._text, self._done = text, done
        self._results: list[T | str] = []
        self._job = context.jobs.submit(partial(result_or_refusal, work), self._results.append)

    def wire(self) -> None:
        self.label("text").set_text(self._text)
        self.button("cancel", self.back)
        self.every_frame(self._finish)

    def remove(self) -> None:
        self._job.cancel()
        super().remove()

    def _finish(self, _: float) -> None:
        if self._results and self.router.top is self:
            result = self._results[0]
            refuse = partial(self.router.notices.post, str(result), style="fault")
            self.router.close(refuse if isinstance(result, str) else partial(self._done, result))
