"""The special tiles and the scooter."""

import numpy as np

from .. import percussion
from ..dsp import (
    Signal,
    air,
    contour,
    highpass,
    lowpass,
    mix,
    noise,
    pan,
    phase,
    strike,
    timeline,
    tone,
    wander,
)
from ..instruments import soft_zither, zither
from ..notation import hertz, note
from ..percussion import bell, drum, woodblock
from ..studio import reverb
from .parts import bubble, burst, crackle, run, thump, whoosh, wings


def made() -> Signal:
    born = mix(
        (0, 0.6 * bubble("G4", 0.06)),
        (0, 0.5 * run(zither, "D5 E5 G5 A5 D6", 0.032)),
        (0.16, 0.55 * bell(note("G6", 0.1))),
    )
    return reverb(born, 0.3, 0.9)


def charge() -> Signal:
    """A fuse, and a tone that shivers faster as it climbs an octave."""
    t = timeline(0.32)
    progress = t / t[-1]
    pitch = hertz("G4") * 2 ** (progress**1.4)
    shiver = 0.75 + 0.25 * np.sin(phase(16 + 26 * progress))
    wind_up = tone(pitch, (1, 0.3, 0.12)) * shiver + 0.2 * air(4 * pitch, 1300, "fuse")
    return wind_up * contour(t, (0, 0), (0.006, 0.25), (0.27, 1), (0.32, 0))


def popper() -> Signal:
    """A cork, streamers that whistle away to both sides, and confetti."""
    t = timeline(0.4)
    streamers = [
        (0.01, pan(0.14 * tone(contour(t, (0, 600), (0.16, hertz(top)))) * strike(t, 0.13, 0.02), side))
        for top, side in (("D6", -0.7), ("G6", 0.7))
    ]
    pop = mix(
        # Upside down, or its first wave would pile onto that of every sound that starts with it.
        (0, -0.8 * thump(700, hertz("G3"), 0.04)),
        (0, 0.4 * burst(600, 3200, 0.014, "cork")),
        (0.01, pan(0.16 * whoosh(0.4, 1000, 2600, "left", crest=0.15), -0.7)),
        (0.01, pan(0.16 * whoosh(0.4, 1100, 2800, "right", crest=0.15), 0.7)),
        *streamers,
        (0.08, 0.1 * crackle(0.45, 22, "confetti", 2000, 5500)),
    )
    return reverb(lowpass(np.tanh(1.8 * pop), 7000), 0.23, 0.7)


def firecracker() -> Signal:
    """One round bang, and the rest of the string going off after it."""
    bang = mix(
        (0, 0.8 * thump(300, hertz("G2"), 0.09)),
        (0, 0.6 * burst(220, 1300, 0.085, "bang")),
        (0, 0.3 * burst(900, 4200, 0.022, "crack")),
        (0.01, 0.16 * burst(70, 380, 0.2, "rumble")),
        (0.07, 0.5 * crackle(0.55, 20, "string", 600, 3400)),
    )
    return reverb(lowpass(np.tanh(1.3 * bang), 6500), 0.3, 0.9)


def dragon_fly() -> Signal:
    """Wings that whirr up and away."""
    t = timeline(0.55)
    pitch = contour(t, (0, hertz("D4")), (0.35, hertz("D5")))
    whirr = wings(pitch, contour(t, (0, 24), (0.4, 40)), "wings")
    whirr *= contour(t, (0, 0), (0.012, 0.8), (0.15, 1), (0.55, 0))
    flight = mix((0, pan(0.5 * whirr, contour(t, (0, -0.2), (0.5, 0.5)))), (0, 0.5 * bubble("A5", 0.03)))
    return reverb(flight, 0.18, 0.6)


def dragon_fly_hit() -> Signal:
    hit = mix(
        (0, 0.7 * thump(520, hertz("G3"), 0.04)),
        (0, 0.7 * woodblock(note("G5", 0.1))),
        (0.01, 0.5 * bubble("D5", 0.045)),
        (0.02, 0.25 * bell(note("D6", 0.1))),
        (0.03, 0.08 * crackle(0.2, 8, "crumbs")),
    )
    return reverb(hit, 0.18, 0.6)


def sticky_rice() -> Signal:
    """A gooey stretch, then grains that bubble up the scale under a sweep of the zither."""
    t = timeline(0.45)
    wobble = 1 + 0.07 * np.sin(2 * np.pi * 15 * t) * np.exp(-t / 0.2)
    goo = tone(contour(t, (0, hertz("G3")), (0.25, hertz("G4"))) * wobble, (1, 0.5, 0.25, 0.1))
    grains = [
        (0.09 + 0.06 * index, pan(0.35 * bubble(name, 0.028), 0.6 * (-1) ** index))
        for index, name in enumerate(("G4", "B4", "D5", "E5", "G5", "A5", "B5", "D6"))
    ]
    spell = mix(
        (0, 0.65 * goo * strike(t, 0.18, attack=0.02)),
        (0.03, 0.3 * run(soft_zither, "G4 A4 B4 D5 E5 G5 A5 B5 D6 E6", 0.05)),
        *grains,
        (0.56, 0.3 * bell(note("G6", 0.1))),
    )
    return reverb(spell, 0.33, 1.2)


def gong() -> Signal:
    blow = mix((0, percussion.gong(note("G2", 1))), (0, 0.3 * drum(note("G2", 1))))
    return reverb(blow, 0.38, 1.8)


def _horn(seconds: float) -> Signal:
    t = timeline(seconds)
    sag = 1 - 0.04 * np.exp(-t / 0.012)
    reed = (1, 0.6, 0.7, 0.35, 0.25, 0.12, 0.06)
    chord = tone(hertz("G4") * sag, reed) + tone(hertz("B4") * sag, reed)
    return 0.3 * chord * contour(t, (0, 0), (0.008, 1), (seconds - 0.03, 0.9), (seconds, 0))


def scooter() -> Signal:
    """Beep-beep, a blip of the throttle, and away to the right."""
    t = timeline(1.25)
    revs = contour(t, (0, 30), (0.16, 62), (0.27, 48), (0.8, 112), (1.25, 98))
    revs *= 1 + 0.03 * wander(t, 30, "misfire")
    exhaust = tone(revs, [1 / (number**0.6 * (1 + (number / 13) ** 4)) for number in range(1, 30)])
    puffs = noise(t, 400, 2000, "exhaust") * (0.5 + 0.5 * np.cos(phase(revs))) ** 3
    engine = (highpass(exhaust, 160) + 0.8 * puffs) * contour(t, (0, 0), (0.1, 0.9), (0.55, 1), (1.25, 0))
    street = mix(
        (0, _horn(0.1)),
        (0.14, _horn(0.16)),
        (0.24, pan(0.26 * engine, contour(t, (0.2, 0), (1.2, 0.8)))),
    )
    return reverb(street, 0.15, 0.6)


RECIPES = (made, charge, popper, firecracker, dragon_fly, dragon_fly_hit, sticky_rice, gong, scooter)
