"""Hands a window's key events to the translator."""

from collections.abc import Sequence

from panda3d.core import ButtonEvent

from game.scene.input.intents import EDITING_KEYS
from game.scene.input.translator import MODIFIERS, Translator

_NUM_LOCK_OFF = {
    "7": "home",
    "8": "arrow_up",
    "9": "page_up",
    "4": "arrow_left",
    "6": "arrow_right",
    "1": "end",
    "2": "arrow_down",
    "3": "page_down",
    "0": "insert",
    ".": "delete",
}


class Keyboard:
    """Panda3D sends two events for a key: a raw one for its place, and another for its meaning.

    Their order differs between systems, so each is looked for among all of the frame's events.
    """

    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self._pressed_as: dict[str, str] = {}

    def read(self, event: ButtonEvent, frame: Sequence[ButtonEvent]) -> None:
        def has(kind: int, name: str) -> bool:
            return any(other.type == kind and other.button.name == name for other in frame)

        translator, place = self._translator, event.button.name
        if event.type == ButtonEvent.T_keystroke:
            translator.type_text(chr(event.keycode))
        elif event.type in (ButtonEvent.T_down, ButtonEvent.T_repeat) and place in EDITING_KEYS:
            # By meaning and in order: a Vietnamese input method sends Backspace, and then the marked letter.
            translator.edit_text(place)
        elif event.type == ButtonEvent.T_raw_down:
            # By place, the numpad cannot be told from the row of digits.
            other = _NUM_LOCK_OFF.get(place)
            navigates = other and has(ButtonEvent.T_down, other) and not translator.action_of_key(place)
            self._pressed_as[place] = name = other if other and navigates else place
            translator.button("keyboard", name, down=True)
        elif event.type == ButtonEvent.T_raw_up:
            translator.button("keyboard", self._pressed_as.pop(place, place), down=False)
        elif event.type == ButtonEvent.T_up and place in MODIFIERS and not has(ButtonEvent.T_raw_up, place):
            # The desktop took the keyboard, as for Alt+Tab, perhaps for less than a frame.
            translator.forget_held("keyboard")
