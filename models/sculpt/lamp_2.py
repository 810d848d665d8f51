"""A dark floor lamp behind shutters and steel corner plates, two clears from being lit."""

from .floor_lamp import SQUARE, corner_plates, floor, frame
from .kit.model import Model, Part
from .kit.paint import SATIN, coat, gradient
from .kit.shapes import slab
from .kit.space import Array, line, repeat

SLAT = 0.28


def _shutters() -> Part:
    def paint(p: Array) -> Array:
        wood = gradient(repeat(p[1], SLAT) / SLAT, {-0.5: "301c18", 0.5: "543424"})
        return coat(wood, ("180c0c", line(repeat(p[1] + SLAT / 2, SLAT), 0.018)))

    return Part(slab(SQUARE.grown(-0.04), 0.05, 0.02), paint, SATIN)


def sculpt() -> Model:
    parts = [_shutters(), frame(0.15, "382420", "543828"), corner_plates(0.7, "a8b0c4", "505870")]
    return floor(parts, ink="180c10")
