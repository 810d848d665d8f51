"""A stall's two overlays: its options and its result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, NamedTuple, Protocol

from game.content.common.levels import book_of
from game.content.common.medals import Medal
from game.content.ui.controls import Action
from game.flow.screen import Overlay
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid
from game.scene.widgets.option import Choice as Chooser
from game.scene.widgets.option import Option
from game.screens.celebration import Prize, celebrate
from game.screens.level_picker import LevelsOverlay, book_title, suggested_level
from game.screens.medals import MedalGoals, MedalPicture, award_line
from game.screens.pause import GameOverlay, Host
from game.screens.stall_records import Wording, show_records
from game.session.launch import Launch
from game.session.stall import AnyStallSession, TimedSession

_OPTION_ICONS = {"level": "star", "clock": "clock"}


class Stall(Host[Any], Wording, Protocol):
    """A stall's screen."""

    EMBLEM: ClassVar[str]

    def option_name(self, option: str, value: str) -> Phrase: ...
    def medal_goals(self, level: str) -> Sequence[Phrase]: ...
    def thumbnail(self, level: str) -> Node: ...
    def play_level(self, level: str) -> None: ...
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
    """A win in a book of levels offers the next one."""
    choices: Sequence[Choice] = ()
    """Up to two buttons before "Play again". Undo and Back take the one whose icon is `undo`."""
    again: Phrase | None = None
    """In place of "Play again"."""


def _show_medals(holder: Node, stall: Stall, level: str) -> None:
    session: AnyStallSession = stall.session
    goals = stall.medal_goals(level) if level in session.levels and session.is_interactive else ()
    holder.clear()
    holder.add(MedalGoals(holder.kit, goals, session.profile.medals().get(level, Medal.NONE)))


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
            if option == "level" and (level := self.choices[option]) in self._session.levels:
                names[level] = self._stall.option_name(option, level)
            icon = _OPTION_ICONS.get(option, "settings")
            row = self.options[option] = rows.add(Option(kit, kit.phrase(f"{game}.option_{option}"), icon))
            row.set_editor(
                Chooser(kit, partial(self.choices.get, option, ""), partial(self._choose, option), names)
            )
        self._show_level()
        book = book_of(suggested_level(self._session, self.choices["level"]))
        self.button("levels", self._pick_level).set_text(book_title(kit, game, book))
        self.focus.give_to(self.button("start", self._start))
        self.button("progress", partial(self.router.open, "progress"))
        self.button("help", partial(self.router.open, "help", game=game))
        self.button("close", self.back)

    def back(self) -> None:
        if self._is_first:
            self.router.go("menu")
        else:
            super().back()

    def _start(self) -> None:
        self._stall.start_over(Launch(fresh=True, choices=self.choices, remembers=True))

    def _pick_level(self) -> None:
        self.router.push(LevelsOverlay(self._stall, self.choices))

    def _choose(self, option: str, value: str) -> None:
        self.choices[option] = value
        self._show_level()
        self.arrange()

    def _show_level(self) -> None:
        show_records(self.find("bests", Node), self._stall, self._session.records(self.choices))
        _show_medals(self.find("medals", Node), self._stall, self.choices["level"])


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
        self.label("award").set_text(award_line(kit, session))
        prize = MedalPicture(kit, session.medal) if session.medal else Sprite(kit, stall.EMBLEM)
        self.find("prize", Node).add(Prize(prize, shines=result.won))
        show_records(self.find("bests", Node), stall, session.records(), session.place)
        _show_medals(self.find("medals", Node), stall, session.level)
        row = self.find("choices", Node).add(Grid(kit, shape=3.7, gap=18, largest=104))
        self.buttons: dict[str, Button] = {}
        for choice in result.choices:
            self.listen(self._add_button(row, choice, "button").activated, partial(self._take, choice))
        again = Choice(result.again or kit.phrase("stalls.again"), "restart", stall.restart)
        following = session.levels.after(session.level) if result.won and session.is_interactive else None
        self.listen(self._add_button(row, again, "button" if following else "go").activated, again.act)
        if following:
            onward = Choice(kit.phrase("stalls.next_level"), "play", partial(stall.play_level, following))
            self.listen(self._add_button(row, onward, "go").activated, onward.act)
        self.focus.give_to(list(self.buttons.values())[-1 if result.won else 0])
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
            self._host.leave()

    def _add_button(self, row: Node, choice: Choice, style: str) -> Button:
        button = self.buttons[choice.icon] = row.add(
            Button(self.kit, choice.phrase, icon=choice.icon, style=style)
        )
        return button

    def _take(self, choice: Choice) -> None:
        self.router.close(then=choice.act)
