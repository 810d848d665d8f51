"""The customer, who reacts to each match and changes no score."""

import math
from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from game.content.scoops.tuning import Moods
from game.flow.director import Director
from game.rules.scoops import Cleared
from game.scene.board import Layer
from game.scene.easing import arch
from game.scene.kit import Phrase
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.particles import emit_particles
from game.scene.sprite import Sprite
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.scene.widgets.gauges import pop_in
from game.scene.widgets.plate import Plate


class Mood(StrEnum):
    IDLE = auto()
    HAPPY = auto()
    DELIGHTED = auto()
    ECSTATIC = auto()


class _Act(NamedTuple):
    poses: tuple[str, ...]
    hops: int = 0
    height: float = 0
    """Of a hop, as a share of her own."""
    seconds: float = 1
    """Of a hop."""


_ACTS = {
    Mood.IDLE: _Act(("customer_idle", "customer_tap")),
    Mood.HAPPY: _Act(("customer_happy",), 1, 0.07, 0.3),
    Mood.DELIGHTED: _Act(("customer_delighted", "customer_clap"), 3, 0.015, 0.4),
    Mood.ECSTATIC: _Act(("customer_ecstatic",), 2, 0.15, 0.48),
}
_POSE_SECONDS = 0.2
_TAP_SECONDS = 0.3
_BUBBLE_SECONDS = 0.18
_CONFETTI_UNIT = 0.3
_HANDS = ((-0.7, -0.9), (-0.7, 0.9))


def mood_for(wave: Cleared, moods: Moods) -> Mood:
    is_combination = bool(wave.blasts) and len(wave.blasts[0].gifts) > 1
    if is_combination or wave.multiplier >= moods.ecstatic_multiplier:
        return Mood.ECSTATIC
    return Mood.DELIGHTED if wave.blasts or len(wave.path) >= moods.delighted_chain else Mood.HAPPY


class Customer(Node):
    """Fills the height of its parent's box. She runs on the director's clock, so a pause stops her."""

    def __init__(self, nodes: NamedNodes, director: Director, moods: Moods) -> None:
        super().__init__(director.kit)
        self.mood = Mood.IDLE
        self.pose = _ACTS[Mood.IDLE].poses[0]
        self.is_quiet = False
        """The cat is talking."""
        self._director = director
        self._moods = moods
        self._bubble, self._speech = nodes.find("bubble", Plate), nodes.label("speech")
        self._bubble.shown = False
        self._since = 0.0
        self._bounce = (0.0, 0.0)
        self._said: Counter[Mood] = Counter()
        self._sky = Layer(self)
        self._body = self.add(Node(self.kit))
        self._sprite = self._body.add(Sprite(self.kit, self.pose))
        self.listen(director.time_passed, self._update)

    def fit(self) -> None:
        self.fill_parent()
        side = self.box.height
        self._sprite.box = Box(0, 0, side, side)
        self._sprite.prefetch(pose for act in _ACTS.values() for pose in act.poses)
        self._sky.path.set_scale(max(_CONFETTI_UNIT * side, 1))

    def speak(self, phrase: Phrase) -> None:
        if not self.is_quiet:
            self._speech.set_text(phrase)
            pop_in(self._bubble, _BUBBLE_SECONDS)

    def react(self, mood: Mood) -> None:
        self.mood, self._since = mood, 0
        self._speak_next_line(mood)
        if mood is Mood.ECSTATIC:
            confetti = Timeline()
            for hand in _HANDS:
                emit_particles(confetti, self._sky, hand, self.kit.pieces.sprays["scoops_confetti"], 0.1)
            self._director.play_background(confetti)
        self._update(0)

    def _speak_next_line(self, mood: Mood) -> None:
        if lines := [key for key in self.kit.strings.keys("scoops") if key.startswith(f"scoops.{mood}_")]:
            self.speak(self.kit.phrase(lines[self._said[mood] % len(lines)]))
            self._said[mood] += 1

    def _update(self, seconds: float) -> None:
        self._since += seconds
        if self.mood is not Mood.IDLE and self._since >= self._moods.reacts_for:
            self.mood, self._bubble.shown = Mood.IDLE, False
        act, reduced_motion = _ACTS[self.mood], self.kit.reduced_motion
        age = self._since * self.kit.preferences.animation_speed
        if self.mood is Mood.IDLE:
            waited = self._since - self._moods.taps_after
            frame = 1 + int(waited / _TAP_SECONDS) if waited >= 0 else 0
            if frame and not (reduced_motion or self._bubble.shown or self.is_quiet):
                self._speak_next_line(Mood.IDLE)
        else:
            frame = int(self._since / _POSE_SECONDS)
        pose = act.poses[0 if reduced_motion else frame % len(act.poses)]
        if pose != self.pose:
            self.pose = self._sprite.model = pose
            self._sprite.fit()

        hop = (
            0 if reduced_motion or age >= act.hops * act.seconds else act.height * arch(age / act.seconds % 1)
        )
        stretch = 0 if reduced_motion else 0.008 * math.sin(2.2 * self._director.time) + 0.3 * hop
        lift = (hop + stretch / 2) * self.box.height
        if self._bounce != (lift, stretch):
            self._bounce = lift, stretch
            self._body.path.set_pos_hpr_scale((0, 0, lift), (0, 0, 0), (1 - stretch, 1, 1 + stretch))
