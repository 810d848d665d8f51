"""Bakes in another process the sprites that a large window wants sharper than those that ship."""

import threading
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from game.flow.jobs import Jobs
from game.scene.baking import Baker
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.pantry import Pantry
from game.scene.sprites import Sprites
from game.scene.window import Window

_DELAY = 0.4
"""After the last order, so that neither a new screen nor a resize has to share the processor."""


class Bakery(Node):
    """Its process lives only while there are orders."""

    def __init__(self, kit: Kit, folder: Path) -> None:
        super().__init__(kit)
        self._folder = folder
        self._orders: list[tuple[str, int]] = []
        self._jobs = Jobs()
        self.own("jobs", self._jobs.close)
        kit.sprites.order = self._take

    @property
    def busy(self) -> bool:
        return bool(self._orders) or self._jobs.busy

    def _take(self, model: str, size: int) -> None:
        self._orders.append((model, size))
        self.after("next", _DELAY, self._next)

    def _next(self) -> None:
        if self._jobs.busy:
            return
        if not self._orders:
            self.release("waiting")
            self._jobs.close()
            return
        order = self._orders.pop()  # The latest is the likeliest to be on show still.
        self._jobs.submit(partial(_bake, self._folder, *order), lambda _: self._deliver(*order))
        self.every_frame(lambda _: self._jobs.update(), "waiting")

    def _deliver(self, model: str, size: int) -> None:
        self.kit.sprites.collect(model, size)
        self._next()


def _bake(folder: Path, model: str, size: int) -> None:
    """If it fails, the game bakes the sprite itself, and tells the player of any fault."""
    if threading.current_thread() is threading.main_thread():  # With no process to be had, this is a thread.
        with suppress(Exception):
            _sprites_of(folder).bake(model, size)


@cache
def _sprites_of(folder: Path) -> Sprites:
    window, pantry = Window((16, 16), offscreen=True), Pantry(folder)
    return Sprites(window, Baker(window, pantry), pantry)
