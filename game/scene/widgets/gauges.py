"""Numbers and amounts that change."""

from game.scene.easing import arch, clamp, ease_out, mix, overshoot
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.viewport import Box
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

_BUMP_SECONDS = 0.22
_ROLL_SECONDS = 0.35


def bump(node: Node, growth: float = 0.22) -> None:
    node.tween("bump", _BUMP_SECONDS, lambda progress: node.path.set_scale(1 + growth * arch(progress)))


def pop_in(node: Node, seconds: float) -> None:
    node.shown = True
    node.tween("pop", seconds, lambda progress: node.path.set_scale(0.7 + 0.3 * overshoot(progress)))


class Counter:
    """Makes a layout's label roll to each new number."""

    def __init__(self, label: Label, value: int = 0) -> None:
        self.label = label
        self.value = self._shown = value
        label.set_text(lambda: str(self._shown))

    def roll_to(self, value: int) -> None:
        if value == self.value:
            return
        start, self.value = self._shown, value

        def show(progress: float) -> None:
            self._shown = round(mix(start, value, ease_out(progress)))
            self.label.fit()

        self.label.tween("roll", _ROLL_SECONDS, show)
        bump(self.label, 0.15)


class Meter(Node):
    """A bar that fills its parent's box: from the left or, if the box is upright, from the bottom."""

    def __init__(self, kit: Kit, style: str = "fill", share: float = 0) -> None:
        super().__init__(kit)
        self.share = share
        self._track = self.add(Plate(kit, "track"))
        self.fill = self.add(Plate(kit, style))

    def fit(self) -> None:
        self.fill_parent()
        self._track.box = self.box
        self.show(self.share)

    def show(self, share: float) -> None:
        self.share = clamp(share)
        width, height = self.box.width, self.box.height
        filled = mix(min(width, height), max(width, height), self.share)
        self.fill.shown = self.share > 0
        if width >= height:
            self.fill.arrange(Box((filled - width) / 2, 0, filled, height))
        else:
            self.fill.arrange(Box(0, (height - filled) / 2, width, filled))

    def slide_to(self, share: float) -> None:
        start = self.share
        self.tween("slide", _ROLL_SECONDS, lambda progress: self.show(mix(start, share, ease_out(progress))))
