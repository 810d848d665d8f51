"""The list of saved replays."""

import math
import time
from functools import partial
from pathlib import Path

from game.content.faults import printable
from game.content.reader.fields import MAX_NAME
from game.content.replay import load_replay
from game.errors import UserError
from game.flow.context import Context
from game.profile.replays import SavedReplay, describe, replays_folder, saved_replays
from game.scene.kit import Kit
from game.scene.scenery import Picture
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.emblems import EMBLEMS
from game.screens.paged import Paged
from game.session.launch import Destination, Launch

PER_PAGE = 10


class ReplaysScreen(Paged):
    LAYOUT = "replays"
    MUSIC = "menu"
    CARD_SHAPE = 6.4
    LARGEST_CARD = 130

    def __init__(self, context: Context, near: Path | None = None) -> None:
        """It opens at the replay whose file is `near`, or else at the newest."""
        super().__init__(context)
        self._replays = saved_replays(context.store)
        self._near = next((index for index, saved in enumerate(self._replays) if saved.path == near), 0)
        self.page = self._near // PER_PAGE

    @property
    def page_count(self) -> int:
        return math.ceil(len(self._replays) / PER_PAGE)

    def wire(self) -> None:
        super().wire()
        folder = printable(str(replays_folder(self.context.store)))
        self.label("folder").set_text(self.kit.phrase("replays.folder", path=folder))
        self.label("nothing").shown = not self._replays
        self.focus.give_to(self.button("close", self.back))
        if self.cards:
            self.focus_card(min(self._near % PER_PAGE, len(self.cards) - 1))

    def make_cards(self) -> list[Pressable]:
        cards: list[Pressable] = []
        for saved in self._replays[self.page * PER_PAGE :][:PER_PAGE]:
            cards.append(card := _ReplayCard(self.kit, saved))
            card.listen(card.activated, partial(self._watch, saved.path))
        return cards

    def back(self) -> None:
        self.router.go("menu")

    def _watch(self, path: Path) -> None:
        try:
            replay = load_replay(path)
        except UserError as error:
            self.router.notices.post(str(error), style="fault")
            return
        launch = Launch(replay=replay, back=Destination(self.LAYOUT, {"near": path}))
        self.router.go(replay.record.game, launch=launch)


class _ReplayCard(Pressable):
    def __init__(self, kit: Kit, saved: SavedReplay) -> None:
        super().__init__(kit)
        game, title = describe(saved.path)
        formats = {"year": "%Y", "month": "%m", "day": "%d", "time": "%H:%M"}
        moment = time.localtime(max(saved.saved_at, 0))
        date = kit.phrase(
            "replays.date", **{part: time.strftime(form, moment) for part, form in formats.items()}
        )
        self._plate = self.face.add(Plate(kit, "slot"))
        self._emblem = self.face.add(
            Sprite(kit, EMBLEMS[game]) if game in EMBLEMS else Picture(kit, "icons/warning")
        )
        self._title = self.face.add(
            Label(kit, lambda: title[kit.preferences.language][:MAX_NAME], "option", align="left")
        )
        self._date = self.face.add(Label(kit, date, "small", align="left"))
        self._play = self.face.add(Picture(kit, "icons/play", kit.theme.texts["heading"].colour))

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self._emblem.box = Box(0.6 * height - width / 2, 0, 0.8 * height, 0.8 * height)
        self._title.box = Box(0.15 * height, -0.17 * height, width - 2.1 * height, 0.4 * height)
        self._date.box = Box(0.15 * height, 0.2 * height, width - 2.1 * height, 0.32 * height)
        self._play.box = Box(width / 2 - 0.48 * height, 0, 0.4 * height, 0.4 * height)
