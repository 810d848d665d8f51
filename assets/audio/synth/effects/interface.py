"""Buttons and pages."""

from ..dsp import Signal, contour, mix, pan, timeline
from ..notation import note
from ..percussion import woodblock
from ..studio import reverb
from .parts import bubble, whoosh


def hover() -> Signal:
    return bubble("A5", 0.014, scoop=0.12)


def press() -> Signal:
    click = mix(
        (0, 0.7 * woodblock(note("G5", 0.1))),
        (0, 0.7 * bubble("G4", 0.03, scoop=0.3)),
        (0.05, 0.6 * bubble("D5", 0.04, scoop=0.3)),
    )
    return reverb(click, 0.12, 0.4)


def page() -> Signal:
    seconds = 0.36
    across = contour(timeline(seconds), (0, 0.5), (seconds, -0.5))
    return reverb(pan(whoosh(seconds, 480, 1400, "page"), across), 0.18, 0.5)


RECIPES = (hover, press, page)
