"""Arriving somewhere new: the place fills the screen, under its name and fireworks."""

from game.content.catalog.pack import Pack, PackStage
from game.flow.context import Context
from game.flow.screen import Overlay
from game.scene.easing import ease_out, mix
from game.scene.node import Node
from game.scene.scenery import Backdrop
from game.screens.campaign.places import chapter_title, place_of
from game.screens.celebration import FireworkShow

_ZOOM_SECONDS = 4
_ZOOM = 1.12


class ArrivalOverlay(Overlay):
    LAYOUT = "journey_arrival"
    VEIL_SHARE = 0

    def __init__(self, context: Context, pack: Pack, first: PackStage) -> None:
        super().__init__(context)
        self._pack, self._first = pack, first

    @property
    def input_delay(self) -> float:
        return self.kit.motion.question_guard

    def wire(self) -> None:
        kit, pack, first = self.kit, self._pack, self._first
        self.find("backdrop", Backdrop).picture = place_of(kit, pack, first).backdrop
        self.label("chapter").set_text(
            kit.phrase("journey.chapter", number=first.chapter + 1, count=len(pack.chapters))
        )
        self.label("place").set_text(chapter_title(kit, pack, first))
        about = f"journey.about_{pack.chapters[first.chapter].place}"
        self.label("about").set_text(kit.phrase(about) if kit.strings.has(about) else "")
        self.focus.give_to(self.button("go", self.back))
        self.find("sky", Node).add(FireworkShow(kit))

    def enter(self) -> None:
        backdrop = self.find("backdrop", Backdrop)
        self.tween(
            "zoom", _ZOOM_SECONDS, lambda progress: backdrop.path.set_scale(mix(_ZOOM, 1, ease_out(progress)))
        )
        self.kit.audio.play("gong")
