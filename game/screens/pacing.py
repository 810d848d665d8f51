"""How often the game draws, and whether the machine can afford the full picture."""

from collections import deque

_ACTIVE_SECONDS = 1 / 60
_STILL_SECONDS = 1 / 15
_UNFOCUSED_SECONDS = 1 / 10
_SLOW_SECONDS = 1 / 24
_ALERT_SECONDS = 1
"""After any input, a still screen listens at the full rate for this long."""
_FRAMES_JUDGED = 45
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


class Pacing:
    def __init__(self, renderer: str) -> None:
        self.is_slow = any(name in renderer.lower() for name in _SOFTWARE_RENDERERS)
        """Once true it stays so, or the picture would swing between the two qualities."""
        self._costs: deque[float] = deque(maxlen=_FRAMES_JUDGED)

    def note_frame(self, seconds: float) -> None:
        self._costs.append(seconds)
        if len(self._costs) == _FRAMES_JUDGED and sorted(self._costs)[_FRAMES_JUDGED // 2] > _SLOW_SECONDS:
            self.is_slow = True

    @staticmethod
    def frame_seconds(*, drawn: bool, has_focus: bool, since_input: float) -> float:
        if drawn or (has_focus and since_input < _ALERT_SECONDS):
            return _ACTIVE_SECONDS
        return _STILL_SECONDS if has_focus else _UNFOCUSED_SECONDS
