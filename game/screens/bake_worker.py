"""Fills the texture cache from another process: with backdrops and sprites sharper than those that ship.

A thread would not do. Panda3D's allocator and glibc's both move the heap's end, under no common lock, so a
second thread that calls into Panda3D corrupts the heap now and then.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.campaign.tuning import CampaignTuning
from game.jobs import Jobs
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.bake_jobs import bake_sprite, decode_backdrops

_DELAY = 0.4
"""After the last request, so that neither a new screen nor a resize has to share the processor."""


class _Request(NamedTuple):
    work: Callable[[], object]
    done: Callable[[], object]


class BakeWorker(Node):
    """Its process lives only while there are requests."""

    def __init__(self, kit: Kit, folder: Path) -> None:
        super().__init__(kit)
        self._folder = folder
        self._requests: list[_Request] = []
        self._jobs = Jobs()
        self.add_cleanup("jobs", self._jobs.close)
        kit.sprites.request_bake = self._request_sprite
        self.after("backdrops", _DELAY / 4, self._request_backdrops)

    @property
    def busy(self) -> bool:
        return bool(self._requests) or self._jobs.busy

    def _request_backdrops(self) -> None:
        # A decoded backdrop is 6 MB, so the Journey's wait until the player gets to them.
        tuning = self.kit.library.tuning(CampaignTuning)
        places = [place.backdrop for place in (*tuning.places, tuning.own_stages)]
        if names := self.kit.art.backdrops_to_decode(["menu", *places], self.kit.viewport.shape):
            self._requests.insert(0, _Request(partial(decode_backdrops, self._folder, names), lambda: None))
            self._next()

    def _request_sprite(self, model: str, size: int) -> None:
        collect = partial(self.kit.sprites.finish_bake, model, size)
        self._requests.append(_Request(partial(bake_sprite, self._folder, model, size), collect))
        self.after("next", _DELAY, self._next)

    def _next(self) -> None:
        if self._jobs.busy:
            return
        if not self._requests:
            self.clean_up("waiting")
            self._jobs.close()
            return
        request = self._requests.pop()  # The latest is the likeliest to still be shown.
        self._jobs.submit(request.work, lambda _: self._deliver(request))
        self.every_frame(lambda _: self._jobs.update(), "waiting")

    def _deliver(self, request: _Request) -> None:
        request.done()
        self._next()
