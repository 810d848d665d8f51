"""Shares a box out among any number of equal things."""

import math

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.viewport import Box


class Grid(Node):
    """Fills its parent's box, with as many columns as make its children largest.

    `shape` is a child's width over its height, and `largest` its greatest height.
    """

    def __init__(self, kit: Kit, *, shape: float = 1, gap: float = 12, largest: float = math.inf) -> None:
        super().__init__(kit)
        self._shape = shape
        self._gap = gap
        self._largest = largest

    def fit(self) -> None:
        self.fill_parent()
        count, gap = len(self.children), self._gap
        if not count:
            return
        columns = max(range(count, 0, -1), key=self._height_with)
        height = max(self._height_with(columns), 1)
        rows = math.ceil(count / columns)
        columns = math.ceil(count / rows)  # Even rows: two and two, not three and one.
        for index, child in enumerate(self.children):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            x = (column - (in_row - 1) / 2) * (height * self._shape + gap)
            child.box = Box(x, (row - (rows - 1) / 2) * (height + gap), height * self._shape, height)

    def _height_with(self, columns: int) -> float:
        rows = math.ceil(len(self.children) / columns)
        by_width = ((self.box.width + self._gap) / columns - self._gap) / self._shape
        return min(by_width, (self.box.height + self._gap) / rows - self._gap, self._largest)
