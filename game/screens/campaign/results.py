"""The end of a stage."""

from functools import partial
from typing import ClassVar

from game.rules.campaign import Outcome
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.widgets.stars import Stars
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
        leave = self.button("map", self.back)
        if self._host.session.launch.back:
            leave.set_text(self.kit.phrase("results.go_back"))
        self.button("home", partial(self.router.go, "menu"))

    def enter(self) -> None:
        super().enter()
        celebrate(self, won=self._host.session.game.outcome is Outcome.WON)

    def back(self) -> None:
        self._host.leave()


class WinOverlay(_Result):
    LAYOUT = "win"
    VERDICTS: ClassVar[str] = "results"
    """The strings that say what gold is for."""

    stars_seconds = 0.0
    """How long the stars take to arrive."""

    def wire(self) -> None:
        super().wire()
        kit, session, listing = self.kit, self._host.session, self._host.session.listing
        self.label("stage").set_text(lambda: session.title[kit.preferences.language])
        verdict = f"{self.VERDICTS}.{'boosted' if session.is_helped else 'gold'}"
        self.label("verdict").set_text(kit.phrase(verdict, moves=session.game.moves_left))
        place = place_of(kit, *listing) if listing else session.tuning.own_stages
        colour = place.lantern if session.is_helped else session.tuning.gold_lantern
        self.stars = Stars(kit, session.stars, arched=True) if session.stars else None
        prize = Prize(self.stars, width=2) if self.stars else Prize(Lantern(kit, colour, cord=1))
        self.find("prize", Node).add(prize)

        onward = self.button("next", self.go_on)
        if self.has_finale():
            onward.set_text(kit.phrase("results.to_finale"))
        elif session.launch.back:
            onward.set_text(kit.phrase("results.go_back"))
        onward.shown = bool(session.next_stage or session.launch.back) or self.has_finale()
        if onward.shown:
            self.focus.give_to(onward)

    def enter(self) -> None:
        super().enter()
        if self.stars and not self.kit.reduced_motion:
            self.stars_seconds = self.stars.award()

    def has_finale(self) -> bool:
        session = self._host.session
        return bool(session.listing and session.listing[0] is session.pack and not session.next_stage)

    def go_on(self) -> None:
        if stage := self._host.session.next_stage:
            self.router.go("campaign", launch=Launch(stage=stage.path))
        elif self.has_finale():
            self.router.go("finale")
        else:
            self.back()


class LoseOverlay(_Result):
    LAYOUT = "lose"

    def wire(self) -> None:
        super().wire()
        game = self._host.session.game
        why = "stuck" if game.outcome is Outcome.STUCK else "overrun" if game.is_overrun else "lost"
        self.label("title").set_text(self.kit.phrase(f"results.{why}"))
        self.label("verdict").set_text(self.kit.phrase(f"results.{why}_text"))
        self.find("goals", Node).add(Goals(self.kit, game.still_needed))
        self.offer_help()

    def offer_help(self) -> None:
        self.add(Boost(self.context, self.nodes)).button.shown = (
            self._host.session.store is self.context.store
        )
