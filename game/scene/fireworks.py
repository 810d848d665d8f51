"""A rocket that climbs and bursts."""

import colorsys
import random
from functools import partial

from game.scene.effects import Beam, Place, Shockwave
from game.scene.node import Node
from game.scene.particles import emit_particles
from game.scene.timeline import Timeline

_CLIMB_SECONDS = 0.28
_TRAIL = (1.0, 0.7, 0.3, 1.0)


def launch_firework(timeline: Timeline, parent: Node, ground: Place, sky: Place, start: float) -> None:
    """Places are in the units of `parent`, in which a burst is about four across."""
    colour = (*colorsys.hsv_to_rgb(random.random(), 0.62, 1), 1.0)
    sprays = [spray.model_copy(update={"tint": colour}) for spray in parent.kit.pieces.sprays["firework"]]
    bang = start + _CLIMB_SECONDS
    timeline.effect(partial(Beam, parent, ground, sky, _TRAIL, 0.22, 0.6), start, _CLIMB_SECONDS / 0.6)
    timeline.effect(partial(Shockwave, parent, sky, colour, 1.5), bang, 0.45)
    emit_particles(timeline, parent, sky, sprays, bang)
    timeline.cue(bang, partial(parent.kit.audio.play, "firework", random.randrange(4)))
