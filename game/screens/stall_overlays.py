"""A stall's two overlays: its options and its result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple, Protocol

from game.content.ui.controls import Action
from game.flow.screen import Overlay
from game.profile.stalls import BESTS_KEPT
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
from game.screens.pause import GameOverlay, Host
from game.session.launch import Launch
from game.session.stall import AnyStallSession, TimedSession

_OPTION_ICONS = {"level": "star", "clock": "clock"}


class Stall(Host[Any], Protocol):
    """A stall's screen."""

    EMBLEM: ClassVar[str]

    def option_name(self, option: str, value: str) -> Phrase: ...
    def score_text(self, score: int) -> Phrase: ...
    def start_over(self, launch: Launch) -> None: ...


class Choice(NamedTuple):
    """A button of a stall's result. The overlay closes before `act` is called."""

    phrase: Phrase
    icon: str
    act: Callable[[], object]


@dataclass(frozen=True)
class Result:
    title: Phrase
    headline: Phrase
    details: Phrase
    won: bool
    choices: Sequence[Choice] = ()
    """Up to two buttons before "Play again". Undo and Back take the one whose icon is `undo`."""
    again: Phrase | None = None
    """In place of "Play again"."""


class _Best(Plate):
    def __init__(self, kit: Kit, place: int, score: Phrase | str, *, is_new: bool) -> None:
        self._place = Label(kit, kit.phrase("stalls.new") if is_new else f"{place + 1}.", "small")
        self._score = Label(kit, score, "option")
        super().__init__(kit, "gold_card" if is_new else "card")
        if is_new:
            self._place.colour = self._score.colour = kit.theme.texts["ink"].colour
        self.add(self._place)
        self.add(self._score)

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self._place.box = Box(0, -0.25 * height, 0.86 * width, 0.34 * height)
        self._score.box = Box(0, 0.16 * height, 0.86 * width, 0.48 * height)


def _show_bests(holder: Node, stall: Stall, bests: list[int], new_place: int | None = None) -> None:
    holder.clear()
    grid = holder.add(Grid(holder.kit, shape=1.4, gap=10))
    for place in range(BESTS_KEPT):
        score = stall.score_text(bests[place]) if place < len(bests) else "–"
        grid.add(_Best(holder.kit, place, score, is_new=place == new_place))


class OptionsOverlay(Overlay):
    LAYOUT = "stall_front"

    def __init__(self, stall: Stall, *, is_first: bool) -> None:
        """If it `is_first`, the player has not seen the game below it, and Back leads to the menu."""
        super().__init__(stall.context)
        self._stall = stall
        self._session: AnyStallSession = stall.session
        self._is_first = is_first
        self.choices = self._session.choices

    def wire(self) -> None:
        kit, game = self.kit, self._session.spec.name
        self.label("title").set_text(kit.phrase(f"{game}.name"))
        self.label("tagline").set_text(kit.phrase(f"{game}.tagline"))
        self.find("prize", Node).add(Prize(Sprite(kit, self._stall.EMBLEM)))
        rows = self.find("options", Node).add(Grid(kit, shape=7.6, gap=14, largest=100))
        self.options: dict[str, Option] = {}
        for option, values in self._session.options().items():
            names = {value: self._stall.option_name(option, value) for value in values}
            icon = _OPTION_ICONS.get(option, "settings")
            row = self.options[option] = rows.add(Option(kit, kit.phrase(f"{game}.option_{option}"), icon))
            row.set_editor(
                Chooser(kit, partial(self.choices.get, option, ""), partial(self._choose, option), names)
            )
        self._show_bests()
        self.focus.give_to(self.button("start", self._start))
        self.button("help", partial(self.router.open, "help", game=game))
        self.button("close", self.back)

    def back(self) -> None:
        if self._is_first:
            self.router.go("menu")
        else:
            super().back()

    def _start(self) -> None:
        self._stall.start_over(Launch(fresh=True, choices=self.choices, remembers=True))

    def _choose(self, option: str, value: str) -> None:
        self.choices[option] = value
        self._show_bests()
        self.arrange()

    def _show_bests(self) -> None:
        _show_bests(self.find("bests", Node), self._stall, self._session.bests(self.choices))


class ResultOverlay(GameOverlay[Stall]):
    LAYOUT = "stall_result"

    EARLY_ACTIONS = (Action.UNDO,)

    def __init__(self, stall: Stall, result: Result) -> None:
        super().__init__(stall)
        self.result = result

    @property
    def input_delay(self) -> float:
        is_timed = isinstance(self._host.session, TimedSession)
        return self.kit.motion.result_guard if is_timed else super().input_delay

    def wire(self) -> None:
        super().wire()
        kit, session, stall, result = self.kit, self._host.session, self._host, self.result
        self.label("title").set_text(result.title)
        self.label("headline").set_text(result.headline)
        self.label("details").set_text(result.details)
        self.find("prize", Node).add(Prize(Sprite(kit, stall.EMBLEM), shines=result.won))
        _show_bests(self.find("bests", Node), stall, session.bests(), session.place)
        row = self.find("choices", Node).add(Grid(kit, shape=3.7, gap=18, largest=104))
        self.buttons: dict[str, Button] = {}
        for choice in result.choices:
            self.listen(self._add_button(row, choice, "button").activated, partial(self._take, choice))
        again = Choice(result.again or kit.phrase("stalls.again"), "restart", stall.restart)
        self.listen(self._add_button(row, again, "go").activated, stall.restart)
        self.focus.give_to(self.buttons["restart" if result.won else next(iter(self.buttons))])
        self.button("options", stall.choose_game)
        self.button("home", stall.leave)

    def enter(self) -> None:
        super().enter()
        celebrate(self, won=self.result.won)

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
