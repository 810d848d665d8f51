"""The end of a game, which fades in over the board."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.controls import Action
from game.flow.context import Context
from game.flow.screen import Screen, Veil
from game.rules.twenty48 import Request
from game.scene.node import Node
from game.scene.widgets.plate import Plate
from game.screens.celebration import Prize, celebrate
from game.screens.exporting import export
from game.screens.twenty48.curves import ease
from game.screens.twenty48.lanterns import PaperLantern, tuning_of

if TYPE_CHECKING:
    from game.screens.twenty48.screen import Twenty48Screen

_VEIL_SHARE = 0.45
"""Of the usual veil, so that the score can still be read."""


class EndingOverlay(Screen):
    LAYOUT = "2048_ending"

    def __init__(self, context: Context, game: "Twenty48Screen", *, won: bool) -> None:
        super().__init__(context)
        self._stall = game
        self.won = won

    def wire(self) -> None:
        kit, stall, game = self.kit, self._stall, self._stall.game
        red, green, blue, cover = kit.theme.veil
        self.add(Veil(kit, (red, green, blue, _VEIL_SHARE * cover)), layer=-1)
        self.find("sheet", Plate).style = "2048_won" if self.won else "2048_over"
        self.find("prize", Node).add(Prize(PaperLantern(kit, game.largest), shines=self.won))
        self.label("title").say(kit.phrase("2048.won" if self.won else "2048.over"))
        best = "_best_assisted" if game.assisted else "_best"
        self.label("verdict").say(
            kit.phrase(f"2048.verdict{best if stall.holds_best else ''}", score=game.score)
        )
        onward = self.button("keep_going", partial(self._play, Request.KEEP_GOING))
        onward.shown = self.won and not stall.is_playback
        again = self.button("again", stall.restart)
        undo = self.button("undo", partial(self._play, Request.UNDO))
        undo.shown = not self.won and stall.allows(Request.UNDO)
        self.button("sizes", stall.choose_game).shown = not stall.is_playback
        self.button("home", partial(self.router.go, "menu"))
        self.button("export", lambda: export(self.context, stall.replay()))
        self.focus.give_to(onward if onward.shown else again)

    def enter(self) -> None:
        seconds = tuning_of(self.kit).timing.ending_fade / self.kit.preferences.animation_speed
        self.tween("enter", seconds, lambda progress: self.path.set_alpha_scale(ease(progress)))
        celebrate(self, won=self.won)

    def rebuild(self) -> None:
        super().rebuild()
        self.path.set_alpha_scale(1)

    def command(self, action: Action) -> None:
        if action is Action.UNDO and self._stall.allows(Request.UNDO):
            self._play(Request.UNDO)
        elif action is Action.SPECIAL:
            self._stall.restart()
        elif action in (Action.PAUSE, Action.BACK):
            self._stall.pause()

    def _play(self, request: Request) -> None:
        self.router.close(then=partial(self._stall.attempt, request))
