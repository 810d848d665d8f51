"""The world map: five lanterns to a place, and then any stages of the player's own."""

import math
from functools import partial
from pathlib import Path

from game.content.campaign_tuning import CampaignTuning, Place
from game.content.controls import Action
from game.content.faults import ContentError, printable
from game.content.paths import is_yaml, natural_key
from game.content.stage import Stage, campaign_paths, load_stage
from game.flow.context import Context
from game.flow.screen import Screen
from game.scene.easing import ease_out
from game.scene.node import Node
from game.scene.scenery import Backdrop
from game.screens.boost import campaign_profile, campaign_tuning
from game.screens.campaign.progress import emblem, open_stage
from game.screens.campaign.sitting import key_of
from game.screens.campaign.stage_lantern import StageLantern

PER_PAGE = 5
_SLIDE = 140


def place_of(tuning: CampaignTuning, number: int | None) -> Place:
    if number is None:
        return tuning.own_stages
    return tuning.places[(number - 1) // PER_PAGE % len(tuning.places)]


def own_stages(context: Context) -> list[Path]:
    """The files that the player has dropped into the `stages` folder beside the save."""
    folder = context.store.folder / "stages"
    try:
        if context.store.is_saving:
            folder.mkdir(exist_ok=True)
        files = [path for path in folder.iterdir() if is_yaml(path.name)]
    except OSError:
        return []
    return sorted(files, key=natural_key)


class MapScreen(Screen):
    LAYOUT = "map"
    MUSIC = "menu"

    def __init__(self, context: Context, near: str | None = None) -> None:
        """It opens at the stage whose key is `near`, or else at the first that is not yet won."""
        super().__init__(context)
        self._profile = campaign_profile(context)
        self._pages = [
            paths[start : start + PER_PAGE]
            for paths in (campaign_paths(), own_stages(context))
            for start in range(0, len(paths), PER_PAGE)
        ]
        self._keys = {path: key_of(path) for page in self._pages for path in page}
        self._next = str(self._profile.first_not_won(len(campaign_paths())))
        waiting = self._profile.waiting()
        self._waiting = waiting and waiting.about["stage"]
        self._wanted_key = near if near in self._keys.values() else self._next
        pages = (
            index for index, page in enumerate(self._pages) if self._wanted_key in map(self._keys.get, page)
        )
        self.page = next(pages, 0)
        self.lanterns: list[StageLantern] = []

    def wire(self) -> None:
        self.button("home", self.back)
        self.button("progress", partial(self.router.open, "progress"))
        self._previous = self.button("previous", partial(self.turn, -1))
        self._onward = self.button("next", partial(self.turn, 1))
        self._show_page()

    def back(self) -> None:
        self.router.go("menu")

    def command(self, action: Action) -> None:
        if action in (Action.PREVIOUS, Action.NEXT):
            self.turn(1 if action is Action.NEXT else -1)
        super().command(action)

    def turn(self, step: int) -> None:
        if not 0 <= self.page + step < len(self._pages):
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

        self.own("last backdrop", last.remove)
        self.tween("turn", 2 * self.kit.motion.screen_fade, show, partial(self.release, "last backdrop"))

    def _show_page(self) -> None:
        tuning, results, paths = campaign_tuning(self.kit), self._profile.results(), self._pages[self.page]
        first = self._keys[paths[0]]
        place = place_of(tuning, int(first) if first.isdecimal() else None)
        self.find("backdrop", Backdrop).picture = place.backdrop
        self.label("place").say(self.kit.phrase(f"map.{place.name}"))
        self.label("page").say(self.kit.phrase("map.page", page=self.page + 1, pages=len(self._pages)))
        self._previous.enabled = self.page > 0
        self._onward.enabled = self.page < len(self._pages) - 1

        keeps_focus = self.focus.current in (self._previous, self._onward)
        for lantern in self.lanterns:
            lantern.remove()
        self.lanterns = []
        for index, path in enumerate(paths, start=1):
            key = self._keys[path]
            icon = emblem(results.get(key))
            colour = tuning.gold_lantern if icon == "star" else place.lantern
            stage = self._stage(path, own=not key.isdecimal())
            lantern = StageLantern(
                self.kit,
                key,
                stage,
                printable(path.name),
                colour,
                icon,
                is_next=key == self._next,
                is_waiting=key == self._waiting,
            )
            self.lanterns.append(self.find(f"stage_{index}", Node).add(lantern))
            lantern.listen(lantern.activated, partial(open_stage, self.context, path))
            if not keeps_focus and (index == 1 or key == self._wanted_key):
                self.focus.give_to(lantern)

    def _stage(self, path: Path, *, own: bool) -> Stage | None:
        """None if the file has faults, which choosing its lantern then shows."""
        if own:
            self.kit.library.forget(path)
        try:
            return self.kit.library.get(load_stage, path)
        except ContentError:
            return None
