"""One gamepad, with its buttons named alike on every system."""

from collections.abc import Iterator
from typing import Any

from panda3d.core import ButtonEvent, InputDevice

from game.content.ui.controls import pad_button

_X, _Y = InputDevice.Axis.left_x, InputDevice.Axis.left_y
_STICK: dict[str, tuple[Any, int]] = {
    "stick_left": (_X, -1),
    "stick_right": (_X, 1),
    "stick_down": (_Y, -1),
    "stick_up": (_Y, 1),
}
_TRIGGERS: dict[str, Any] = {
    "ltrigger": InputDevice.Axis.left_trigger,
    "rtrigger": InputDevice.Axis.right_trigger,
}
_RETURN = 0.7
"""An axis counts as let go a little nearer its rest, so that it does not chatter at the threshold."""
_OFF_CENTRE = 0.1
"""How far from 0.5 a resting stick may read, when it is reported as a trigger."""

_SONY = 0x054C
_DUALSHOCK_4 = (0x05C4, 0x09CC, 0x0BA0)
_DUALSENSE = (0x0CE6, 0x0DF2)
_FACES = {"face_a": "face_x", "face_b": "face_a", "face_x": "face_b"}
_ON_WINDOWS = _FACES | {"back": "ltrigger", "start": "rtrigger", "lstick": "back", "rstick": "start"}
_ON_MACOS = _FACES | {"lstick": "ltrigger", "rstick": "rtrigger", "start": "back", "back": "start"}
_ON_MACOS |= {"guide": "lstick", "dpad_up": "rstick", "dpad_down": "guide", "dpad_left": "touchpad"}
_MISREAD = {"win32": (_DUALSENSE, _ON_WINDOWS), "darwin": (_DUALSHOCK_4 + _DUALSENSE, _ON_MACOS)}
"""The PlayStation pads that Panda3D reads as Xbox pads, and what each button that it reports really is."""


class Gamepad:
    def __init__(self, device: InputDevice, platform: str) -> None:
        self.device = device
        self.is_playstation = device.vendor_id == _SONY
        self.buttons: set[str] = set()
        self.pushed: set[str] = set()
        """The directions of the stick and the triggers, as buttons."""
        products, renamed = _MISREAD.get(platform, ((), {}))
        self._renamed = renamed if self.is_playstation and device.product_id in products else {}
        # A misread pad's trigger axes are its right stick. Its real triggers arrive as buttons.
        self._is_trigger = dict.fromkeys(_TRIGGERS, False) if self._renamed else {}

    def presses(self) -> Iterator[tuple[str, bool]]:
        """Each button that has changed, and whether it went down. `buttons` keeps step."""
        for event in self.device.get_button_events().events:
            if event.type in (ButtonEvent.T_down, ButtonEvent.T_up):
                name = pad_button(self._renamed.get(event.button.name, event.button.name))
                down = event.type == ButtonEvent.T_down
                (self.buttons.add if down else self.buttons.discard)(name)
                yield name, down

    def pushes(self, threshold: float) -> set[str]:
        """What `pushed` should now be."""
        stick = {name: sign * self.device.find_axis(axis).value for name, (axis, sign) in _STICK.items()}
        pushes = {
            name: push / (_RETURN if name in self.pushed else 1)
            for name, push in (stick | {name: self._pull(name) for name in _TRIGGERS}).items()
        }
        # A stick that leans between two directions means the nearer one, and not both.
        nearest = max(stick, key=pushes.__getitem__)
        return {name for name in (nearest, *_TRIGGERS) if pushes[name] > threshold}

    def _pull(self, trigger: str) -> float:
        """Other pads also report their right stick as triggers. It shows by resting half way."""
        state = self.device.find_axis(_TRIGGERS[trigger])
        if state.known and self._is_trigger.setdefault(trigger, abs(state.value - 0.5) > _OFF_CENTRE):
            return state.value
        return 0
