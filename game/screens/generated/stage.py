"""A generated stage being played, and its end."""

import zlib
from collections.abc import Callable
from functools import partial

from game.content.campaign.draft import Draft
from game.content.stage import Stage
from game.flow.screen import Overlay, Screen
from game.rules.campaign import Outcome
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.widgets.plate import Plate
from game.scene.widgets.stars import Stars
from game.screens.campaign.hud import Goals
from game.screens.campaign.places import AnyPlace
from game.screens.campaign.screen import CampaignScreen
from game.screens.celebration import Prize, celebrate
from game.screens.pause import GameOverlay, Host
from game.screens.sharing import share_stage
from game.session.generated import GeneratedSession


def wire_sharing(screen: Screen, stage: Stage | None) -> None:
    """Its buttons `workshop` and `share`."""
    if stage:
        screen.button("workshop", partial(screen.router.go, "editor", copy=Draft.of(stage)))
        screen.button("share", partial(share_stage, screen.context, stage))
    for name in ("workshop", "share"):
        screen.find(name, Node).shown = stage is not None


class GeneratedScreen(CampaignScreen):
    ENDINGS = ("generated_end",)
    EMPTY_BELT_LESSON = "no_boosters_here"

    session: GeneratedSession

    @property
    def place(self) -> AnyPlace:
        """It follows from the stage's name, so a stage always has the same."""
        journey = self.session.catalog.journey
        places: list[AnyPlace] = [*self.session.tuning.places, *(journey.places.values() if journey else ())]
        return places[zlib.crc32(self.session.title["en"].encode()) % len(places)]

    def onward(self) -> tuple[Phrase, Callable[[], object]]:
        """The main button of its end."""
        return self.kit.phrase("results.go_back"), self.leave

    def ending(self) -> Overlay:
        return GeneratedEnding(self, *self.onward())

    def wire_game(self) -> None:
        super().wire_game()
        self.find("belt_plate", Plate).shown = False


class GeneratedEnding(GameOverlay[Host[GeneratedSession]]):
    LAYOUT = "generated_end"

    def __init__(self, host: Host[GeneratedSession], text: Phrase, go_on: Callable[[], object]) -> None:
        super().__init__(host)
        self._text, self._go_on = text, go_on
        self._is_won = host.session.game.outcome is Outcome.WON

    def wire(self) -> None:
        super().wire()
        kit, session = self.kit, self._host.session
        game = session.game
        why = "stuck" if game.outcome is Outcome.STUCK else "overrun" if game.is_overrun else "lost"
        self.label("title").set_text(kit.phrase("results.won" if self._is_won else f"results.{why}"))
        self.label("stage").set_text(lambda: session.title[kit.preferences.language])
        verdict = (
            kit.phrase("chef.moves_left", moves=game.moves_left)
            if self._is_won
            else kit.phrase(f"results.{why}_text")
        )
        self.label("verdict").set_text(verdict)
        self._stars = Stars(kit, session.stars, arched=True)
        self.find("prize", Node).add(Prize(self._stars, width=2, shines=self._is_won))
        self.find("goals", Node).add(Goals(kit, game.still_needed))
        onward, retry = self.button("next", self._go_on), self.button("retry", self._host.restart)
        onward.set_text(self._text)
        self.focus.give_to(onward if self._is_won else retry)
        self.button("home", partial(self.router.go, "menu"))
        wire_sharing(self, session.stage)

    def enter(self) -> None:
        super().enter()
        celebrate(self, won=self._is_won)
        if self._is_won and not self.kit.reduced_motion:
            self._stars.award()

    def back(self) -> None:
        self._host.leave()
