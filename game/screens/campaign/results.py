"""The end of a stage."""

from functools import partial

from game.rules.campaign import Outcome
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.screens.boost import Boost
from game.screens.campaign.hud import Goals
from game.screens.campaign.places import place_of
from game.screens.celebration import Prize, celebrate
from game.screens.pause import GameOverlay, Host
from game.session.campaign import CampaignSession
from game.session.launch import Launch


class _Result(GameOverlay[Host[CampaignSession]]):
    def wire(self) -> None:
        super().wire()
        self.focus.give_to(self.button("retry", self._host.restart))
        self.button("map", self.back)
        self.button("home", partial(self.router.go, "menu"))

    def enter(self) -> None:
        super().enter()
        celebrate(self, won=self._host.session.game.outcome is Outcome.WON)

    def back(self) -> None:
        self._host.leave()


class WinOverlay(_Result):
    LAYOUT = "win"

    def wire(self) -> None:
        super().wire()
        kit, session, listing = self.kit, self._host.session, self._host.session.listing
        gold = not session.game.tally.boosters
        self.label("stage").set_text(lambda: session.title[kit.preferences.language])
        self.label("verdict").set_text(
            kit.phrase("results.gold" if gold else "results.boosted", moves=session.game.moves_left)
        )
        place = place_of(kit, *listing) if listing else session.tuning.own_stages
        colour = session.tuning.gold_lantern if gold else place.lantern
        self.find("prize", Node).add(Prize(Lantern(kit, colour, cord=1)))

        onward = self.button("next", self._go_on)
        if is_finale := listing and listing[0] is session.catalog.campaign and not session.next_stage:
            onward.set_text(kit.phrase("results.to_finale"))
        onward.shown = bool(session.next_stage or is_finale)
        if onward.shown:
            self.focus.give_to(onward)

    def _go_on(self) -> None:
        if stage := self._host.session.next_stage:
            self.router.go("campaign", launch=Launch(stage=stage.path))
        else:
            self.router.go("finale")


class LoseOverlay(_Result):
    LAYOUT = "lose"

    def wire(self) -> None:
        super().wire()
        game = self._host.session.game
        why = "stuck" if game.outcome is Outcome.STUCK else "overrun" if game.is_overrun else "lost"
        self.label("title").set_text(self.kit.phrase(f"results.{why}"))
        self.label("verdict").set_text(self.kit.phrase(f"results.{why}_text"))
        self.find("goals", Node).add(Goals(self.kit, game.still_needed))
        self.add(Boost(self.context, self.nodes)).button.shown = self._host.session.is_interactive
