"""The browser's own easing curves, since the original moves by them."""

from collections.abc import Callable

from game.scene.easing import mix

_HALVINGS = 14


def _cubic_bezier(x1: float, y1: float, x2: float, y2: float) -> Callable[[float], float]:
    def along(first: float, second: float, t: float) -> float:
        return 3 * t * (1 - t) * mix(first, second, t) + t**3

    def curve(progress: float) -> float:
        if not 0 < progress < 1:
            return progress
        low, high = 0.0, 1.0
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if along(x1, x2, middle) < progress else (low, middle)
        return along(y1, y2, (low + high) / 2)

    return curve


ease = _cubic_bezier(0.25, 0.1, 0.25, 1)
ease_in = _cubic_bezier(0.42, 0, 1, 1)
ease_in_out = _cubic_bezier(0.42, 0, 0.58, 1)


def pop(progress: float, peak: float) -> float:
    """A merged tile's size: from nothing to `peak` at half time, and down to 1."""
    return peak * ease(2 * progress) if progress < 0.5 else mix(peak, 1, ease(2 * progress - 1))
