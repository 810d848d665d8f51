"""The festival after the last stage."""

import random
from functools import partial

from game.content.catalog.catalog import campaign_pack
from game.flow.director import Director, Policy
from game.flow.screen import Screen
from game.scene.board import Layer
from game.scene.fireworks import launch_firework
from game.scene.node import Node
from game.scene.timeline import Timeline
from game.screens.campaign.progress import totals

_FIREWORK_UNIT = 120
_FIREWORK_GAP = (0.45, 1.0)


class FinaleScreen(Screen):
    LAYOUT = "finale"
    MUSIC = "festival"

    def wire(self) -> None:
        self.label("totals").set_text(totals(self.context, campaign_pack()))
        self.focus.give_to(self.button("map", self.back))
        self.button("home", partial(self.router.go, "menu"))
        self._director = self.add(Director(self.kit, Policy.OVERLAP))
        self._sky = self.find("sky", Node)
        self._fireworks = Layer(self._sky)
        self._fireworks.path.set_scale(_FIREWORK_UNIT)
        self.after("firework", 0, self._launch)

    def enter(self) -> None:
        self.kit.audio.play("cheer")

    def back(self) -> None:
        self.router.go("map")

    def _launch(self) -> None:
        self.after("firework", random.uniform(*_FIREWORK_GAP), self._launch)
        if self.kit.reduced_motion:
            return
        width, height = self._sky.box.width / _FIREWORK_UNIT, self._sky.box.height / _FIREWORK_UNIT
        sky = random.uniform(-0.5, 0.5) * height, random.uniform(-0.5, 0.5) * width
        timeline = Timeline()
        launch_firework(timeline, self._fireworks, (height, 0.8 * sky[1]), sky, 0)
        self._director.play_background(timeline)
