"""What every game's result has: a prize over it, and confetti for a win."""

from game.flow.director import Director, Policy
from game.scene.board import Layer
from game.scene.node import Node
from game.scene.particles import emit_particles
from game.scene.scenery import Glow
from game.scene.timeline import Timeline
from game.scene.viewport import Box

_CONFETTI_UNIT = 260
_RAYS = (1.0, 0.72, 0.3, 0.8)


class Prize(Node):
    """Shows a node in its parent's box, with rays behind it."""

    def __init__(self, prize: Node, *, shines: bool = True) -> None:
        super().__init__(prize.kit)
        self._rays = self.add(Glow(self.kit, _RAYS, rays=12 if shines else 0))
        self._prize = self.add(prize)

    def fit(self) -> None:
        self.fill_parent()
        side = self.box.height
        self._rays.box = Box(0, -0.05 * side, 2 * side, 2 * side)
        self._prize.box = Box(0, 0, side, side)


def celebrate(overlay: Node, *, won: bool) -> None:
    kit = overlay.kit
    kit.audio.play("win" if won else "lose")
    if won:
        sky = Layer(overlay)
        sky.path.set_scale(_CONFETTI_UNIT)
        timeline = Timeline()
        for side in (-1, 1):
            emit_particles(
                timeline, sky, (-0.9, 2 * side), kit.pieces.sprays["celebration"], 0.15 + 0.1 * side
            )
        overlay.add(Director(kit, Policy.OVERLAP)).play_background(timeline)
