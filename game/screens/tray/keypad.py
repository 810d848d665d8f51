"""Where a deal's number is read, and another is typed in."""

from collections.abc import Callable
from functools import partial

from game.content.ui.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid

_DIGITS = "1234567890"
_MOST_DIGITS = 12
_ERASERS = ("backspace", "delete")


class KeypadOverlay(Overlay):
    LAYOUT = "tray_keypad"

    def __init__(
        self, context: Context, level: Phrase, number: int, deal: Callable[[int | None], object]
    ) -> None:
        super().__init__(context)
        self._level = level
        self._deal = deal
        self.number = str(number)
        self._is_untouched = True
        """The first digit replaces the number of the deal on the tray."""

    def wire(self) -> None:
        kit, translator = self.kit, self.context.translator
        self.label("level").set_text(self._level)
        self.label("number").set_text(lambda: self.number or "–")
        pad = self.find("keys", Node).add(Grid(kit, shape=1.55, gap=16))
        self.keys: dict[str, Button] = {}
        for key in (*_DIGITS[:-1], "clear", "0", "erase"):
            if key in _DIGITS:
                button = Button(kit, partial(str, key), style="tray_key")
            else:
                icon = "close" if key == "clear" else "left"
                button = Button(kit, kit.phrase(f"tray.{key}"), icon=icon, style="quiet")
            self.keys[key] = pad.add(button)
            self.listen(button.activated, partial(self._press, key))
        self._start = self.button("start", lambda: self._deal(int(self.number)))
        self._start.enabled = bool(self.number)
        self.button("random", partial(self._deal, None))
        self.button("close", self.back)
        self.focus.give_to(self._start)
        translator.typing = self._type
        self.add_cleanup("typing", partial(setattr, translator, "typing", None))

    def command(self, action: Action) -> None:
        if action is Action.UNDO:
            self._press("erase")
        else:
            super().command(action)

    def _type(self, key: str) -> bool:
        key = "erase" if key in _ERASERS else key
        if key not in self.keys or self.router.leaving or self.router.top is not self:
            return False
        self.keys[key].activate()
        self.focus.give_to(self._start)
        return True

    def _press(self, key: str) -> None:
        if key == "clear":
            self.number = ""
        elif key == "erase":
            self.number = self.number[:-1].rstrip("-")
        else:
            self.number = (("" if self._is_untouched else self.number) + key)[:_MOST_DIGITS]
        self._is_untouched = False
        self.label("number").fit()
        self._start.enabled = bool(self.number)
