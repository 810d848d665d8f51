"""How every game has gone, and every stage of one pack."""

import math
from functools import partial

from game.content.catalog.catalog import campaign_pack
from game.content.catalog.pack import Pack, PackStage
from game.flow.context import Context
from game.flow.screen import Overlay
from game.profile.attempts import StageResult
from game.profile.market import market_stars
from game.rules.campaign import Outcome
from game.scene.description import State
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.campaign_data import campaign_profile
from game.screens.exporting import export
from game.screens.game_cards import game_cards
from game.screens.paged import Paged
from game.session.campaign import replay_of
from game.session.launch import Launch

PER_PAGE = 25


def totals(context: Context, pack: Pack) -> Phrase:
    saved = campaign_profile(context).results()
    results = [saved[stage.id] for stage in pack.stages if stage.id in saved]
    won, gold = sum(result.won for result in results), sum(result.gold for result in results)
    return context.kit.phrase("map.totals", won=won, gold=gold, count=len(pack.stages))


def emblem(result: StageResult | None) -> str | None:
    """The icon of a stage's best result, so that colour alone never tells it."""
    if result is None or not result.won:
        return None
    return "star" if result.gold else "check"


class ProgressOverlay(Paged, Overlay):
    LAYOUT = "progress"
    CARD_SHAPE = 3.2
    LARGEST_CARD = 110

    def __init__(
        self,
        context: Context,
        pack: Pack | None = None,
        near: PackStage | None = None,
        *,
        is_campaign: bool = True,
    ) -> None:
        """With no pack, it shows the campaign's stages."""
        super().__init__(context)
        self._pack = pack or campaign_pack()
        self._is_campaign = is_campaign
        self._profile = campaign_profile(context)
        self._results = self._profile.results()
        self.page = (near.number - 1) // PER_PAGE if near else 0

    @property
    def page_count(self) -> int:
        return math.ceil(len(self._pack.stages) / PER_PAGE)

    def wire(self) -> None:
        super().wire()
        kit = self.kit
        self.label("stars").set_text(kit.phrase("map.market_stars", stars=market_stars(self.context.store)))
        games = self.find("games", Node).add(Grid(kit, shape=2, gap=12))
        for card in game_cards(self.context):
            games.add(card)
        names, name = self._pack.name, kit.phrase("menu.campaign" if self._is_campaign else "map.own")
        self.label("pack").set_text((lambda: names[kit.preferences.language]) if names else name)
        self.label("totals").set_text(totals(self.context, self._pack))
        self.focus.give_to(self.button("close", self.back))
        self.button("export", self._export).shown = self._profile.last_game() is not None
        has_won_last = any(emblem(self._results.get(stage.id)) for stage in self._pack.stages[-1:])
        self.button("finale", partial(self.router.go, "finale")).shown = self._is_campaign and has_won_last

    def make_cards(self) -> list[Pressable]:
        cards: list[Pressable] = []
        waiting = self._profile.waiting_stage()
        for stage in self._pack.stages[self.page * PER_PAGE :][:PER_PAGE]:
            result = self._results.get(stage.id)
            cards.append(card := _StageCard(self.kit, stage.number, result, is_waiting=stage.id == waiting))
            card.listen(card.activated, partial(self.router.go, "campaign", launch=Launch(stage=stage.path)))
        return cards

    def _export(self) -> None:
        if last := self._profile.last_game():
            export(self.context, replay_of(last))


class _StageCard(Pressable):
    def __init__(self, kit: Kit, number: int, result: StageResult | None, *, is_waiting: bool) -> None:
        super().__init__(kit)
        icon = self._emblem = emblem(result)
        self._plate = self.face.add(Plate(kit, {"star": "gold_card", "check": "primary", None: "card"}[icon]))
        self._number = self.face.add(Label(kit, str(number), "count"))
        self._icon = self.face.add(Picture(kit, f"icons/{icon or 'check'}"))
        self._icon.shown = icon is not None
        latest = "untried" if result is None else "won" if result.latest is Outcome.WON else "lost"
        state = kit.phrase("common.in_progress" if is_waiting else f"map.latest_{latest}")
        self._latest = self.face.add(Label(kit, state, "small", align="left"))
        best = kit.phrase("map.best", moves=result.best_moves_left) if result and icon else ""
        self._best = self.face.add(Label(kit, best, "small", align="left"))
        if icon == "star":
            self._latest.colour = self._best.colour = kit.theme.texts["ink"].colour
            self._icon.quad.set_color_scale(kit.theme.texts["ink"].colour)

    def states(self) -> tuple[State, ...]:
        return ("gold",) if self._emblem == "star" else ()

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        left, split = -width / 2 + 0.42 * height, self._icon.shown
        self._plate.box = Box(0, 0, width, height)
        self._number.box = Box(left, -0.15 * height * split, 0.62 * height, 0.56 * height)
        self._icon.box = Box(left, 0.26 * height, 0.28 * height, 0.28 * height)
        self._latest.box = Box(0.35 * height, -0.18 * height * split, width - 0.94 * height, 0.36 * height)
        self._best.box = Box(0.35 * height, 0.18 * height, width - 0.94 * height, 0.36 * height)
