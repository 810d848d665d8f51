"""Scrolling help, with a page for each game."""

from functools import partial

from game.content.games import GAMES
from game.content.ui.controls import STEPS, Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.scene.node import Node
from game.scene.widgets.scroller import Scroller
from game.screens.games import screen_of


class HelpOverlay(Overlay):
    LAYOUT = "help"

    def __init__(self, context: Context, game: str = "campaign") -> None:
        super().__init__(context)
        self.game = game

    def wire(self) -> None:
        self.button("close", self.back)
        for name, step in (("previous", -1), ("next", 1)):
            self.button(name, partial(self._turn, step))
        self.scroller = self._fill()
        self.focus.give_to(self.scroller)

    def command(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT) and self.focus.current is self.scroller:
            self._turn(STEPS[action][1])
            self.focus.give_to(self.scroller)
        elif action in (Action.PREVIOUS, Action.NEXT, Action.TOP, Action.BOTTOM):
            self.scroller.command(action)  # Whichever button has the focus.
        super().command(action)

    def _fill(self) -> Scroller:
        self.label("title").set_text(self.kit.phrase(f"{self.game}_help.title"))
        scroller = self.find("pages", Node).add(Scroller(self.kit))
        for row in screen_of(self.game).help_cards(self.kit):
            scroller.append(row)
        scroller.listen(scroller.chosen, lambda overlay: self.router.push(overlay(self.context)))
        return scroller

    def _turn(self, step: int) -> None:
        self.game = GAMES[(GAMES.index(self.game) + step) % len(GAMES)]
        self.scroller.remove()
        self.scroller = self._fill()
        self.arrange()
