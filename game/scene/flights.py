"""Things that cross the screen over everything: a tile on its way to a counter, and floating text."""

import math
from collections.abc import Callable

from game.scene.batch_layer import DEBRIS_ORDER
from game.scene.easing import arch, clamp, ease_in_out, mix, overshoot
from game.scene.effects import Effect, Place
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.viewport import Box, Point
from game.scene.widgets.label import Label

_BOW = 0.22


class Flight(Effect):
    """Both ends are asked for again if the window is resized on the way, so that it still lands.

    `parent` is at the centre of the screen, and sizes are design units.
    """

    def __init__(
        self, parent: Node, model: str, start: Callable[[], Point], end: Callable[[], Point], size: float
    ) -> None:
        super().__init__(parent, (0, 0))
        self._start, self._end = start, end
        self._viewport, self._ends = self.kit.viewport, (start(), end())
        self._sprite = self.add(Sprite(self.kit, model))
        self._sprite.set_size(size, size * self.kit.viewport.scale)

    def show(self, progress: float) -> None:
        if self._viewport is not self.kit.viewport:
            self._viewport, self._ends = self.kit.viewport, (self._start(), self._end())
        (start_x, start_y), (end_x, end_y) = self._ends
        along = ease_in_out(progress) * progress
        bow = _BOW * arch(along) * math.copysign(1, end_x - start_x)
        x = mix(start_x, end_x, along) + bow * (end_y - start_y)
        y = mix(start_y, end_y, along) - bow * (end_x - start_x)
        size = mix(0.2, 0.6, clamp(3 * progress)) + 0.3 * arch(progress)
        self.path.set_pos_hpr_scale((x, 0, -y), (0, 0, 20 * arch(progress)), (size, size, size))


class FloatingText(Effect):
    """Words that spring up and drift away. `unit` is how many design units its parent's unit is."""

    def __init__(
        self,
        parent: Node,
        place: Place,
        phrase: Phrase | str,
        *,
        unit: float,
        width: float,
        style: str = "shout",
    ) -> None:
        super().__init__(parent, place)
        self.raise_to(DEBRIS_ORDER + 1)
        self._unit = unit
        self._label = self.add(Label(self.kit, phrase, style))
        self._label.arrange(Box(0, 0, width, width))

    def show(self, progress: float) -> None:
        lively = not self.kit.reduced_motion
        self.path.set_scale(max(overshoot(clamp(5 * progress)) if lively else 1, 0.01) / self._unit)
        self._label.path.set_z(50 * progress * lively)
        self.path.set_alpha_scale(clamp(4 * (1 - progress)))
