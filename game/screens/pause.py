"""The pause of any game, and what it shares with the overlays that end one."""

from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.content.ui.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.screens.boost import Boost
from game.screens.exporting import export
from game.session.base import AnySession
from game.session.stall import StallSession

S = TypeVar("S", bound=AnySession)
H = TypeVar("H", bound="Host[Any]")


class Host(Protocol[S]):
    """What an overlay can ask of the game's screen below it."""

    context: Context
    session: S

    def restart(self) -> None: ...
    def leave(self) -> None: ...
    def choose_game(self) -> None: ...


class GameOverlay(Overlay, Generic[H]):
    def __init__(self, host: H) -> None:
        super().__init__(host.context)
        self._host = host

    def wire(self) -> None:
        self.button("export", lambda: export(self.context, self._host.session.replay()))


class PauseOverlay(GameOverlay[Host[Any]]):
    LAYOUT = "pause"
    BACK_ACTIONS = (Action.BACK, Action.PAUSE)

    def wire(self) -> None:
        super().wire()
        host, session = self._host, self._host.session
        self.focus.give_to(self.button("resume", self.back))
        self.button("restart", host.restart)
        is_stall = isinstance(session, StallSession)
        self.button("options", host.choose_game).shown = is_stall and session.is_interactive
        self.button("help", partial(self.router.open, "help", game=session.spec.name))
        self.button("settings", partial(self.router.open, "settings"))
        self.button("leave", host.leave)
        self.add(Boost(self.context, self.nodes)).button.shown = (
            session.slot == "campaign" and session.is_interactive and session.store is self.context.store
        )
