"""A stall's front, where its options are chosen, and its result."""

from functools import partial
from typing import Any

from game.content.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.profile.stalls import BESTS_KEPT
from game.scene.input.intents import Command, Intent, PointerPressed
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.option import Choice as Chooser
from game.scene.widgets.option import Option
from game.scene.widgets.plate import Plate
from game.screens.celebration import Prize, celebrate
from game.screens.exporting import export
from game.screens.launch import Launch
from game.screens.stall import Choice, Result, StallScreen

_OPTION_ICONS = {"level": "star", "clock": "clock"}


class _Best(Plate):
    def __init__(self, kit: Kit, place: int, score: Phrase | str, *, is_new: bool) -> None:
        self._place = Label(kit, kit.phrase("stalls.new") if is_new else f"{place + 1}.", "small")
        self._score = Label(kit, score, "option")
        super().__init__(kit, "gold" if is_new else "card")
        if is_new:
            self._place.colour = self._score.colour = kit.theme.texts["ink"].colour
        self.add(self._place)
        self.add(self._score)

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self._place.box = Box(0, -0.25 * height, 0.86 * width, 0.34 * height)
        self._score.box = Box(0, 0.16 * height, 0.86 * width, 0.48 * height)


def _show_bests(holder: Node, stall: StallScreen[Any], table: str, new_place: int | None = None) -> None:
    holder.clear()
    grid = holder.add(Grid(holder.kit, shape=1.4, gap=10))
    bests = stall.profile.bests(table)
    for place in range(BESTS_KEPT):
        score = stall.score_text(bests[place]) if place < len(bests) else "–"
        grid.add(_Best(holder.kit, place, score, is_new=place == new_place))


class FrontOverlay(Overlay):
    LAYOUT = "stall_front"

    def __init__(self, context: Context, game: StallScreen[Any]) -> None:
        super().__init__(context)
        self._stall = game
        self.choices = dict(game.choices)

    def wire(self) -> None:
        kit, stall = self.kit, self._stall
        self.label("title").say(kit.phrase(f"{stall.GAME}.name"))
        self.label("tagline").say(kit.phrase(f"{stall.GAME}.tagline"))
        self.find("prize", Node).add(Prize(Sprite(kit, stall.EMBLEM)))
        rows = self.find("options", Node).add(Grid(kit, shape=7.6, gap=14, largest=100))
        self.options: dict[str, Option] = {}
        for option, names in stall.offers().items():
            phrase = kit.phrase(f"{stall.GAME}.option_{option}")
            row = self.options[option] = rows.add(Option(kit, phrase, _OPTION_ICONS.get(option, "settings")))
            row.hold(
                Chooser(kit, partial(self.choices.get, option, ""), partial(self._choose, option), names)
            )
        _show_bests(self.find("bests", Node), stall, stall.table(self.choices))
        self.focus.give_to(self.button("start", partial(stall.before_ending, self._start)))
        self.button("help", partial(self.router.open, "help", game=stall.GAME))
        self.button("close", self.back)

    def back(self) -> None:
        if self._stall.launch.from_menu and not self._stall.resumed and not self._stall.record().moves:
            self.router.go("menu")
        else:
            super().back()

    def _choose(self, option: str, value: str) -> None:
        self.choices[option] = value
        _show_bests(self.find("bests", Node), self._stall, self._stall.table(self.choices))
        self.arrange()

    def _start(self) -> None:
        self._stall.profile.remember(self.choices)
        self.router.go(self._stall.GAME, launch=Launch(fresh=True, choices=self.choices))


class ResultOverlay(Overlay):
    LAYOUT = "stall_result"

    def __init__(self, context: Context, game: StallScreen[Any], result: Result) -> None:
        super().__init__(context)
        self._stall = game
        self.result = result
        self._opens_at = self.kit.clock.now + self.kit.motion.result_guard * game.TIMED

    def wire(self) -> None:
        kit, stall, result = self.kit, self._stall, self.result
        self.label("title").say(result.title)
        self.label("headline").say(result.headline)
        self.label("details").say(result.details)
        self.find("prize", Node).add(Prize(Sprite(kit, stall.EMBLEM), shines=result.won))
        _show_bests(self.find("bests", Node), stall, stall.table(stall.choices), result.place)
        row = self.find("choices", Node).add(Grid(kit, shape=3.7, gap=18, largest=104))
        self.buttons: dict[str, Button] = {}
        for choice in result.choices:
            self.listen(self._add_button(row, choice, "button").activated, partial(self._take, choice))
        again = Choice(result.again or kit.phrase("stalls.again"), "restart", stall.restart)
        self.listen(self._add_button(row, again, "go").activated, stall.restart)
        self.focus.give_to(
            self.buttons[result.focus or ("restart" if result.won else next(iter(self.buttons)))]
        )
        self.button("options", stall.choose_game)
        self.button("home", partial(self.router.go, "menu"))
        self.button("export", lambda: export(self.context, stall.replay()))

    def enter(self) -> None:
        if self.result.fade:
            self.tween("enter", self.result.fade, self.path.set_alpha_scale)
        else:
            super().enter()
        celebrate(self, won=self.result.won)

    def handle(self, intent: Intent) -> None:
        if self.kit.clock.now >= self._opens_at or not isinstance(intent, Command | PointerPressed):
            super().handle(intent)

    def command(self, action: Action) -> None:
        undo = next((choice for choice in self.result.choices if choice.icon == "undo"), None)
        if undo and action in (Action.UNDO, Action.BACK):
            self._take(undo)
        elif action is Action.BACK:
            self.router.go("menu")

    def _add_button(self, row: Node, choice: Choice, style: str) -> Button:
        button = self.buttons[choice.icon] = row.add(
            Button(self.kit, choice.phrase, icon=choice.icon, style=style)
        )
        return button

    def _take(self, choice: Choice) -> None:
        self.router.close(then=choice.act)
