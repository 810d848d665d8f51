"""Makes sure that nobody plays on unsaved without knowing."""

from collections.abc import Callable

from game.content.faults import printable
from game.flow.context import Context
from game.flow.screen import Screen
from game.scene.layout_builder import build
from game.scene.node import Node

_CLAIM_SECONDS = 0.3
_RETRY_SECONDS = 5


class SaveInUseScreen(Screen):
    """Stands in for any screen that could save, until the window that holds the save has closed."""

    LAYOUT = "save_in_use"

    def __init__(self, context: Context, go_on: Callable[[], object]) -> None:
        super().__init__(context)
        self._go_on = go_on

    def wire(self) -> None:
        self.focus.give_to(self.button("quit", self.context.quit))
        self.after("claim", _CLAIM_SECONDS, self._claim)

    def _claim(self) -> None:
        if self.context.claim_save():
            self._go_on()
        else:
            self.after("claim", _CLAIM_SECONDS, self._claim)


class SaveWarning(Node):
    """Shows each of the store's notices once, and keeps a warning on screen while nothing is saved."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.kit)
        self._context = context
        self._cause: str | None = None
        self._body = self.add(Node(self.kit))
        self.every_frame(lambda _: self._update())

    def _update(self) -> None:
        kit, store = self.kit, self._context.store
        for notice in store.take_notices():
            self._context.router.notices.post(
                kit.phrase(f"notices.{notice.kind}", path=printable(str(notice.path)))
            )
        cause = "preview" if self._context.watching else store.trouble
        if cause == self._cause:
            return
        self._cause = cause
        self._body.clear()
        if cause:
            build(self._body, "save_warning").label("cause").set_text(kit.phrase(f"notices.unsaved_{cause}"))
            self._body.arrange()
            self._body.after("retry", _RETRY_SECONDS, self._retry)

    def _retry(self) -> None:
        self._context.store.retry()
        self._body.after("retry", _RETRY_SECONDS, self._retry)
