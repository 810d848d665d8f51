"""Curves over a progress that runs from 0 to 1."""

import math


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def ease_in(progress: float) -> float:
    return progress * progress


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Passes 1 by about a tenth, and comes back."""
    left = progress - 1
    return 1 + left * left * (2.7 * left + 1.7)


def arch(progress: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * progress * (1 - progress)


def wobble(progress: float, swings: float = 2) -> float:
    """Swings about 0, and dies away."""
    return math.sin(progress * swings * math.tau) * (1 - progress)
