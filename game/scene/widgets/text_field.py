"""A line of text that the player types."""

from collections.abc import Callable

from panda3d.core import Point3

from game.content.ui.controls import Action
from game.scene.clipboard import copy_text, pasted_text
from game.scene.description import Description
from game.scene.input.intents import EditKey, Typed
from game.scene.input.text_buffer import TextBuffer
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.signals import Signal
from game.scene.viewport import Box, Point
from game.scene.widgets.control import Control
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

_PADDING = 20
_CARET = 4
_SPARE_WIDTH = 8


class TextField(Control):
    """Fills its parent's box. It takes the keys while it has the focus, and reports each change."""

    TAKES_TEXT = True

    def __init__(self, kit: Kit, title: Phrase, text: str, limit: int, put: Callable[[str], object]) -> None:
        super().__init__(kit)
        self.title = title
        self.buffer = TextBuffer(text, limit)
        self.keys_wanted: Signal[[]] = Signal()
        """The player has no keyboard at hand, and asks for one on the screen."""
        self.has_icon = True
        self._put = put
        self._is_current = False
        self._scroll = 0.0
        self._plate = self.add(Plate(kit, "field"))
        self._title = self.add(Label(kit, title, "field_title", align="left"))
        self._icon = self.add(Picture(kit, "icons/keyboard", kit.theme.texts["field_title"].colour))
        self._window = self.add(Node(kit))
        self._selection = self._window.add(Plate(kit, "selection"))
        self._text = self._window.add(Label(kit, lambda: self.buffer.text, "option", align="left"))
        self._caret = self._window.add(Plate(kit, "caret"))
        self._ring = self.add(Plate(kit, "field_focus"))

    def fit(self) -> None:
        self.fill_parent()
        width, height, buffer = self.box.width, self.box.height, self.buffer
        room = width - 2 * _PADDING - 0.6 * height * self.has_icon
        left = _PADDING - width / 2
        self._plate.box = self._ring.box = Box(0, 0, width, height)
        self._title.box = Box(left + room / 2, -0.28 * height, room, 0.32 * height)
        self._icon.box = Box(width / 2 - 0.4 * height, 0, 0.42 * height, 0.42 * height)
        self._icon.shown = self.has_icon
        self._window.path.set_scissor(
            Point3(left - _CARET, 0, -height / 2), Point3(left + room + _CARET, 0, height / 2)
        )

        caret, whole = self._width_to(buffer.caret), self._width_to(len(buffer.text))
        wanted = max(min(self._scroll, caret, whole - room), caret - room, 0)
        self._scroll = wanted if self._is_current else 0
        origin, y, line = left - self._scroll, 0.15 * height, 0.5 * height
        start, end = map(self._width_to, buffer.span)
        self._text.box = Box(origin + (whole + _SPARE_WIDTH) / 2, y, whole + _SPARE_WIDTH, 0.6 * height)
        self._caret.box = Box(origin + caret, y, _CARET, line)
        self._selection.box = Box(origin + (start + end) / 2, y, end - start, line)
        self._ring.shown = self._caret.shown = self._is_current
        self._selection.shown = self._is_current and end > start

    def describe(self) -> Description:
        return Description(self.title(), "text_field", self.buffer.text or self.kit.phrase("speech.empty")())

    def set_text(self, text: str) -> None:
        """As if it had been typed."""
        self.buffer.select_all()
        self.type(Typed(text))

    def set_current(self, is_current: bool) -> None:
        if is_current != self._is_current:
            self._is_current = is_current
            self.buffer.select_all()
            self.arrange()

    def press(self, point: Point) -> None:
        self.buffer.move_to(self._index_at(point))
        self.arrange()

    def drag(self, point: Point) -> None:
        self.buffer.move_to(self._index_at(point), selects=True)
        self.arrange()

    def release(self, point: Point | None) -> None:
        on_icon = point and self.is_hit(point) and point[0] > self._icon.bounds.x - self._icon.box.width
        if on_icon and self.has_icon and not self.buffer.selection:
            self.keys_wanted.emit()

    def type(self, intent: Typed | EditKey) -> None:
        before = self.buffer.text
        if isinstance(intent, Typed):
            self.buffer.insert(intent.text)
        else:
            self.buffer.edit(intent.key, selects=intent.selects)
        self.arrange()
        if self.buffer.text != before:
            self._put(self.buffer.text)

    def command(self, action: Action) -> bool:
        if action is Action.PASTE:
            self.type(Typed(pasted_text().strip("\r\n")))
        elif action in (Action.COPY, Action.CUT) and self.buffer.selection:
            if copy_text(self.buffer.selection) and action is Action.CUT:
                self.type(Typed(""))
        elif action is Action.SELECT_ALL:
            self.buffer.select_all()
            self.arrange()
        elif action is Action.CONFIRM:
            self.keys_wanted.emit()
        return action in (Action.PASTE, Action.COPY, Action.CUT, Action.SELECT_ALL, Action.CONFIRM)

    def _width_to(self, index: int) -> float:
        return self._text.width(self.buffer.text[:index])

    def _index_at(self, point: Point) -> int:
        x = point[0] - self.bounds.x + self.box.width / 2 - _PADDING + self._scroll
        return min(range(len(self.buffer.text) + 1), key=lambda index: abs(self._width_to(index) - x))
