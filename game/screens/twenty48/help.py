"""The help of 2048. The rules themselves slide each pictured row."""

from game.rules.twenty48 import Direction, slide
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate
from game.scene.widgets.scroller import Row
from game.screens.help_cards import Card, Heading, cards_from_file
from game.screens.twenty48.lanterns import PaperLantern, twenty48_tuning

_HEIGHT = 186


class Example(Node):
    """A row, an arrow, and the row after a slide to the left."""

    def __init__(self, kit: Kit, before: tuple[int, ...]) -> None:
        super().__init__(kit)
        self.rows = (before, slide((before,), Direction.LEFT)[0][0])
        cells = [(row, column) for row in (0, 1) for column in range(len(before))]
        self._parts: list[tuple[Node, int, int, float]] = [
            (self.add(Plate(kit, "diagram_cell")), row, column, 0.96) for row, column in cells
        ]
        for row, column in cells:
            if value := self.rows[row][column]:
                lantern = self.add(PaperLantern(kit, value))
                lantern.halo.set_alpha_scale(0.5)
                self._parts.append((lantern, row, column, 0.88))
        self._arrow = self.add(Picture(kit, "icons/left", kit.theme.texts["heading"].colour))

    def fit(self) -> None:
        columns, height = len(self.rows[0]), self.box.height
        cell = min(self.box.width / columns, 0.39 * height)
        self._arrow.box = Box(0, 0, 0.18 * height, 0.18 * height)
        for node, row, column, share in self._parts:
            x, y = (column - (columns - 1) / 2) * cell, (row - 0.5) * (height - cell)
            node.box = Box(x, y, share * cell, share * cell)


def cards(kit: Kit) -> list[Row]:
    examples = [
        Card(
            kit, Example(kit, row), _HEIGHT, *(kit.phrase(f"2048_help.{name}{end}") for end in ("", "_text"))
        )
        for name, row in twenty48_tuning(kit).examples.items()
    ]
    others = cards_from_file(kit, "2048", lambda _board, _picked: (), swaps=False)
    return [Heading(kit, kit.phrase("2048_help.rules")), *examples, *others]
