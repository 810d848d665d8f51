"""Bakes every game's sprites ahead of time, in another process, while a new player is still on the menu."""

import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game import __version__
from game.errors import UserError
from game.flow.jobs import Jobs
from game.games import STALLS
from game.profile.store import Store
from game.scene.node import Node
from game.scene.window import Window
from game.screens.app import App
from game.screens.launch import Launch

_DELAY = 0.3


class Stocker(Node):
    """It runs once for each size of window. Whatever it has not reached is baked when it is needed."""

    def __init__(self, app: App, cache: Path) -> None:
        super().__init__(app.kit)
        self._jobs = Jobs()
        self.own("jobs", self._jobs.close)
        self.after("start", _DELAY, partial(self._start, app.context.store.folder, cache))

    def _start(self, saves: Path, cache: Path) -> None:
        size = self.kit.window.size
        if not _receipt(cache, size).exists():
            self._jobs.submit(partial(stock, size, saves, cache), lambda _: self.remove())
            self.every_frame(lambda _: self._jobs.update())


def stock(size: tuple[int, int], saves: Path, cache: Path) -> None:
    """Shows each screen with no display, which leaves its pictures in the cache."""
    if threading.current_thread() is not threading.main_thread():
        return  # No process could be had, and a thread must not draw.
    # The game itself meets any fault when it gets there, and tells the player.
    with (
        suppress(Exception),
        closing(App(Window(size, offscreen=True), Store.snapshot(saves), cache=cache)) as app,
    ):
        for route, launch in _visits():
            with suppress(UserError):
                app.router.show(route, **({"launch": launch} if launch else {}))
        _receipt(cache, size).touch()


def _visits() -> Iterator[tuple[str, Launch | None]]:
    """The likeliest first."""
    from game.content.levels import level_paths
    from game.content.stage import campaign_paths

    yield "map", None
    yield "campaign", Launch()
    yield from ((stall, Launch(from_menu=True)) for stall in STALLS)
    yield from ((stall, Launch(level=level)) for stall in STALLS for level in level_paths(stall))
    yield from (("campaign", Launch(stage=path)) for path in campaign_paths())


def _receipt(cache: Path, size: tuple[int, int]) -> Path:
    return cache / f"stocked-{__version__}-{size[0]}x{size[1]}"
