"""Messages over everything else, which take no input and stop nothing."""

from collections import deque

from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.viewport import Box
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

_PADDING = 26
_WIDEST = 1300
_SECONDS_A_LETTER = 0.04
_MOST_LINES = 6


class Notices(Node):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._plate = self.add(Plate(kit, "notice"))
        self.label = self.add(Label(kit, "", "body", wrap=True))
        self._queue: deque[tuple[Phrase | str, str]] = deque()
        self._pinned = ""
        self.shown = False

    def post(self, message: Phrase | str, *, style: str = "notice") -> None:
        """Shown for long enough to read, after any that came before. One that is waiting is not repeated."""
        message = _shortened(message) if isinstance(message, str) else message
        self.kit.announcements.post(message)
        if any(_text(waiting) == _text(message) for waiting, _ in self._queue):
            return
        self._queue.append((message, style))
        if len(self._queue) == 1:
            self._show_next()

    def pin(self, faults: str) -> None:
        """Shown until it is replaced, or cleared with an empty text."""
        self._pinned = _shortened(faults)
        self.kit.announcements.post(self._pinned)
        self._queue.clear()
        self._show_next()

    def fit(self) -> None:
        if not self.shown:
            return
        visible = self.kit.viewport.visible
        width = min(visible.width - 2 * _PADDING, _WIDEST, self.label.width() + 2.5 * _PADDING)
        height = min(self.label.height_for(width - 2 * _PADDING), visible.height / 2)
        y = visible.height / 2 - height / 2 - 2 * _PADDING
        self._plate.box = Box(0, y, width, height + 1.4 * _PADDING)
        self.label.box = Box(0, y, width - 2 * _PADDING, height + 1)

    def _show_next(self) -> None:
        message, self._plate.style = self._queue[0] if self._queue else (self._pinned, "fault")
        self.label.align = "left" if self._plate.style == "fault" else "centre"
        self.label.set_text(message)
        self.shown = bool(message)
        self.arrange()
        self.clean_up("expiry")
        self.tween("appear", self.kit.motion.overlay, self.path.set_alpha_scale)
        if self._queue:
            self.after(
                "expiry", self.kit.motion.notice + _SECONDS_A_LETTER * len(self.label.text), self._expire
            )

    def _expire(self) -> None:
        self._queue.popleft()
        self._show_next()


def _text(message: Phrase | str) -> str:
    return message if isinstance(message, str) else message()


def _shortened(text: str) -> str:
    lines = text.splitlines()
    return "\n".join(lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], "…"])
