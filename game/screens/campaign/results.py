"""The end of a stage."""

from functools import partial

from game.content.stage import campaign_paths
from game.flow.context import Context
from game.flow.screen import Overlay
from game.rules.campaign import Outcome
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.screens.boost import Boost
from game.screens.campaign.hud import Goals, still_needed
from game.screens.campaign.map import place_of
from game.screens.campaign.screen import CampaignScreen
from game.screens.celebration import Prize, celebrate
from game.screens.exporting import export
from game.screens.launch import Launch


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
        self.find("prize", Node).add(Prize(Lantern(kit, colour, cord=1)))
        onward = self.button("next", self._go_on)
        onward.shown = sitting.number is not None
        if onward.shown:
            self.focus.give_to(onward)
        if sitting.number == len(campaign_paths()):
            onward.say(kit.phrase("results.to_finale"))

    def enter(self) -> None:
        super().enter()
        celebrate(self, won=True)

    def _go_on(self) -> None:
        later = campaign_paths()[self._sitting.number :]
        if later:
            self.router.go("campaign", launch=Launch(stage=later[0]))
        else:
            self.router.go("finale")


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
        celebrate(self, won=False)
