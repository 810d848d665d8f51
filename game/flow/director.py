"""Plays a turn's beats, and alone decides about pause, speed, reduced motion, skipping and the input lock."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.content.ui.motion import Phases
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.timeline import Timeline


class Policy(Enum):
    """What a move does while a beat is playing."""

    LOCK = auto()
    """It is refused."""
    OVERLAP = auto()
    """Its beats play beside the others."""
    FINISH = auto()
    """It finishes them at once."""


class Beat:
    """One thing that the player should notice, in three phases with a timeline each."""

    def __init__(
        self, name: str, anticipation: float = 0, impact: float = 0, confirmation: float = 0
    ) -> None:
        self.name = name
        self.anticipation = Timeline(anticipation)
        self.impact = Timeline(impact)
        self.confirmation = Timeline(confirmation)

    @classmethod
    def timed(cls, name: str, phases: Phases) -> "Beat":
        return cls(name, phases.anticipation, phases.impact, phases.confirmation)


@dataclass
class _Playback:
    steps: Iterator[Timeline]
    timeline: Timeline | None = None


class Director(Node):
    def __init__(self, kit: Kit, policy: Policy) -> None:
        super().__init__(kit)
        self.policy = policy
        self.paused = False
        """Under an overlay: nothing moves, and no time passes."""
        self.away = False
        """The window has lost the focus: animations run out, but no time passes."""
        self.speed = 1.0
        """A replay's. It hurries both the animations and the clock."""
        self.time = 0.0
        """The clock of a timed game. Animation speed has no part in it."""
        self.time_passed: Signal[float] = Signal()
        self.beat_name = ""
        """Of the beat that began last."""
        self.beat_began: Signal[str] = Signal()
        self.settled: Signal[[]] = Signal()
        self._playbacks: list[_Playback] = []
        self._background: list[Timeline] = []
        self.every_frame(self._update)

    @property
    def busy(self) -> bool:
        return bool(self._playbacks)

    @property
    def is_idle(self) -> bool:
        """Nothing is playing, not even in the background."""
        return not (self._playbacks or self._background)

    def accepts_move(self, policy: Policy | None = None) -> bool:
        """Ask before a move. Under FINISH, which undo always passes, this skips what is playing."""
        policy = policy or self.policy
        if self.paused:
            return False
        if policy is Policy.FINISH:
            self.finish()
        return policy is not Policy.LOCK or not self.busy

    def play(self, beats: Iterable[Beat]) -> None:
        """A beat is asked for when the one before is over, so a generator sees the scene as it then is."""
        playback = _Playback(self._steps(beats))
        self._playbacks.append(playback)
        self._advance(playback, 0)

    def play_background(self, timeline: Timeline) -> None:
        """Plays a timeline that blocks neither input nor the next beat."""
        self._background.append(timeline)

    def finish(self) -> None:
        """Skips to the end. The scene is then just as if everything had played."""
        self._finish_background()
        for playback in self._playbacks[:]:
            if playback.timeline:
                playback.timeline.finish()
            for timeline in playback.steps:
                timeline.finish()
            self._finish_background()
            self._end(playback)

    def _steps(self, beats: Iterable[Beat]) -> Iterator[Timeline]:
        for beat in beats:
            self.beat_name = beat.name
            self.beat_began.emit(beat.name)
            yield beat.anticipation
            yield beat.impact
            yield beat.confirmation

    def _update(self, seconds: float) -> None:
        if self.paused:
            return
        seconds *= self.speed
        if not self.away:
            self.time += seconds
            self.time_passed.emit(seconds)
        if self.busy:
            self.kit.clock.wake()
        seconds *= self.kit.preferences.animation_speed
        for timeline in self._background[:]:
            timeline.advance(seconds, reduced_motion=self.kit.reduced_motion)
        self._background = [timeline for timeline in self._background if not timeline.is_finished]
        for playback in self._playbacks[:]:
            self._advance(playback, seconds)

    def _advance(self, playback: _Playback, seconds: float) -> None:
        """Time left over from one phase goes to the next, so that a low frame rate does not slow a turn."""
        while playback in self._playbacks:
            if timeline := playback.timeline:
                left = timeline.seconds - timeline.elapsed
                if seconds < left:
                    timeline.advance(seconds, reduced_motion=self.kit.reduced_motion)
                    return
                seconds -= left
                timeline.reach_end(reduced_motion=self.kit.reduced_motion)
                self.play_background(timeline)
            if step := next(playback.steps, None):
                playback.timeline = step
            else:
                self._end(playback)

    def _finish_background(self) -> None:
        while self._background:
            self._background.pop(0).finish()

    def _end(self, playback: _Playback) -> None:
        self._playbacks.remove(playback)
        if not self._playbacks:
            self.settled.emit()
