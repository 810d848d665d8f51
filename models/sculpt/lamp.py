"""A dark floor lamp, one clear from being lit."""

from .floor_lamp import floor, frame, paper
from .kit.model import Model


def sculpt() -> Model:
    parts = [
        paper({0.2: "40507c", 0.9: "445c84", 1.2: "2c3858"}, bars="242c4c"),
        frame(0.11, "a8906c", "d0bc94"),
    ]
    return floor(parts, ink="180c10")
