"""Fills the pantry from another process: with backdrops, and with sprites sharper than those that ship.

A thread would not do. Panda3D's allocator and glibc's both move the heap's end, under no common lock, so a
second thread that calls into Panda3D corrupts the heap now and then.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.jobs import Jobs
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.bake_jobs import bake_sprite, decode_backdrops

_DELAY = 0.4
"""After the last order, so that neither a new screen nor a resize has to share the processor."""


class _Order(NamedTuple):
    work: Callable[[], object]
    done: Callable[[], object]


class BakeWorker(Node):
    """Its process lives only while there are orders."""

    def __init__(self, kit: Kit, folder: Path) -> None:
        super().__init__(kit)
        self._folder = folder
        self._orders: list[_Order] = []
        self._jobs = Jobs()
        self.own("jobs", self._jobs.close)
        kit.sprites.order = self._order_sprite
        self.after("backdrops", _DELAY / 4, self._order_backdrops)

    @property
    def busy(self) -> bool:
        return bool(self._orders) or self._jobs.busy

    def _order_backdrops(self) -> None:
        if names := self.kit.art.backdrops_to_decode(self.kit.viewport.shape):
            self._orders.insert(0, _Order(partial(decode_backdrops, self._folder, names), lambda: None))
            self._next()

    def _order_sprite(self, model: str, size: int) -> None:
        collect = partial(self.kit.sprites.collect, model, size)
        self._orders.append(_Order(partial(bake_sprite, self._folder, model, size), collect))
        self.after("next", _DELAY, self._next)

    def _next(self) -> None:
        if self._jobs.busy:
            return
        if not self._orders:
            self.release("waiting")
            self._jobs.close()
            return
        order = self._orders.pop()  # The latest is the likeliest to be on show still.
        self._jobs.submit(order.work, lambda _: self._deliver(order))
        self.every_frame(lambda _: self._jobs.update(), "waiting")

    def _deliver(self, order: _Order) -> None:
        order.done()
        self._next()
