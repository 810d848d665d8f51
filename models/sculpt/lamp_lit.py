"""A floor lamp, lit."""

from .floor_lamp import floor, frame, paper
from .kit.model import Model


def sculpt() -> Model:
    """The paper is deepest behind the dish, so that the yellow and orange dishes stand out on it."""
    glow = {0.1: "f8a840", 0.5: "cc601c", 0.8: "cc641c", 1.16: "ffc860"}
    return floor([paper(glow, bars="b85018"), frame(0.1, "ffcc58", "fff4c0")], ink="40180a")
