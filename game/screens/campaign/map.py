"""The world map: a page of lanterns for each chapter, or for each few stages of a long one."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.content.campaign.tuning import CampaignTuning
from game.content.catalog.catalog import OWN, Catalog
from game.content.catalog.pack import Pack, PackStage
from game.content.faults import ContentError
from game.content.paths import STAGES
from game.content.stage import Stage, load_stage
from game.errors import UserError
from game.flow.context import Context
from game.flow.screen import Screen
from game.profile.stages import StageProfile
from game.scene.easing import ease_out
from game.scene.node import Node
from game.scene.scenery import Backdrop
from game.screens.campaign.places import chapter_title, place_of
from game.screens.campaign.progress import ProgressOverlay, emblem
from game.screens.campaign.stage_lantern import StageLantern
from game.screens.campaign_data import campaign_profile
from game.screens.paged import show_page_number
from game.session.launch import Launch

_SLIDE = 140


class _Page(NamedTuple):
    pack: Pack
    stages: list[PackStage]


def _pages_of(pack: Pack, size: int) -> Iterator[_Page]:
    for _, chapter in groupby(pack.stages, key=attrgetter("chapter")):
        stages = list(chapter)
        yield from (_Page(pack, stages[start : start + size]) for start in range(0, len(stages), size))


class MapScreen(Screen):
    LAYOUT = "map"
    MUSIC = "menu"
    ROUTE: ClassVar[str] = "campaign"
    """Of the screen that plays its stages."""
    PER_PAGE: ClassVar[int] = 5

    def __init__(self, context: Context, near: str | None = None, pack: str | None = None) -> None:
        """It opens at the stage whose id is `near`, or else at the first that is not yet won.

        One of the player's packs has a map of its own. Their loose stages follow the campaign.
        """
        super().__init__(context)
        own_folder = context.store.folder / "stages"
        if context.store.is_saving:
            with suppress(OSError):
                own_folder.mkdir(exist_ok=True)  # So that the player can see where their own stages go.
        self.catalog = Catalog(own_folder)
        listing = self.catalog.find(near or "")
        shown = (
            listing[0] if listing else next((each for each in self.catalog.packs if each.id == pack), None)
        )
        self.own_pack = (
            shown if shown and shown in self.catalog.own_packs and (pack or shown.id != OWN) else None
        )
        self._profile = self.profile()
        self._results = self._profile.results()
        self.pages = [page for pack in self.packs() for page in _pages_of(pack, self.PER_PAGE)]
        if not self.pages:
            raise UserError("The campaign has no stage. Install Pho Logic again.")
        self._next = self._profile.next_stage(self.pages[0].pack)
        self._near = listing[1] if listing else self._next
        self.page = next((index for index, page in enumerate(self.pages) if self._near in page.stages), 0)
        self.lanterns: list[StageLantern] = []

    def packs(self) -> Sequence[Pack]:
        apart = [self.catalog.journey, *(pack for pack in self.catalog.own_packs if pack.id != OWN)]
        return (
            [self.own_pack] if self.own_pack else [pack for pack in self.catalog.packs if pack not in apart]
        )

    def profile(self) -> StageProfile:
        return campaign_profile(self.context)

    def wire_totals(self) -> None:
        self.button("progress", self.show_progress)

    def wire(self) -> None:
        self.button("home", self.back)
        self.wire_totals()
        self._previous = self.button("previous", partial(self.turn_page, -1))
        self._onward = self.button("next", partial(self.turn_page, 1))
        self._show_page()

    def show_progress(self) -> None:
        pack, stages = self.pages[self.page]
        self.router.push(
            ProgressOverlay(self.context, pack, stages[0], is_campaign=pack is self.catalog.campaign)
        )

    def back(self) -> None:
        if self.own_pack:
            self.router.go("packs", near=self.own_pack.id)
        else:
            self.router.go("menu")

    def turn_page(self, step: int) -> None:
        if not 0 <= self.page + step < len(self.pages):
            return
        self.page += step
        self.kit.audio.play("page")
        backdrop = self.find("backdrop", Backdrop)
        last = backdrop.add(Backdrop(self.kit, backdrop.picture, fades=True))
        self._show_page()
        self.arrange()
        self.focus.refresh()

        def show(progress: float) -> None:
            last.path.set_alpha_scale(1 - progress)
            for lantern in self.lanterns:
                lantern.path.set_x(step * _SLIDE * (1 - ease_out(progress)))
                lantern.path.set_alpha_scale(math.sqrt(progress))

        self.add_cleanup("last backdrop", last.remove)
        self.tween("turn", 2 * self.kit.motion.screen_fade, show, partial(self.clean_up, "last backdrop"))

    def _show_page(self) -> None:
        pack, stages = self.pages[self.page]
        place = place_of(self.kit, pack, stages[0])
        self.find("backdrop", Backdrop).picture = place.backdrop
        self.label("place").set_text(chapter_title(self.kit, pack, stages[0]))
        show_page_number(self.label("page"), self.page, len(self.pages))
        self._previous.enabled = self.page > 0
        self._onward.enabled = self.page < len(self.pages) - 1

        keeps_focus = self.focus.current in (self._previous, self._onward)
        for lantern in self.lanterns:
            lantern.remove()
        self.lanterns, opened = [], self._profile.open_stages(pack)
        for index, entry in enumerate(stages, start=1):
            icon = emblem(result := self._results.get(entry.id))
            lantern = StageLantern(
                self.kit,
                entry,
                self._load(entry.path, is_own=not entry.folder.is_relative_to(STAGES)),
                self.kit.library.tuning(CampaignTuning).gold_lantern if icon == "star" else place.lantern,
                icon,
                stars=result.stars if result else 0,
                is_open=entry in opened,
                is_next=entry == self._next,
                is_waiting=entry.id == self._profile.waiting_stage(),
            )
            self.lanterns.append(self.find(f"stage_{index}", Node).add(lantern))
            lantern.listen(
                lantern.activated, partial(self.router.go, self.ROUTE, launch=Launch(stage=entry.path))
            )
            if not keeps_focus and (index == 1 or entry == self._near):
                self.focus.give_to(lantern)

    def _load(self, path: Path, *, is_own: bool) -> Stage | None:
        """None if the file has faults, which choosing its lantern then shows."""
        if is_own:  # The player may have edited it.
            self.kit.library.forget(path)
        try:
            return self.kit.library.get(load_stage, path)
        except ContentError:
            return None
