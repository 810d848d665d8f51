"""A plate with one thing in its middle."""

from game.scene.node import Node
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate


class Badge(Plate):
    """`content`, such as an icon or a label, takes `share` of the plate's width and height."""

    def __init__(self, style: str, content: Node, share: float = 0.62) -> None:
        super().__init__(content.kit, style)
        self._content = self.add(content)
        self._share = share

    def fit(self) -> None:
        super().fit()
        self._content.box = Box(0, 0, self._share * self.box.width, self._share * self.box.height)
