"""The festival after the last stage."""

from functools import partial

from game.content.catalog.catalog import JOURNEY, campaign_pack
from game.content.catalog.pack import Pack
from game.flow.context import Context
from game.flow.screen import Screen
from game.scene.node import Node
from game.scene.widgets.label import Label
from game.screens.campaign.progress import totals
from game.screens.celebration import FireworkShow


class FinaleScreen(Screen):
    LAYOUT = "finale"
    MUSIC = "festival"

    def __init__(self, context: Context, pack: Pack | None = None) -> None:
        super().__init__(context)
        self._pack = pack or campaign_pack()

    def wire(self) -> None:
        self.label("totals").set_text(totals(self.context, self._pack))
        if self._pack.id == JOURNEY and isinstance(thanks := self.nodes.get("thanks"), Label):
            thanks.set_text(self.kit.phrase("journey.finale_text"))
        self.focus.give_to(self.button("map", self.back))
        self.button("home", partial(self.router.go, "menu"))
        self.find("sky", Node).add(FireworkShow(self.kit))

    def enter(self) -> None:
        self.kit.audio.play("cheer")

    def back(self) -> None:
        self.router.go("journey_map" if self._pack.id == JOURNEY else "map")
