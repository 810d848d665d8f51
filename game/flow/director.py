"""Plays a turn's beats, and alone decides about pause, speed, reduced motion, skipping and the input lock."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.content.motion import Phases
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


class Phase(Enum):
    ANTICIPATION = auto()
    IMPACT = auto()
    CONFIRMATION = auto()
    SETTLED = auto()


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
class _Performance:
    steps: Iterator[tuple[Phase, Timeline]]
    phase: Phase = Phase.ANTICIPATION
    timeline: Timeline | None = None


class Director(Node):
    def __init__(self, kit: Kit, policy: Policy) -> None:
        super().__init__(kit)
        self.policy = policy
        self.paused = False
        """Under an overlay: nothing moves, and no time passes."""
        self.away = False
        """The window has lost the focus: animations run out, but no time passes."""
        self.time = 0.0
        """The clock of a timed game. Animation speed has no part in it."""
        self.time_passed: Signal[float] = Signal()
        self.beat_began: Signal[str] = Signal()
        self.settled: Signal[[]] = Signal()
        self._performances: list[_Performance] = []
        self._lingering: list[Timeline] = []
        self.every_frame(self._update)

    @property
    def phase(self) -> Phase:
        return self._performances[-1].phase if self._performances else Phase.SETTLED

    @property
    def busy(self) -> bool:
        return bool(self._performances)

    @property
    def is_still(self) -> bool:
        """Not even a particle is left."""
        return not (self._performances or self._lingering)

    def admit(self, policy: Policy | None = None) -> bool:
        """Ask before making a move. Undo passes FINISH, whatever the game's own policy is."""
        policy = policy or self.policy
        if self.paused:
            return False
        if policy is Policy.FINISH:
            self.finish()
        return policy is not Policy.LOCK or not self.busy

    def play(self, beats: Iterable[Beat]) -> None:
        """A beat is asked for when the one before is over, so a generator sees the scene as it then is."""
        performance = _Performance(self._steps(beats))
        self._performances.append(performance)
        self._perform(performance, 0)

    def linger(self, timeline: Timeline) -> None:
        """Plays something that holds nothing up."""
        self._lingering.append(timeline)

    def finish(self) -> None:
        """Skips to the end. The scene is then just as if everything had played."""
        self._finish_lingering()
        for performance in self._performances[:]:
            if performance.timeline:
                performance.timeline.finish()
            for _, timeline in performance.steps:
                timeline.finish()
            self._finish_lingering()
            self._end(performance)

    def _steps(self, beats: Iterable[Beat]) -> Iterator[tuple[Phase, Timeline]]:
        for beat in beats:
            self.beat_began.emit(beat.name)
            yield Phase.ANTICIPATION, beat.anticipation
            yield Phase.IMPACT, beat.impact
            yield Phase.CONFIRMATION, beat.confirmation

    def _update(self, seconds: float) -> None:
        if self.paused:
            return
        if not self.away:
            self.time += seconds
            self.time_passed.emit(seconds)
        if self.busy:
            self.kit.clock.stir()
        seconds *= self.kit.preferences.animation_speed
        for timeline in self._lingering[:]:
            timeline.advance(seconds, calm=self.kit.calm)
        self._lingering = [timeline for timeline in self._lingering if not timeline.is_spent]
        for performance in self._performances[:]:
            self._perform(performance, seconds)

    def _perform(self, performance: _Performance, seconds: float) -> None:
        """Time left over from one phase goes to the next, so that a low frame rate does not slow a turn."""
        while performance in self._performances:
            if timeline := performance.timeline:
                left = timeline.seconds - timeline.elapsed
                if seconds < left:
                    timeline.advance(seconds, calm=self.kit.calm)
                    return
                seconds -= left
                timeline.reach_end(calm=self.kit.calm)
                self.linger(timeline)
            if step := next(performance.steps, None):
                performance.phase, performance.timeline = step
            else:
                self._end(performance)

    def _finish_lingering(self) -> None:
        while self._lingering:
            self._lingering.pop(0).finish()

    def _end(self, performance: _Performance) -> None:
        self._performances.remove(performance)
        if not self._performances:
            self.settled.emit()
