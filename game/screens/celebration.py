"""What every game's result has: a prize over it, and confetti for a win. Festivals have fireworks."""

import random

from game.flow.director import Director, Policy
from game.scene.board import Layer
from game.scene.fireworks import launch_firework
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.particles import emit_particles
from game.scene.scenery import Glow
from game.scene.timeline import Timeline
from game.scene.viewport import Box

_CONFETTI_UNIT = 260
_FIREWORK_UNIT = 120
_FIREWORK_GAP = (0.45, 1.0)
_RAYS = (1.0, 0.72, 0.3, 0.8)


class FireworkShow(Node):
    """Fireworks burst in its parent's box, for as long as it lives."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._director = self.add(Director(kit, Policy.OVERLAP))
        self._layer = Layer(self)
        self._layer.path.set_scale(_FIREWORK_UNIT)
        self.after("firework", 0, self._launch)

    def fit(self) -> None:
        self.fill_parent()

    def _launch(self) -> None:
        self.after("firework", random.uniform(*_FIREWORK_GAP), self._launch)
        if self.kit.reduced_motion:
            return
        width, height = self.box.width / _FIREWORK_UNIT, self.box.height / _FIREWORK_UNIT
        sky = random.uniform(-0.5, 0.5) * height, random.uniform(-0.5, 0.5) * width
        timeline = Timeline()
        launch_firework(timeline, self._layer, (height, 0.8 * sky[1]), sky, 0)
        self._director.play_background(timeline)


class Prize(Node):
    """Shows a node in its parent's box, with rays behind it."""

    def __init__(self, prize: Node, *, shines: bool = True, width: float = 1) -> None:
        """`width` is in its heights."""
        super().__init__(prize.kit)
        self._width = width
        self._rays = self.add(Glow(self.kit, _RAYS, rays=12 if shines else 0))
        self._prize = self.add(prize)

    def fit(self) -> None:
        self.fill_parent()
        side = self.box.height
        self._rays.box = Box(0, -0.05 * side, 2 * side, 2 * side)
        self._prize.box = Box(0, 0, self._width * side, side)


def celebrate(overlay: Node, *, won: bool) -> None:
    overlay.kit.audio.play("win" if won else "lose")
    if won:
        throw_confetti(overlay)


def throw_confetti(overlay: Node) -> None:
    kit, sky, timeline = overlay.kit, Layer(overlay), Timeline()
    sky.path.set_scale(_CONFETTI_UNIT)
    for side in (-1, 1):
        emit_particles(timeline, sky, (-0.9, 2 * side), kit.pieces.sprays["celebration"], 0.15 + 0.1 * side)
    overlay.add(Director(kit, Policy.OVERLAP)).play_background(timeline)
