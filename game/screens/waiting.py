"""Waits for a stage that is being made, and lets the player give up."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.flow.context import Context
from game.flow.screen import Overlay

T = TypeVar("T")
_POLL_SECONDS = 0.2


class WaitOverlay(Overlay, Generic[T]):
    LAYOUT = "waiting"

    def __init__(self, context: Context, poll: Callable[[], T | None], then: Callable[[T], object]) -> None:
        super().__init__(context)
        self._poll, self._then = poll, then
        self.cancel: Callable[[], object] = int
        """Called when it closes, for work that nothing else wants."""

    def wire(self) -> None:
        self.button("cancel", self.back)
        self.after("poll", _POLL_SECONDS, self._check)

    def remove(self) -> None:
        self.cancel()
        super().remove()

    def _check(self) -> None:
        if self.router.top is self and (result := self._poll()) is not None:
            self.router.close(partial(self._then, result))
        else:
            self.after("poll", _POLL_SECONDS, self._check)


def when_ready(context: Context, poll: Callable[[], T | None], then: Callable[[T], object]) -> None:
    if (result := poll()) is None:
        context.router.push(WaitOverlay(context, poll, then))
    else:
        then(result)


def wait_for_job(context: Context, work: Callable[[], T], then: Callable[[T], object]) -> None:
    results: list[T] = []
    overlay = WaitOverlay(context, lambda: next(iter(results), None), then)
    overlay.cancel = context.jobs.submit(work, results.append).cancel
    context.router.push(overlay)
