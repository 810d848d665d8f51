"""A window's place and size on the desktop."""

import sys
from typing import NamedTuple, Self

SMALLEST_SIDE = 200
_TOP = 0 if sys.platform == "linux" else 23
"""X11 places a window by its frame. Elsewhere the title bar lies above the place, and must stay in reach."""


class Placement(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def from_json(cls, value: object) -> Self | None:
        if isinstance(value, list) and len(value) == 4 and all(type(part) is int for part in value):
            return cls(*value)
        return None

    @property
    def origin(self) -> tuple[int, int]:
        return self.x, self.y

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def within(self, desktop: tuple[int, int]) -> "Placement":
        """Moved and shrunk no more than it takes to be on the desktop."""
        width = min(max(self.width, SMALLEST_SIDE), desktop[0])
        height = min(max(self.height, SMALLEST_SIDE), desktop[1] - _TOP)
        x = min(max(self.x, 0), desktop[0] - width)
        y = min(max(self.y, _TOP), desktop[1] - height)
        return Placement(x, y, width, height)
