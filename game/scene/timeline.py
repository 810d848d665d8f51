"""Tweens, calls and effects at given times. Its owner advances it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Protocol


class Effect(Protocol):
    def show(self, progress: float) -> None: ...
    def remove(self) -> None: ...


_START = attrgetter("start")


@dataclass(slots=True)
class _Track:
    start: float
    seconds: float
    show: Callable[[float], object]
    skippable: bool = False
    """It leaves nothing behind, so skipping ahead need not start it."""
    decorative: bool = False


@dataclass
class Timeline:
    """It lasts `seconds`. Tracks that last longer go on in the background."""

    seconds: float = 0
    elapsed: float = field(default=0, init=False)
    _tracks: list[_Track] = field(default_factory=list, init=False)
    _waiting: list[_Track] = field(default_factory=list, init=False)
    """Tracks move here in order, with the next to start last, and then on to `_running`."""
    _running: list[_Track] = field(default_factory=list, init=False)

    @property
    def is_finished(self) -> bool:
        return not (self._tracks or self._waiting or self._running)

    def tween(self, show: Callable[[float], object], start: float = 0, seconds: float | None = None) -> None:
        """`show` is given a progress that always ends on 1. By default it runs to the end of the timeline."""
        self._tracks.append(_Track(start, self.seconds - start if seconds is None else seconds, show))

    def at(self, start: float, call: Callable[[], object]) -> None:
        self._tracks.append(_Track(start, 0, lambda _: call()))

    def cue(self, start: float, call: Callable[[], object], *, decorative: bool = False) -> None:
        """A sound or a flash: skipping ahead passes over it."""
        self._tracks.append(_Track(start, 0, lambda _: call(), skippable=True, decorative=decorative))

    def flourish(
        self, show: Callable[[float], object], start: float = 0, seconds: float | None = None
    ) -> None:
        """A tween that ends where it began, and that reduced motion leaves out."""
        self.tween(show, start, seconds)
        self._tracks[-1].skippable = self._tracks[-1].decorative = True

    def effect(
        self, make: Callable[[], Effect], start: float, seconds: float, *, decorative: bool = True
    ) -> None:
        """An effect is made when its time comes, and removed when it is over."""
        made: list[Effect] = []

        def show(progress: float) -> None:
            if not made:
                made.append(make())
            made[0].show(progress)
            if progress >= 1:
                made[0].remove()

        self._tracks.append(_Track(start, seconds, show, skippable=True, decorative=decorative))

    def advance(self, seconds: float, *, reduced_motion: bool = False) -> None:
        self.elapsed = now = self.elapsed + seconds
        if self._tracks:
            self._waiting = sorted([*reversed(self._waiting), *self._tracks], key=_START)[::-1]
            self._tracks = []
        waiting, running = self._waiting, self._running
        while waiting and waiting[-1].start <= now:
            track = waiting.pop()
            if not (reduced_motion and track.decorative):
                running.append(track)
        self._running = [track for track in running if now - track.start < track.seconds]
        for track in running:
            passed = now - track.start
            track.show(passed / track.seconds if passed < track.seconds else 1)

    def reach_end(self, *, reduced_motion: bool = False) -> None:
        """Moves to `seconds` exactly, so that whatever ends there has ended despite rounding."""
        self.advance(max(self.seconds - self.elapsed, 0) + 1e-9, reduced_motion=reduced_motion)

    def finish(self) -> None:
        unstarted = [track for track in (*reversed(self._waiting), *self._tracks) if not track.skippable]
        tracks = sorted([*self._running, *unstarted], key=lambda track: track.start + track.seconds)
        self._tracks, self._waiting, self._running = [], [], []
        for track in tracks:
            track.show(1)
