"""The one queue of all that the game has to say. Captions and speech both read it."""

from collections.abc import Callable

from game.scene.signals import Signal

Text = Callable[[], str] | str


class Announcements:
    def __init__(self) -> None:
        self.is_spoken = False
        self.captioned: Signal[Text] = Signal()
        self._waiting: list[str] = []

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    def post(self, text: Text, *, caption: bool = False) -> None:
        """Without `caption` it is only spoken, as the screen shows it in some other way."""
        if caption:
            self.captioned.emit(text)
        if self.is_spoken:
            self._waiting.append(text() if callable(text) else text)

    def take(self) -> list[str]:
        """What has been posted since the last call."""
        waiting, self._waiting = self._waiting, []
        return waiting
