"""A dark floor lamp, one clear from being lit."""

from .floor_lamp import floor, frame, paper
from .kit.model import Model


def sculpt() -> Model:
    parts = [paper({0.2: "3c4c74", 1.1: "486088"}, bars="242c4c"), frame(0.13, "a08868", "c8b490")]
    return floor(parts, ink="180c10")
