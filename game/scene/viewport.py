"""Converts between pixels, design units and cells.

Design units are measured from the centre of the window, with y running down.
"""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.content.ui.layout_model import Element
from game.rules.grid import Cell

Point = tuple[float, float]
Shape = Literal["wide", "tall"]
DESIGN_SIZES: dict[Shape, Point] = {"wide": (1920, 1080), "tall": (1080, 1920)}


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def contains(self, point: Point) -> bool:
        return abs(point[0] - self.x) <= self.width / 2 and abs(point[1] - self.y) <= self.height / 2

    def overlaps(self, other: "Box") -> bool:
        """By more than a rounding error."""
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        return min(across, down) > 0.5

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)


@dataclass(frozen=True)
class CellSpace:
    """Where a board's cells lie. `origin` is the centre of cell (0, 0)."""

    origin: Point
    size: float

    @classmethod
    def fitted(cls, box: Box, rows: int, columns: int, *, margin: float, largest: float) -> "CellSpace":
        size = max(min(box.width / (columns + 2 * margin), box.height / (rows + 2 * margin), largest), 1)
        return cls((box.x - size * (columns - 1) / 2, box.y - size * (rows - 1) / 2), size)

    def point_of(self, row: float, column: float) -> Point:
        return self.origin[0] + column * self.size, self.origin[1] + row * self.size

    def place_of(self, point: Point) -> tuple[float, float]:
        """A row and a column, with their fractions."""
        return (point[1] - self.origin[1]) / self.size, (point[0] - self.origin[0]) / self.size

    def cell_at(self, point: Point) -> Cell:
        row, column = self.place_of(point)
        return Cell(math.floor(row + 0.5), math.floor(column + 0.5))


class Viewport:
    """Fits the wide or the tall design into a window. What is left over shows more of the backdrop."""

    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.shape: Shape = "wide" if pixels[0] >= pixels[1] else "tall"
        self.design = DESIGN_SIZES[self.shape]
        self.scale = min(pixels[0] / self.design[0], pixels[1] / self.design[1])
        """Pixels to a design unit."""
        self.visible = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)

    def to_design(self, pixel: Point) -> Point:
        return (pixel[0] - self.pixels[0] / 2) / self.scale, (pixel[1] - self.pixels[1] / 2) / self.scale

    def to_pixel(self, point: Point) -> Point:
        return point[0] * self.scale + self.pixels[0] / 2, point[1] * self.scale + self.pixels[1] / 2

    def box_of(self, element: Element) -> Box | None:
        frame = getattr(element, self.shape) or element.box
        if frame is None:
            return None
        spare_x, spare_y = (
            (self.visible.width - self.design[0]) / 2,
            (self.visible.height - self.design[1]) / 2,
        )
        pin = element.pin
        return Box(*frame).moved(
            spare_x * (("right" in pin) - ("left" in pin)), spare_y * (("bottom" in pin) - ("top" in pin))
        )
