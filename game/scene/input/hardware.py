"""Reads the mouse, the keyboard and any gamepads, once a frame."""

from collections.abc import Callable, Iterable
from typing import Any

from panda3d.core import ButtonEvent, ButtonHandle, GraphicsWindow, InputDevice, InputDeviceManager

from game.scene.input.translator import Translator
from game.scene.viewport import Point

_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_X, _Y = InputDevice.Axis.left_x, InputDevice.Axis.left_y
_AXES: tuple[tuple[tuple[str, Any, int], ...], ...] = (
    (("stick_left", _X, -1), ("stick_right", _X, 1), ("stick_down", _Y, -1), ("stick_up", _Y, 1)),
    (("ltrigger", InputDevice.Axis.left_trigger, 1),),
    (("rtrigger", InputDevice.Axis.right_trigger, 1),),
)
"""The stick and each trigger, as buttons: a name, an axis and a direction along it."""
_STICK_RETURN = 0.7
"""A stick counts as let go a little nearer its centre, so that it does not chatter at the threshold."""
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
        self._window = window
        self._keyboard_and_mouse: Any = window.get_input_device(0) if window else None
        self._translator = translator
        self._pushed: set[str] = set()
        self._rumble_left = 0.0
        self._pads: list[InputDevice] = []
        self._pixel: Point | None = None
        self._glimpsed = _OUTSIDE

    def poll(self, seconds: float, *, has_focus: bool = True) -> None:
        if self._window and not self._window.is_closed():
            self._poll_window(self._window)
        pads = self._pads = list(self.gamepads())
        for pad in pads:
            pad.poll()
            # A gamepad is heard whichever window has the focus, so its presses may not be meant for us.
            for event in pad.get_button_events().events:
                if has_focus and event.type in (ButtonEvent.T_down, ButtonEvent.T_up):
                    self._translator.button(
                        "gamepad", event.button.name, down=event.type == ButtonEvent.T_down
                    )
        self._poll_sticks(pads if has_focus else [])
        if 0 < self._rumble_left <= seconds:
            self._vibrate(0)
        self._rumble_left -= seconds
        self._translator.update(seconds)

    def has_news(self) -> bool:
        """Whether `poll` would find anything. This costs far less, and takes nothing away from it."""
        if device := self._keyboard_and_mouse:
            pointer = device.get_pointer()
            before, self._glimpsed = self._glimpsed, (pointer.x, pointer.y)
            if before != self._glimpsed or device.has_button_event():
                return True
        for pad in self._pads:
            pad.poll()
            if pad.has_button_event() or self._pushed != self._pushes(self._pads):
                return True
        return False

    def rumble(self, strength: float) -> None:
        if self._translator.last_device == "gamepad":
            self._rumble_left = _RUMBLE_SECONDS
            self._vibrate(strength)

    def key_label(self, key: str) -> str:
        """What is printed on the key at that place, on the player's own keyboard."""
        if self._window and len(key) == 1:
            layout = self._window.get_keyboard_map()
            mapped = layout.get_mapped_button(key) if layout else ButtonHandle.none()
            if mapped != ButtonHandle.none():
                return layout.get_mapped_button_label(key) or mapped.name
        return key

    def _poll_window(self, window: GraphicsWindow) -> None:
        pointer = window.get_pointer(0)
        if self._pixel != (pixel := (pointer.x, pointer.y) if pointer.in_window else _OUTSIDE):
            self._pixel = pixel
            self._translator.move_pointer(pixel)
        for event in window.get_input_device(0).get_button_events().events:
            name = event.button.name
            if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                self._translator.button("keyboard", name, down=event.type == ButtonEvent.T_raw_down)
            elif event.type in (ButtonEvent.T_down, ButtonEvent.T_up) and name.startswith(_MOUSE_BUTTONS):
                self._translator.button("mouse", name, down=event.type == ButtonEvent.T_down)

    def _poll_sticks(self, pads: list[InputDevice]) -> None:
        pushed = self._pushes(pads)
        for name in sorted(self._pushed ^ pushed, key=pushed.__contains__):
            self._translator.button("gamepad", name, down=name in pushed)
        self._pushed = pushed

    def _pushes(self, pads: list[InputDevice]) -> set[str]:
        pushed = set()
        for directions in _AXES if pads else ():
            pushes = (
                (sign * pad.find_axis(axis).value / (_STICK_RETURN if name in self._pushed else 1), name)
                for pad in pads
                for name, axis, sign in directions
            )
            # A stick that leans between two directions means the nearer one, and not both.
            push, strongest = max(pushes, default=(0, ""))
            if push > self._translator.controls.stick_threshold:
                pushed.add(strongest)
        return pushed

    def _vibrate(self, strength: float) -> None:
        for pad in self.gamepads():
            pad.set_vibration(strength, strength)
