"""The pause of any game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.ui.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.screens.boost import Boost
from game.screens.exporting import export
from game.session.base import AnySession
from game.session.stall import StallSession


class GameActions(NamedTuple):
    """What an overlay can ask of the game's screen below it."""

    restart: Callable[[], object]
    leave: Callable[[], object]
    choose_game: Callable[[], object] = lambda: None


class PauseOverlay(Overlay):
    LAYOUT = "pause"

    def __init__(
        self, context: Context, session: AnySession, actions: GameActions, *, has_boost: bool
    ) -> None:
        super().__init__(context)
        self._session = session
        self._actions = actions
        self._has_boost = has_boost

    def wire(self) -> None:
        session, actions = self._session, self._actions
        self.focus.give_to(self.button("resume", self.back))
        self.button("restart", actions.restart)
        has_options = isinstance(session, StallSession)
        self.button("options", actions.choose_game).shown = has_options and session.is_interactive
        self.button("help", partial(self.router.open, "help", game=session.spec.name))
        self.button("settings", partial(self.router.open, "settings"))
        self.button("export", lambda: export(self.context, session.replay()))
        self.button("leave", actions.leave)
        self.add(Boost(self.context, self.nodes)).button.shown = self._has_boost and session.is_interactive

    def command(self, action: Action) -> None:
        if action in (Action.PAUSE, Action.BACK):
            self.back()
