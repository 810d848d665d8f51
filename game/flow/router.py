"""Which screen is on show, which overlays are over it, and how one gives way to the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.errors import UserError
from game.flow.base_screen import BaseScreen
from game.scene.input.intents import Command, Intent, PointerMoved, PointerReleased
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.memory import reclaim, trim_heap
from game.scene.scenery import Scrim
from game.scene.widgets.notices import Notices

_OVERLAYS, _CURTAIN, NOTICES = 1, 2, 3


class Router(Node):
    """Screens name one another by route, so that none has to import the next."""

    def __init__(self, kit: Kit, make: Callable[..., BaseScreen]) -> None:
        super().__init__(kit)
        self.path.reparent_to(kit.window.scene)
        self.screens: list[BaseScreen] = []
        """The screen, and then its overlays."""
        self.notices = self.add(Notices(kit), layer=NOTICES)
        self.leaving = False
        self._make = make
        self._ready_at = 0.0
        self._saw_key_go_down = False
        self._curtain = self.add(Scrim(kit, (*kit.theme.veil[:3], 1)), layer=_CURTAIN)
        self._curtain.shown = False

    @property
    def top(self) -> BaseScreen:
        return self.screens[-1]

    @property
    def is_ready(self) -> bool:
        """Whether the top screen has appeared, and so takes input."""
        return not self.leaving and self.kit.clock.now >= self._ready_at

    def show(self, route: str, **arguments: Any) -> BaseScreen:
        """Replaces everything at once. If the screen cannot be made, this raises and nothing has changed."""
        self.kit.clear_caches()
        trim_heap()  # The driver let go of the screen before this one only after it had been reclaimed.
        screen = _built(self._make(route, **arguments))
        if self.screens:
            while self.screens:
                self.screens.pop(0).remove()
            reclaim()
        self.screens = [self.add(screen)]
        self._begin(screen)
        return screen

    def cut(self, route: str, **arguments: Any) -> None:
        """As `show`, but an error in making the screen is shown as a notice."""
        with self._reporting_errors():
            self.show(route, **arguments)

    def attempt(self, action: Callable[[], object]) -> None:
        """Shows a fault in a file, or of the disk, as a notice."""
        with self._reporting_errors():
            action()

    def go(self, route: str, **arguments: Any) -> None:
        """Fades to another screen."""

        def arrive() -> None:
            self.leaving = False
            self.cut(route, **arguments)
            self._ready_at = max(self._ready_at, self.kit.clock.now + self.kit.motion.screen_fade)
            self.tween("fade", self.kit.motion.screen_fade, lambda progress: self._draw_curtain(1 - progress))

        self.leaving = True
        self.top.focus.suspend()
        self.tween("fade", self.kit.motion.screen_fade, self._draw_curtain, arrive)

    def open(self, route: str, **arguments: Any) -> None:
        self.push(self._make(route, **arguments))

    def push(self, overlay: BaseScreen) -> None:
        with self._reporting_errors():
            _built(overlay)
            self.top.cover(True)
            self.top.shown = len(self.screens) == 1
            self.screens.append(self.add(overlay, layer=_OVERLAYS))
            self._begin(overlay)

    def close(self, then: Callable[[], object] | None = None) -> None:
        """The screen below is running again when `then` is called, and its `resume` comes after that."""
        if len(self.screens) == 1:
            return
        self.screens.pop().remove()
        self._await_top(0)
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
        self._await_top(0)
        self.top.cover(False)

    def handle(self, intent: Intent) -> None:
        """Nothing is pressed before it can be seen, nor by a key that was already held when it appeared."""
        if self.leaving:
            return
        if not isinstance(intent, Command):
            counts = self.is_ready or isinstance(intent, PointerMoved | PointerReleased)
        elif intent.repeated:
            counts = self._saw_key_go_down
        else:
            counts = self._saw_key_go_down = self.is_ready or intent.action in self.top.EARLY_ACTIONS
        if counts:
            self.top.handle(intent)

    def files_changed(self, paths: list[Path]) -> None:
        for screen in self.screens[:]:
            if screen in self.screens:
                screen.files_changed(paths)
        for screen in self.screens[:-1]:
            screen.cover(True)

    def _begin(self, screen: BaseScreen) -> None:
        if screen.music:
            self.kit.audio.play_music(screen.music)
        self._await_top(screen.input_delay)
        screen.enter()

    def _await_top(self, seconds: float) -> None:
        self._ready_at, self._saw_key_go_down = self.kit.clock.now + seconds, False
        self.kit.clock.wake()

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.notices.post(str(error), style="fault")

    def _draw_curtain(self, cover: float) -> None:
        self._curtain.shown = cover > 0
        self._curtain.path.set_alpha_scale(cover)


def _built(screen: BaseScreen) -> BaseScreen:
    try:
        screen.rebuild()
    except UserError:
        screen.remove()
        raise
    return screen
