"""The Boost button, which the menu, the pause and a loss all offer."""

import math
from functools import partial

from game.flow.context import Context
from game.flow.director import Director, Policy
from game.rules.campaign import Special
from game.scene.board import Layer
from game.scene.easing import clamp, ease_out, overshoot
from game.scene.effects import Effect
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.particles import emit_particles
from game.scene.sprite import Sprite
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.scene.widgets.label import Label
from game.screens.campaign_data import campaign_profile

_GIFT_SIZE = 124
_GIFT_SECONDS = 1.7


class Boost(Node):
    """Drives a layout's `boost` button: its countdown, and the gifts that spring from it."""

    def __init__(self, context: Context, nodes: NamedNodes) -> None:
        super().__init__(context.kit)
        self.button = nodes.button("boost", self._claim)
        self._profile = campaign_profile(context)
        self._director = self.add(Director(self.kit, Policy.OVERLAP))
        self._wait: int | None = None
        self.every_frame(lambda _: self._count_down())
        self._count_down()

    def _count_down(self) -> None:
        wait = math.ceil(self._profile.boost_wait())
        if wait != self._wait:
            self._wait = wait
            self.button.enabled = not wait
            self.button.set_text(self.kit.phrase("menu.boost_wait" if wait else "menu.boost", seconds=wait))

    def _claim(self) -> None:
        before = self._profile.inventory()
        if not self._profile.claim_boost():
            return
        self.kit.audio.play("cheer")
        stage = Layer(self)
        stage.move_to(self.button.bounds.centre[::-1])
        stage.path.set_scale(_GIFT_SIZE)
        timeline = Timeline()
        emit_particles(timeline, stage, (0, 0), self.kit.pieces.sprays["confetti"], density=5)
        for place, (special, count) in enumerate(self._profile.inventory().items()):
            gift = partial(_Gift, stage, special, count - before[special], place - (len(Special) - 1) / 2)
            timeline.effect(gift, 0.05 * place, _GIFT_SECONDS, decorative=False)
        timeline.at(2 * _GIFT_SECONDS, stage.remove)
        self._director.play_background(timeline)
        self._count_down()


class _Gift(Effect):
    def __init__(self, parent: Node, special: Special, gained: int, offset: float) -> None:
        super().__init__(parent, (0, 0))
        self._offset = offset
        self.add(Sprite(self.kit, special.name.lower())).arrange(Box(0, 0, _GIFT_SIZE, _GIFT_SIZE))
        self.add(Label(self.kit, f"+{gained}", "count")).arrange(Box(30, 48, _GIFT_SIZE, 70))

    def show(self, progress: float) -> None:
        out = 1 if self.kit.reduced_motion else clamp(3.5 * progress)
        self.move_to(((0.09 * self._offset**2 - 1.3) * overshoot(out), 1.1 * self._offset * ease_out(out)))
        self.path.set_scale(max(overshoot(out), 0.01) / _GIFT_SIZE)
        self.path.set_alpha_scale(clamp(5 * (1 - progress)))
