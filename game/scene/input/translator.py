"""Turns pixels and button names into intents."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from game.content.ui.controls import STEPS, Action, Controls, chord
from game.scene.input.intents import (
    EDITING_KEYS,
    Command,
    EditKey,
    Intent,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Scrolled,
    Typed,
)
from game.scene.kit import Kit
from game.scene.signals import Signal
from game.scene.viewport import Point

Device = Literal["mouse", "keyboard", "gamepad"]
_WHEEL = {"wheel_up": -1, "wheel_down": 1}
MODIFIERS = {
    side + key: modifier
    for key, modifier in {"control": "ctrl", "alt": "alt", "shift": "shift", "meta": "cmd"}.items()
    for side in "lr"
}


class Translator:
    """Keys are named by their place on a US keyboard, so that any layout plays alike."""

    def __init__(self, kit: Kit) -> None:
        self.intent_emitted: Signal[Intent] = Signal()
        self.remapped: Mapping[str, Sequence[str]] = {}
        self.last_device: Device = "mouse"
        self.capture: Callable[[str | None], object] | None = None
        """Hears the next key in place of everything else, or None if another device is used first."""
        self.typing: Callable[[str], bool] | None = None
        """Is offered each key before it becomes an action, and says whether it took it."""
        self.takes_text: Callable[[], bool] = bool
        """Whether a text field has the focus. Then the keys that type and edit are no actions."""
        self.layout: Callable[[str], str] = str
        """What the player's own keyboard has at a key's place."""
        self._kit = kit
        self._pixel: Point = (-1, -1)
        self._down: dict[tuple[Device, str], Action | None] = {}
        self._modifiers: dict[str, str] = {}
        """The modifier keys that are down, and have no action of their own."""
        self._repeating: tuple[Device, str, Action] | None = None
        self._until_repeat = 0.0

    @property
    def controls(self) -> Controls:
        return self._kit.library.tuning(Controls)

    def keys_for(self, action: Action) -> Sequence[str]:
        if own := self.remapped.get(action):
            return own
        taken = {key for keys in self.remapped.values() for key in keys}
        return [key for key in self.controls.keys_for(action) if key not in taken]

    def action_of_key(self, key: str) -> Action | None:
        return next((action for action in Action if key in self.keys_for(action)), None)

    def is_held(self, action: Action) -> bool:
        return action in self._down.values()

    def move_pointer(self, pixel: Point) -> None:
        if pixel != self._pixel:
            self._pixel = pixel
            self.intent_emitted.emit(PointerMoved(self._kit.viewport.to_design(pixel)))

    def button(self, device: Device, name: str, *, down: bool) -> None:
        if not down:
            self._release(device, name)
        elif (device, name) not in self._down:
            self._down[device, name] = None
            self.last_device = device
            if device == "keyboard":
                self._press_key(name)
            elif self.capture:
                self._captured(None)
            elif device == "mouse":
                self._mouse_button(name, down=True)
            else:
                actions = (action for action in Action if name in self.controls.pad_for(action))
                self._command(device, name, next(actions, None))

    def type_text(self, text: str) -> None:
        """A letter that was an action, such as the S that moved the focus into a field, is not typed."""
        is_action = any(
            action and _types(name) for (device, name), action in self._down.items() if device == "keyboard"
        )
        is_chord = set(self._modifiers.values()) - {"shift"} in ({"ctrl"}, {"cmd"})
        if text.isprintable() and not (is_action or is_chord):
            self.intent_emitted.emit(Typed(text))

    def edit_text(self, key: str) -> None:
        if self.takes_text():
            self.intent_emitted.emit(EditKey(key, selects="shift" in self._modifiers.values()))

    def update(self, seconds: float) -> None:
        if self._repeating and self._repeating[:2] in self._down:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = self.controls.repeat_interval
                self.intent_emitted.emit(Command(self._repeating[2], repeated=True))

    def forget_held(self, device: Device | None = None) -> None:
        """A window that has lost the focus never hears its buttons come up."""
        self._down = {held: action for held, action in self._down.items() if device and held[0] != device}
        if device in (None, "keyboard"):
            self._modifiers.clear()

    def _release(self, device: Device, name: str) -> None:
        if (device, name) in self._down:
            del self._down[device, name]
            if device == "mouse":
                self._mouse_button(name, down=False)
            elif self._modifiers.pop(name, None) and self.capture:  # No chord came of it.
                self._captured(name)

    def _press_key(self, key: str) -> None:
        held = set(self._modifiers.values())
        # Through the layout, because Caps Lock is often made a Ctrl.
        modifier = MODIFIERS.get(self.layout(key)) or MODIFIERS.get(key)
        if modifier and (self.capture or not self.action_of_key(key)):
            self._modifiers[key] = modifier
            name = None
        elif modifier or not held:
            name = key
        elif held == {"shift"}:
            name = chord(held, key) if self.action_of_key(chord(held, key)) else key
        else:
            printed = self.layout(key)
            name = chord(held, printed if len(key) == len(printed) == 1 and printed.isascii() else key)
        if set(self._modifiers.values()) - {"shift"}:
            # No key stays held under a chord: macOS sends no release for one while Cmd is down.
            for device, other in list(self._down):
                if device == "keyboard" and other not in self._modifiers and other not in MODIFIERS:
                    del self._down[device, other]
        if name and self.capture:
            self._captured(name)
        elif name and self.takes_text() and (_types(name) or name in EDITING_KEYS):
            pass  # It comes again as what it types.
        elif name and not (self.typing and self.typing(name)):
            self._command("keyboard", key, self.action_of_key(name))

    def _captured(self, key: str | None) -> None:
        capture, self.capture = self.capture, None
        if capture:
            capture(key)

    def _command(self, device: Device, name: str, action: Action | None) -> None:
        if action:
            if (device, name) in self._down:
                self._down[device, name] = action
            self._repeating = (device, name, action) if action in STEPS else None
            self._until_repeat = self.controls.repeat_delay
            self.intent_emitted.emit(Command(action))

    def _mouse_button(self, name: str, *, down: bool) -> None:
        point = self._kit.viewport.to_design(self._pixel)
        if name == "mouse1":
            self.intent_emitted.emit(PointerPressed(point) if down else PointerReleased(point))
        elif down and name in _WHEEL:
            self.intent_emitted.emit(Scrolled(point, _WHEEL[name]))


def _types(key: str) -> bool:
    return len(key) == 1 or key == "space"
