"""A small picture of a board, for help."""

from collections.abc import Collection, Sequence

from game.rules.grid import Cell
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.sprite import Sprite
from game.scene.viewport import Box, CellSpace
from game.scene.widgets.plate import Plate

LARGEST_CELL = 120
_BYSTANDER = (0.55, 0.55, 0.6, 0.8)


class Diagram(Node):
    """Rows of models' names, with None for an empty cell. It can mark cells, and show a swap between two.

    `a+b` draws b over a, and a name with a slash is a picture on the cell's right edge.
    """

    def __init__(
        self,
        kit: Kit,
        rows: Sequence[Sequence[str | None]],
        marked: Collection[Cell] = (),
        swap: tuple[Cell, Cell] | None = None,
    ) -> None:
        super().__init__(kit)
        self.marked = frozenset(marked)
        self._size = len(rows), len(rows[0])
        self._placed_parts: list[tuple[Node, tuple[float, float], float]] = []
        pictures: list[tuple[str, tuple[float, float]]] = []
        for row, models in enumerate(rows):
            for column, model in enumerate(models):
                cell = Cell(row, column)
                self._place(Plate(kit, "diagram_marked" if cell in marked else "diagram_cell"), cell, 0.96)
                for name in filter(lambda name: "/" not in name, model.split("+") if model else ()):
                    sprite = self._place(Sprite(kit, name), cell, 0.96 if "+" in (model or "") else 0.9)
                    if marked and cell not in marked and cell not in (swap or ()):
                        sprite.path.set_color_scale(_BYSTANDER)
                pictures += [(name, (row, column + 0.5)) for name in (model or "").split("+") if "/" in name]
        for name, place in pictures:
            self._place(Plate(kit, "badge"), place, 0.44)
            self._place(Picture(kit, name), place, 0.3)
        if swap:
            middle = (swap[0].row + swap[1].row) / 2, (swap[0].column + swap[1].column) / 2
            self._place(Plate(kit, "badge"), middle, 0.52)
            self._place(Picture(kit, "icons/swap"), middle, 0.36).path.set_r(
                90 * (swap[0].row != swap[1].row)
            )

    def fit(self) -> None:
        box = Box(0, 0, self.box.width, self.box.height)
        space = CellSpace.fitted(box, *self._size, margin=0, largest=LARGEST_CELL)
        for node, place, share in self._placed_parts:
            node.box = Box(*space.point_of(*place), share * space.size, share * space.size)

    def _place(self, node: Node, place: tuple[float, float], share: float) -> Node:
        self._placed_parts.append((self.add(node), place, share))
        return node
