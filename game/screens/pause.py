"""The pause of any game."""

from functools import partial

from game.content.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.games import STALLS
from game.screens.boost import Boost
from game.screens.exporting import export
from game.screens.game import GameScreen


class PauseOverlay(Overlay):
    LAYOUT = "pause"

    def __init__(self, context: Context, game: GameScreen) -> None:
        super().__init__(context)
        self._game = game

    def wire(self) -> None:
        game = self._game
        self.focus.give_to(self.button("resume", self.back))
        self.button("restart", game.restart)
        self.button("options", game.choose_game).shown = game.GAME in STALLS and not game.is_playback
        self.button("help", partial(self.router.open, "help", game=game.GAME))
        self.button("settings", partial(self.router.open, "settings"))
        self.button("export", lambda: export(self.context, game.replay()))
        self.button("leave", partial(self.router.go, game.EXIT))
        self.add(Boost(self)).button.shown = game.HAS_BOOST and not game.is_playback

    def command(self, action: Action) -> None:
        if action in (Action.PAUSE, Action.BACK):
            self.back()
