"""The controls of a replay: pause, a step either way, and speed."""

from dataclasses import dataclass

from game.content.ui.controls import Action
from game.scene.layout_builder import NamedNodes, build
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.widgets.button import Button
from game.scene.widgets.focus import Focus
from game.scene.widgets.gauges import Meter
from game.scene.widgets.plate import Plate


@dataclass
class Playback:
    """It outlasts the bar, which is built again whenever the screen is."""

    is_paused: bool = False
    """The move that is being shown plays out, and no other follows."""
    speed_changes: int = 0
    button: str = "stop"
    """The one to give the focus to."""


class ReplayBar(Node):
    """A game's layout may have a group `replay_bar`, to put it somewhere else."""

    def __init__(self, game_nodes: NamedNodes, focus: Focus, playback: Playback, total: int) -> None:
        super().__init__(game_nodes["board"].kit)
        self.changed: Signal[[]] = Signal()
        """The pause or the speed."""
        self.stepped: Signal[int] = Signal()
        self.restarted: Signal[[]] = Signal()
        self._focus = focus
        self._playback = playback
        self._total = total
        self._done = 0
        self.nodes = nodes = build(self, "replay_bar")
        if place := game_nodes.get("replay_bar"):
            nodes.find("sheet", Plate).element = place.element
        self._meter = nodes.find("meter", Node).add(Meter(self.kit))
        self._play, self._stop = nodes.button("play", self._toggle), nodes.button("stop", self._toggle)
        self._back = nodes.button("back", lambda: self._step(-1))
        self._forward = nodes.button("step", lambda: self._step(1))
        self._speed = nodes.button("speed", self._change_speed)
        self._speed.set_text(lambda: f"×{self.speed:g}")
        self._speed.tip = self.kit.phrase("replays.speed")
        self._shortcuts = {Action.PREVIOUS: self._back, Action.UNDO: self._back, Action.SPECIAL: self._speed}
        self._shortcuts |= {Action.NEXT: self._forward, Action.REDO: self._forward}
        focus.give_to(nodes.find(playback.button, Button))

    @property
    def speed(self) -> float:
        speeds = self.kit.motion.replay_speeds
        return speeds[self._playback.speed_changes % len(speeds)]

    def show(self, done: int) -> None:
        """`done` moves have been played."""
        self._done, is_at_end = done, done >= self._total
        self.nodes.label("position").set_text(f"{done} / {self._total}")
        self._meter.show(done / max(self._total, 1))
        self._back.enabled, self._forward.enabled = done > 0, not is_at_end
        self._play.shown = self._playback.is_paused or is_at_end
        self._stop.shown = not self._play.shown
        if self._focus.current in (self._play, self._stop):
            self._focus.give_to(self._play if self._play.shown else self._stop)

    def command(self, action: Action) -> bool:
        """Returns whether the action is one of its shortcuts."""
        if button := self._shortcuts.get(action):
            button.activate()
        return button is not None

    def _toggle(self) -> None:
        if self._done >= self._total:
            self.restarted.emit()
        else:
            self._playback.is_paused = not self._playback.is_paused
            self.changed.emit()

    def _step(self, direction: int) -> None:
        self._playback.is_paused = True
        self._playback.button = "back" if self._focus.current is self._back else "stop"
        self.changed.emit()
        self.stepped.emit(direction)

    def _change_speed(self) -> None:
        self._playback.speed_changes += 1
        self._speed.arrange()
        self.changed.emit()
