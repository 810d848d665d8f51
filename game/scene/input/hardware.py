"""Reads the mouse, the keyboard and any gamepads, once a frame."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

from panda3d.core import ButtonEvent, GraphicsWindow, InputDevice, InputDeviceManager

from game.scene.input.gamepad import Gamepad
from game.scene.input.keyboard import Keyboard
from game.scene.input.translator import Translator
from game.scene.viewport import Point

_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_MOUSE_BUTTONS = ("mouse", "wheel")
_RUMBLE_SECONDS = 0.18
_OUTSIDE = (-1e5, -1e5)


def connected_gamepads() -> Iterable[InputDevice]:
    manager = InputDeviceManager.get_global_ptr()
    manager.update()
    return list(manager.get_devices(_GAMEPAD))


class Hardware:
    def __init__(self, window: GraphicsWindow | None, translator: Translator) -> None:
        self.gamepads: Callable[[], Iterable[InputDevice]] = connected_gamepads if window else tuple
        self.platform: str = sys.platform
        self.pads: list[Gamepad] = []
        """The one that was used last comes first."""
        self._window = window
        self._keyboard_and_mouse: Any = window.get_input_device(0) if window else None
        self._keyboard = Keyboard(translator)
        self._translator = translator
        self._rumble_left = 0.0
        self._pixel: Point | None = None
        self._last_pointer = _OUTSIDE
        if window:
            translator.layout = self._printed_on

    def poll(self, seconds: float, *, has_focus: bool = True) -> None:
        if self._window and not self._window.is_closed():
            self._poll_window(self._window)
        self._poll_pads(has_focus)
        if 0 < self._rumble_left <= seconds:
            self._vibrate(0)
        self._rumble_left -= seconds
        self._translator.update(seconds)

    def has_input(self) -> bool:
        """Whether `poll` would find anything. This costs far less, and takes nothing away from it."""
        if device := self._keyboard_and_mouse:
            pointer = device.get_pointer()
            before, self._last_pointer = self._last_pointer, (pointer.x, pointer.y)
            if before != self._last_pointer or device.has_button_event():
                return True
        for pad in self.pads:
            pad.device.poll()
            if pad.device.has_button_event() or pad.pushed != self._pushes(pad):
                return True
        return False

    def rumble(self, strength: float) -> None:
        if self._translator.last_device == "gamepad":
            self._rumble_left = _RUMBLE_SECONDS
            self._vibrate(strength)

    def _printed_on(self, key: str) -> str:
        layout = self._window.get_keyboard_map() if self._window and not self._window.is_closed() else None
        if not layout:
            return key
        if (name := layout.get_mapped_button(key).name) != "none":
            return name
        label = layout.get_mapped_button_label(key)  # Only ASCII has buttons.
        return label.lower() if len(label) == 1 else key

    def _poll_window(self, window: GraphicsWindow) -> None:
        pointer = window.get_pointer(0)
        if self._pixel != (pixel := (pointer.x, pointer.y) if pointer.in_window else _OUTSIDE):
            self._pixel = pixel
            self._translator.move_pointer(pixel)
        queue = window.get_input_device(0).get_button_events()  # It owns the events, so it must outlive them.
        events = list(queue.events)
        for event in events:
            name = event.button.name
            if not name.startswith(_MOUSE_BUTTONS):
                self._keyboard.read(event, events)
            elif event.type in (ButtonEvent.T_down, ButtonEvent.T_up):
                self._translator.button("mouse", name, down=event.type == ButtonEvent.T_down)

    def _poll_pads(self, has_focus: bool) -> None:
        devices = list(self.gamepads())
        for pad in [pad for pad in self.pads if pad.device not in devices]:
            self.pads.remove(pad)
            for name in sorted(pad.buttons | pad.pushed):  # An unplugged pad sends no releases.
                self._pad_button(pad, name, down=False)
        known = [pad.device for pad in self.pads]
        self.pads += [Gamepad(device, self.platform) for device in devices if device not in known]
        for pad in self.pads[:]:
            pad.device.poll()
            # A gamepad is heard whichever window has the focus, so its presses may not be meant for us.
            for name, down in pad.presses():
                if has_focus:
                    self._pad_button(pad, name, down=down)
            before, pad.pushed = pad.pushed, self._pushes(pad) if has_focus else set()
            for name in sorted(before ^ pad.pushed, key=lambda name: (name in pad.pushed, name)):
                self._pad_button(pad, name, down=name in pad.pushed)

    def _pad_button(self, pad: Gamepad, name: str, *, down: bool) -> None:
        if down:
            self.pads.sort(key=lambda other: other is not pad)
        if down or not any(name in other.buttons | other.pushed for other in self.pads):
            self._translator.button("gamepad", name, down=down)

    def _pushes(self, pad: Gamepad) -> set[str]:
        return pad.pushes(self._translator.controls.stick_threshold)

    def _vibrate(self, strength: float) -> None:
        for pad in self.gamepads():
            pad.set_vibration(strength, strength)
