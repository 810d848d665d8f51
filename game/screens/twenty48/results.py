"""The end of a game, which fades in over the board."""

import math
from functools import partial
from typing import Protocol

from game.content.ui.controls import Action
from game.rules.twenty48 import Request
from game.scene.input.intents import Intent, PointerPressed, PointerReleased
from game.scene.node import Node
from game.scene.viewport import Point
from game.scene.widgets.plate import Plate
from game.screens.celebration import Prize, celebrate
from game.screens.medals import MedalPicture, award_line
from game.screens.pause import GameOverlay, Host
from game.screens.twenty48.curves import ease
from game.screens.twenty48.lanterns import PaperLantern
from game.session.twenty48 import Twenty48Session


class _Host(Host[Twenty48Session], Protocol):
    def attempt(self, move: Request) -> None: ...
    def pause(self) -> None: ...


class EndingOverlay(GameOverlay[_Host]):
    LAYOUT = "2048_ending"
    VEIL_SHARE = 0.45  # So that the score can still be read.

    EARLY_ACTIONS = (Action.UNDO,)

    def __init__(self, host: _Host, *, won: bool) -> None:
        super().__init__(host)
        self._pressed_at: Point = (0, 0)
        self.won = won

    @property
    def input_delay(self) -> float:
        return self._host.session.tuning.timing.ending_fade / self.kit.preferences.animation_speed

    def wire(self) -> None:
        super().wire()
        kit, session, game = self.kit, self._host.session, self._host.session.game
        self.find("sheet", Plate).style = "2048_won" if self.won else "2048_over"
        self.find("prize", Node).add(Prize(PaperLantern(kit, game.largest), shines=self.won))
        self.label("title").set_text(kit.phrase("2048.won" if self.won else "2048.over"))
        if session.medal:
            self.find("medal", Node).add(Prize(MedalPicture(kit, session.medal), shines=False))
        self.label("award").set_text(award_line(kit, session))
        best = "_best_assisted" if game.assisted else "_best"
        holds_best = 0 < game.score == session.best
        self.label("verdict").set_text(
            kit.phrase(f"2048.verdict{best if holds_best else ''}", score=game.score)
        )
        onward = self.button("keep_going", partial(self._play, Request.KEEP_GOING))
        onward.shown = self.won and session.is_interactive
        again = self.button("again", self._host.restart)
        undo = self.button("undo", partial(self._play, Request.UNDO))
        undo.shown = not self.won and session.allows(Request.UNDO)
        self.button("sizes", self._host.choose_game).shown = session.is_interactive
        self.button("home", self._host.leave)
        self.focus.give_to(onward if onward.shown else again)

    def enter(self) -> None:
        self.tween("enter", self.input_delay, lambda progress: self.path.set_alpha_scale(ease(progress)))
        celebrate(self, won=self.won)

    def handle(self, intent: Intent) -> None:
        """A player who is still swiping presses no button."""
        if isinstance(intent, PointerPressed):
            self._pressed_at = intent.point
        elif isinstance(intent, PointerReleased):
            pixels = math.dist(intent.point, self._pressed_at) * self.kit.viewport.scale
            if round(pixels) >= self._host.session.tuning.swipe_pixels:
                self.focus.suspend()
        super().handle(intent)

    def command(self, action: Action) -> None:
        if action is Action.UNDO and self._host.session.allows(Request.UNDO):
            self._play(Request.UNDO)
        elif action is Action.SPECIAL:
            self._host.restart()
        elif action in (Action.PAUSE, Action.BACK):
            self._host.pause()

    def _play(self, request: Request) -> None:
        self.router.close(then=partial(self._host.attempt, request))
