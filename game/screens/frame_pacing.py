"""How often the game draws, and whether the machine can afford the full picture."""

from collections import deque

FRAME_SECONDS = 1 / 60
LISTEN_SECONDS = 1 / 30
"""Between a still screen's looks for input. At the full rate they alone would take 1.7% of a core."""
_STILL_SECONDS = 1 / 5
_SLOW_SECONDS = 1 / 24
_ALERT_SECONDS = 1
"""After any input or beat, a still screen runs at the full rate for this long, so that a held key repeats."""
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
    def frame_seconds(*, drawn: bool, has_focus: bool, quiet_for: float) -> float:
        return FRAME_SECONDS if drawn or (has_focus and quiet_for < _ALERT_SECONDS) else _STILL_SECONDS
