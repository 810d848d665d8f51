"""A screen is a layout's tree of nodes, wired to what it does."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, ClassVar

from game.content.games import GAMES
from game.content.ui.controls import Action
from game.flow.base_screen import BaseScreen
from game.flow.context import Context
from game.scene.easing import ease_out, mix, overshoot
from game.scene.input.intents import Command, Intent
from game.scene.layout_builder import build
from game.scene.node import N, Node
from game.scene.scenery import Scrim
from game.scene.widgets.button import Button
from game.scene.widgets.focus import Focus
from game.scene.widgets.label import Label

if TYPE_CHECKING:
    from game.scene.preload import OffscreenLayer


class Screen(BaseScreen):
    """Keep state in `__init__` and nodes in `wire`, which runs again whenever a file is reloaded."""

    BACK_ACTIONS: ClassVar[tuple[Action, ...]] = (Action.BACK,)

    def __init__(self, context: Context) -> None:
        super().__init__(context.kit)
        self.context = context
        self.router = context.router

    @classmethod
    def preload(cls, offscreen: "OffscreenLayer") -> Iterator[object]:
        """Steps for the menu to take, one a frame. What they add to `offscreen` is drawn, but not seen."""
        yield from ()

    def rebuild(self) -> None:
        self.clear()
        self.focus = Focus(self)
        self.body = self.add(Node(self.kit))
        """Holds the layout's nodes."""
        self.nodes = build(self.body, self.choose_layout())
        self.wire()
        self.arrange()
        self.focus.refresh()

    def choose_layout(self) -> str:
        return self.LAYOUT

    def wire(self) -> None:
        """Fills the layout's groups, and connects its buttons."""

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command(Action.FOCUS_NEXT | Action.FOCUS_PREVIOUS as action):
                self.focus.tab(1 if action is Action.FOCUS_NEXT else -1)
            case Command(Action.HELP):
                self._toggle_help()
            case _ if not self.focus.handle(intent) and isinstance(intent, Command):
                self.command(intent.action)

    def command(self, action: Action) -> None:
        """An action that the control in focus had no use for."""
        if action in self.BACK_ACTIONS:
            self.back()
        elif action in (Action.PREVIOUS, Action.NEXT):
            self.turn_page(1 if action is Action.NEXT else -1)

    def back(self) -> None:
        """Escape, or the gamepad's B."""

    def turn_page(self, step: int) -> None:
        """Previous or Next, on a screen that has pages."""

    def find(self, name: str, kind: type[N]) -> N:
        return self.nodes.find(name, kind)

    def label(self, name: str) -> Label:
        return self.nodes.label(name)

    def button(self, name: str, action: Callable[[], object]) -> Button:
        return self.nodes.button(name, action)

    def _toggle_help(self) -> None:
        layouts = [screen.LAYOUT for screen in self.router.screens]
        if "help" in layouts:
            self.router.close()
        else:
            self.router.open("help", game=layouts[0] if layouts[0] in GAMES else GAMES[0])


class Overlay(Screen):
    """Opens over the screen, which it dims and stops."""

    VEIL_SHARE: ClassVar[float] = 1

    @property
    def input_delay(self) -> float:
        return self.kit.motion.overlay

    def rebuild(self) -> None:
        super().rebuild()
        red, green, blue, cover = self.kit.theme.veil
        self.add(Scrim(self.kit, (red, green, blue, self.VEIL_SHARE * cover)), layer=-1).arrange()
        self.path.set_alpha_scale(1)  # A reload may have cut its entrance short.

    def enter(self) -> None:
        def show(progress: float) -> None:
            self.path.set_alpha_scale(ease_out(progress))
            self.body.path.set_scale(mix(0.82, 1, overshoot(progress)))

        self.tween("enter", self.kit.motion.overlay, show)

    def back(self) -> None:
        self.router.close()
