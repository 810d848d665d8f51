"""Turns pixels and button names into intents."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from game.content.controls import CONTROLS, STEPS, Action, Controls, load_controls
from game.scene.input.intents import Command, Intent, PointerMoved, PointerPressed, PointerReleased, Scrolled
from game.scene.kit import Kit
from game.scene.signals import Signal
from game.scene.viewport import Point

Device = Literal["mouse", "keyboard", "gamepad"]
_WHEEL = {"wheel_up": -1, "wheel_down": 1}


class Translator:
    """Keys are named by their place on a US keyboard, so that any layout plays alike."""

    def __init__(self, kit: Kit) -> None:
        self.intended: Signal[Intent] = Signal()
        self.remapped: Mapping[str, Sequence[str]] = {}
        self.last_device: Device = "mouse"
        self.capture: Callable[[str | None], object] | None = None
        """Hears the next key in place of everything else, or None if another device is used first."""
        self.typing: Callable[[str], bool] | None = None
        """Is offered each key before it becomes an action, and says whether it took it."""
        self._kit = kit
        self._pixel: Point = (-1, -1)
        self._down: set[tuple[Device, str]] = set()
        self._repeating: tuple[Device, str, Action] | None = None
        self._until_repeat = 0.0

    @property
    def controls(self) -> Controls:
        return self._kit.library.get(load_controls, CONTROLS)

    def keys_for(self, action: Action) -> Sequence[str]:
        if own := self.remapped.get(action):
            return own
        taken = {key for keys in self.remapped.values() for key in keys}
        return [key for key in self.controls.actions[action].keys if key not in taken]

    def is_held(self, action: Action) -> bool:
        return any(
            device != "mouse" and self._action_of(device, name) is action for device, name in self._down
        )

    def move_pointer(self, pixel: Point) -> None:
        if pixel != self._pixel:
            self._pixel = pixel
            self.intended.emit(PointerMoved(self._kit.viewport.to_design(pixel)))

    def button(self, device: Device, name: str, *, down: bool) -> None:
        if down == ((device, name) in self._down):
            return
        self._down ^= {(device, name)}
        if down:
            self.last_device = device
        if down and (capture := self.capture):
            self.capture = None
            capture(name if device == "keyboard" else None)
        elif down and device == "keyboard" and self.typing and self.typing(name):
            return
        elif device == "mouse":
            self._mouse_button(name, down=down)
        elif down and (action := self._action_of(device, name)):
            self._repeating = (device, name, action) if action in STEPS else None
            self._until_repeat = self.controls.repeat_delay
            self.intended.emit(Command(action))

    def update(self, seconds: float) -> None:
        if self._repeating and self._repeating[:2] in self._down:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = self.controls.repeat_interval
                self.intended.emit(Command(self._repeating[2], repeated=True))

    def forget_held(self) -> None:
        """A window that has lost the focus never hears its buttons come up."""
        self._down.clear()

    def _mouse_button(self, name: str, *, down: bool) -> None:
        point = self._kit.viewport.to_design(self._pixel)
        if name == "mouse1":
            self.intended.emit(PointerPressed(point) if down else PointerReleased(point))
        elif down and name in _WHEEL:
            self.intended.emit(Scrolled(point, _WHEEL[name]))

    def _action_of(self, device: Device, name: str) -> Action | None:
        for action, binding in self.controls.actions.items():
            if name in (self.keys_for(action) if device == "keyboard" else binding.pad):
                return action
        return None
