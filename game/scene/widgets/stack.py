"""A column that closes up round whatever is hidden."""

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.viewport import Box


class Stack(Node):
    def __init__(self, kit: Kit, gap: float) -> None:
        super().__init__(kit)
        self._gap = gap

    def arrange(self, box: Box | None = None) -> None:
        super().arrange(box)
        shown = [child for child in self.children if child.shown]
        top = -(sum(child.box.height + self._gap for child in shown) - self._gap) / 2
        for child in shown:
            child.box = child.box._replace(y=top + child.box.height / 2)
            child.path.set_z(-child.box.y)
            top += child.box.height + self._gap
