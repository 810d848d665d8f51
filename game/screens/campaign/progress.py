"""How every stage has gone."""

from functools import partial
from pathlib import Path

from game.content.faults import ContentError
from game.content.stage import campaign_paths, load_stage
from game.flow.context import Context
from game.flow.screen import Overlay
from game.profile.campaign import StageResult
from game.rules.campaign import Outcome
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.boost import campaign_profile
from game.screens.campaign.sitting import continues, resumed
from game.screens.exporting import export
from game.screens.launch import Launch


def totals(context: Context) -> Phrase:
    count = len(campaign_paths())
    results = [result for key, result in campaign_profile(context).results().items() if key.isdecimal()]
    won, gold = sum(result.won for result in results), sum(result.gold for result in results)
    return context.kit.phrase("map.totals", won=won, gold=gold, count=count)


def open_stage(context: Context, path: Path) -> None:
    """Asks first if that would end the waiting game: one of another stage, or of this one before an edit."""
    kit, router = context.kit, context.router
    begin = partial(router.go, "campaign", launch=Launch(stage=path))
    waiting = campaign_profile(context).waiting()
    try:
        is_at_stake = waiting is not None and not continues(waiting, path, kit.library.get(load_stage, path))
    except ContentError:
        is_at_stake = False  # Going there only tells its faults.
    if waiting and is_at_stake:
        names = resumed(waiting).name
        stake = kit.phrase("map.stake", name=lambda: names[kit.preferences.language])
        router.open("question", stake=stake, end=begin, stay=partial(router.go, "campaign"))
    else:
        begin()


def emblem(result: StageResult | None) -> str | None:
    """The icon of a stage's best result, so that colour alone never tells it."""
    if result is None or not result.won:
        return None
    return "star" if result.gold else "check"


class ProgressOverlay(Overlay):
    LAYOUT = "progress"

    def wire(self) -> None:
        profile = campaign_profile(self.context)
        results = profile.results()
        grid = self.find("stages", Node).add(Grid(self.kit, shape=2.5, gap=12))
        for number, path in enumerate(campaign_paths(), start=1):
            card = grid.add(_StageCard(self.kit, number, results.get(str(number))))
            self.listen(card.activated, partial(open_stage, self.context, path))
        self.label("totals").say(totals(self.context))
        self.focus.give_to(self.button("close", self.back))
        self.button("export", self._export).shown = profile.last_game() is not None
        last = results.get(str(len(campaign_paths())))
        self.button("finale", partial(self.router.go, "finale")).shown = last is not None and last.won

    def _export(self) -> None:
        if last := campaign_profile(self.context).last_game():
            export(self.context, resumed(last).replay())


class _StageCard(Pressable):
    def __init__(self, kit: Kit, number: int, result: StageResult | None) -> None:
        super().__init__(kit)
        icon = emblem(result)
        self._plate = self.face.add(Plate(kit, {"star": "gold", "check": "primary", None: "card"}[icon]))
        self._number = self.face.add(Label(kit, str(number), "count"))
        self._icon = self.face.add(Picture(kit, f"icons/{icon or 'check'}"))
        self._icon.shown = icon is not None
        latest = "untried" if result is None else "won" if result.latest is Outcome.WON else "lost"
        self._latest = self.face.add(Label(kit, kit.phrase(f"map.latest_{latest}"), "small", align="left"))
        best = kit.phrase("map.best", moves=result.best_moves_left) if result and icon else ""
        self._best = self.face.add(Label(kit, best, "small", align="left"))

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        left, split = -width / 2 + 0.42 * height, self._icon.shown
        self._plate.box = Box(0, 0, width, height)
        self._number.box = Box(left, -0.15 * height * split, 0.62 * height, 0.56 * height)
        self._icon.box = Box(left, 0.26 * height, 0.28 * height, 0.28 * height)
        self._latest.box = Box(0.35 * height, -0.18 * height * split, width - 0.94 * height, 0.36 * height)
        self._best.box = Box(0.35 * height, 0.18 * height, width - 0.94 * height, 0.36 * height)
