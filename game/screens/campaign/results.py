"""The end of a stage."""

from functools import partial

from game.content.stage import campaign_paths
from game.flow.context import Context
from game.flow.director import Director, Policy
from game.flow.screen import Overlay
from game.rules.campaign import Outcome
from game.scene.board import Layer
from game.scene.effects import throw
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.scenery import Glow
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.screens.boost import Boost
from game.screens.campaign.hud import Goals, still_needed
from game.screens.campaign.map import place_of
from game.screens.campaign.screen import CampaignScreen
from game.screens.exporting import export
from game.screens.launch import Launch

_CONFETTI_UNIT = 260


class _Result(Overlay):
    def __init__(self, context: Context, game: CampaignScreen) -> None:
        super().__init__(context)
        self._screen = game
        self._sitting = game.sitting

    def wire(self) -> None:
        self.focus.give_to(self.button("retry", self._screen.restart))
        self.button("map", self.back)
        self.button("home", partial(self.router.go, "menu"))
        self.button("export", partial(export, self.context, self._sitting.replay()))

    def back(self) -> None:
        self.router.go("map", near=self._sitting.key)


class WinOverlay(_Result):
    LAYOUT = "win"

    def wire(self) -> None:
        super().wire()
        kit, sitting, tuning = self.kit, self._sitting, self._screen.tuning
        gold = not sitting.game.tally.boosters
        self.label("stage").say(lambda: sitting.name[kit.preferences.language])
        self.label("verdict").say(
            kit.phrase("results.gold" if gold else "results.boosted", moves=sitting.game.moves_left)
        )
        colour = tuning.gold_lantern if gold else place_of(tuning, sitting.number).lantern
        self.find("prize", Node).add(_Prize(self, colour))
        onward = self.button("next", self._go_on)
        onward.shown = sitting.number is not None
        if onward.shown:
            self.focus.give_to(onward)
        if sitting.number == len(campaign_paths()):
            onward.say(kit.phrase("results.to_finale"))

    def enter(self) -> None:
        super().enter()
        self.kit.audio.play("win")
        sky = Layer(self)
        sky.path.set_scale(_CONFETTI_UNIT)
        timeline = Timeline()
        for side in (-1, 1):
            throw(timeline, sky, (-0.8, 1.3 * side), self.kit.pieces.sprays["celebration"], 0.15 + 0.1 * side)
        self.add(Director(self.kit, Policy.OVERLAP)).linger(timeline)

    def _go_on(self) -> None:
        later = campaign_paths()[self._sitting.number :]
        if later:
            self.router.go("campaign", launch=Launch(stage=later[0]))
        else:
            self.router.go("finale")


class _Prize(Node):
    def __init__(self, overlay: Overlay, colour: tuple[float, float, float, float]) -> None:
        super().__init__(overlay.kit)
        self._rays = self.add(Glow(self.kit, (1, 0.72, 0.3, 0.8), rays=12))
        self._lantern = self.add(Lantern(self.kit, colour, cord=1))

    def fit(self) -> None:
        self.fill_parent()
        side = self.box.height
        self._rays.box = Box(0, -0.1 * side, 2 * side, 2 * side)
        self._lantern.box = Box(0, 0, side, side)


class LoseOverlay(_Result):
    LAYOUT = "lose"

    def wire(self) -> None:
        super().wire()
        game = self._sitting.game
        why = "stuck" if game.outcome is Outcome.STUCK else "lost"
        self.label("title").say(self.kit.phrase(f"results.{why}"))
        self.label("verdict").say(self.kit.phrase(f"results.{why}_text"))
        self.find("goals", Node).add(Goals(self.kit, still_needed(game)))
        self.add(Boost(self)).button.shown = not self._screen.is_playback

    def enter(self) -> None:
        super().enter()
        self.kit.audio.play("lose")
