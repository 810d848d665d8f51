"""What happens when, over a stretch of time that something else moves along."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol


class Effect(Protocol):
    def show(self, progress: float) -> None: ...
    def remove(self) -> None: ...


@dataclass
class _Track:
    start: float
    seconds: float
    show: Callable[[float], object]
    skippable: bool = False
    """It leaves nothing behind, so skipping ahead need not start it."""
    decorative: bool = False
    started: bool = False


@dataclass
class Timeline:
    """It lasts `seconds`. Tracks that run on past that linger, and hold nothing up."""

    seconds: float = 0
    elapsed: float = field(default=0, init=False)
    _tracks: list[_Track] = field(default_factory=list, init=False)

    @property
    def is_spent(self) -> bool:
        return not self._tracks

    def tween(self, show: Callable[[float], object], start: float = 0, seconds: float | None = None) -> None:
        """`show` is given a progress that always ends on 1. By default it runs to the end of the timeline."""
        self._tracks.append(_Track(start, self.seconds - start if seconds is None else seconds, show))

    def at(self, start: float, call: Callable[[], object]) -> None:
        self._tracks.append(_Track(start, 0, lambda _: call()))

    def cue(self, start: float, call: Callable[[], object], *, decorative: bool = False) -> None:
        """A sound or a flash: skipping ahead passes over it."""
        self._tracks.append(_Track(start, 0, lambda _: call(), skippable=True, decorative=decorative))

    def sway(self, show: Callable[[float], object], start: float = 0, seconds: float | None = None) -> None:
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

    def advance(self, seconds: float, *, calm: bool = False) -> None:
        self.elapsed += seconds
        tracks, self._tracks = self._tracks, []
        for track in sorted(tracks, key=lambda track: track.start):
            if calm and track.decorative and not track.started:
                continue
            passed = self.elapsed - track.start
            if passed < track.seconds:
                self._tracks.append(track)
            if passed >= 0:
                track.started = True
                track.show(passed / track.seconds if passed < track.seconds else 1)

    def reach_end(self, *, calm: bool = False) -> None:
        """Moves to `seconds` exactly, so that whatever ends there has ended despite rounding."""
        self.advance(max(self.seconds - self.elapsed, 0) + 1e-9, calm=calm)

    def finish(self) -> None:
        tracks, self._tracks = self._tracks, []
        for track in sorted(tracks, key=lambda track: track.start + track.seconds):
            if track.started or not track.skippable:
                track.show(1)
