"""Which screen is on show, which overlays are over it, and how one gives way to the next."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.errors import UserError
from game.flow.screen import Screen, Veil
from game.scene.input.intents import Intent
from game.scene.kit import Kit
from game.scene.memory import reclaim, trim_heap
from game.scene.node import Node
from game.scene.widgets.notices import Notices

_OVERLAYS, _CURTAIN, _NOTICES = 1, 2, 3


class Router(Node):
    """Screens name one another by route, so that none has to import the next."""

    def __init__(self, kit: Kit, make: Callable[..., Screen]) -> None:
        super().__init__(kit)
        self.path.reparent_to(kit.window.root)
        self.screens: list[Screen] = []
        """The screen, and then its overlays."""
        self.notices = self.add(Notices(kit), layer=_NOTICES)
        self.leaving = False
        self._make = make
        self._curtain = self.add(Veil(kit, (*kit.theme.veil[:3], 1)), layer=_CURTAIN)
        self._curtain.shown = False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, route: str, **arguments: Any) -> Screen:
        """Replaces everything at once. If the screen cannot be made, this raises and nothing has changed."""
        self.kit.forget_art()
        trim_heap()  # The driver let go of the screen before this one only after it had been reclaimed.
        screen = self._built(route, arguments)
        if self.screens:
            while self.screens:
                self.screens.pop(0).remove()
            reclaim()
        self.screens = [self.add(screen)]
        self._begin(screen)
        return screen

    def go(self, route: str, **arguments: Any) -> None:
        """Fades to another screen."""

        def arrive() -> None:
            self.leaving = False
            self._or_tell(lambda: self.show(route, **arguments))
            self.tween("fade", self.kit.motion.screen_fade, lambda progress: self._draw_curtain(1 - progress))

        self.leaving = True
        self.top.focus.suspend()
        self.tween("fade", self.kit.motion.screen_fade, self._draw_curtain, arrive)

    def open(self, route: str, **arguments: Any) -> None:
        def push() -> None:
            overlay = self._built(route, arguments)
            self.top.cover(True)
            self.top.shown = len(self.screens) == 1
            self.screens.append(self.add(overlay, layer=_OVERLAYS))
            self._begin(overlay)

        self._or_tell(push)

    def close(self, then: Callable[[], object] | None = None) -> None:
        """The screen below is running again when `then` is called, and only afterwards takes stock."""
        if len(self.screens) == 1:
            return
        self.screens.pop().remove()
        below = self.top
        below.shown = True
        below.cover(False)
        if then:
            then()
        if self.top is below and not self.leaving:
            below.resume()

    def close_all(self) -> None:
        while len(self.screens) > 1:
            self.screens.pop().remove()
        self.top.cover(False)

    def handle(self, intent: Intent) -> None:
        if not self.leaving:
            self.top.handle(intent)

    def files_changed(self, paths: list[Path]) -> None:
        for screen in self.screens[:]:
            if screen in self.screens:
                screen.files_changed(paths)
        for screen in self.screens[:-1]:
            screen.cover(True)

    def _built(self, route: str, arguments: dict[str, Any]) -> Screen:
        screen = self._make(route, **arguments)
        try:
            screen.rebuild()
        except UserError:
            screen.remove()
            raise
        return screen

    def _begin(self, screen: Screen) -> None:
        if screen.MUSIC:
            self.kit.audio.play_music(screen.MUSIC)
        screen.enter()

    def _or_tell(self, change: Callable[[], object]) -> None:
        try:
            change()
        except UserError as error:
            self.notices.tell(str(error), style="fault")

    def _draw_curtain(self, cover: float) -> None:
        self._curtain.shown = cover > 0
        self._curtain.path.set_alpha_scale(cover)
