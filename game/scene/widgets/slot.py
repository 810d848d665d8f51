"""A place on a belt or a rack: a thing to pick or drag, and how many of it there are."""

from game.scene.description import Description
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.sprite import NO_AURA, Sprite
from game.scene.viewport import Box, Point
from game.scene.widgets.button import Pressable
from game.scene.widgets.gauges import bump
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

PICKED_AURA = (1.0, 0.85, 0.4, 0.7)

_LIT, _DIM = (1.0, 1.0, 1.0, 1.0), (0.6, 0.57, 0.6, 0.7)


class Slot(Pressable):
    """`picture` is `sprite`, or a node that holds it. `styles` are its plate's: at rest, and picked."""

    def __init__(
        self,
        kit: Kit,
        picture: Node,
        sprite: Sprite,
        name: Phrase,
        styles: tuple[str, str],
        *,
        dims_when_empty: bool = True,
    ) -> None:
        super().__init__(kit)
        self.dragged: Signal[Point] = Signal()
        self.dropped: Signal[Point | None] = Signal()
        self._dragging = False
        self.count = 0
        self._is_stocked = False
        self.sprite = sprite
        self._name = name
        self._styles = styles
        self._dims = dims_when_empty
        self._plate = self.face.add(Plate(kit, styles[0]))
        self._picture = self.face.add(picture)
        self._badge = self.face.add(Plate(kit, "badge"))
        self._number = self._badge.add(Label(kit, lambda: str(self.count), "small"))

    def fit(self) -> None:
        super().fit()
        side = self.box.height
        self._plate.box = Box(0, 0, side, side)
        self._picture.box = Box(0, 0, 0.82 * side, 0.82 * side)
        self._badge.box = Box(0.32 * side, 0.33 * side, min(0.44 * side, 60), min(0.38 * side, 52))
        self._number.box = Box(0, 0, 0.38 * side, 0.38 * side)
        self._draw_count()

    def set_count(self, count: int) -> None:
        if count > self.count and self._is_stocked:
            bump(self._picture, 0.3)
        self.count, self._is_stocked = count, True
        self._draw_count()
        self._number.fit()

    def show_picked(self, picked: bool) -> None:
        self.sprite.set_aura(PICKED_AURA if picked else NO_AURA)
        self._plate.style = self._styles[picked]
        self._plate.fit()

    def drag(self, point: Point) -> None:
        """A press that leaves it is a drag, and activates nothing."""
        if self._dragging or not self.is_hit(point):
            self._dragging = True
            self.dragged.emit(point)

    def release(self, point: Point | None) -> None:
        dragging, self._dragging = self._dragging, False
        if dragging:
            self.dropped.emit(point)
        else:
            super().release(point)

    def describe(self) -> Description:
        is_picked = self._plate.style == self._styles[1]
        stock = self.kit.phrase("speech.in_stock", count=self.count)
        return Description(self._name(), "button", stock(), ("picked",) if is_picked else ())

    def tip_text(self) -> str:
        return self._name()

    def _draw_count(self) -> None:
        self._badge.shown = self.count > 0
        self._picture.path.set_color_scale(_DIM if self._dims and not self.count else _LIT)
