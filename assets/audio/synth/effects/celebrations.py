"""Rewards, and the ends of a stage."""

import numpy as np

from ..dsp import Signal, contour, dice, mix, noise, pan, phase, timeline, wander
from ..instruments import bass, flute, monochord, soft_zither, zither
from ..notation import hertz, note
from ..percussion import bell, drum, gong
from ..studio import reverb
from .parts import burst, crackle, run, thump

# The level, the width and the frequencies through "y-a-y" of each resonance of a child's mouth.
_FORMANTS = ((1.0, 130, (380, 900, 560)), (0.6, 190, (2600, 1750, 2450)), (0.2, 280, (3400, 3100, 3300)))


def _yay(pitch: float, seconds: float, seed: str) -> Signal:
    t = timeline(seconds)
    curve = pitch * contour(t, (0, 0.78), (0.14, 1), (0.6 * seconds, 1), (seconds, 0.84))
    curve *= 1 + 0.015 * wander(t, 14, seed)
    size = dice(seed).uniform(0.92, 1.08)
    mouth = [
        (
            level,
            width,
            size * contour(t, (0.02, first), (0.15, middle), (0.4 * seconds, middle), (seconds, last)),
        )
        for level, width, (first, middle, last) in _FORMANTS
    ]
    angle = phase(curve)
    voice = 0.015 * noise(t, 900, 3500, seed)
    for number in range(1, int(4800 / pitch)):
        for level, width, centre in mouth:
            voice += (
                level / (1 + ((number * curve - centre) / width) ** 2) * np.sin(number * angle) / number**0.5
            )
    return voice * contour(t, (0, 0), (0.05, 1), (0.55 * seconds, 0.8), (seconds, 0))


def cheer() -> Signal:
    """A small crowd shouts and claps over a peal of bells."""
    random = dice("crowd")
    crowd = []
    for index, name in enumerate(("G4", "D4", "B4", "G4", "A4", "E4", "D5", "B4", "D4", "G4")):
        voice = _yay(hertz(name), random.uniform(0.7, 1.0), f"voice {index}")
        crowd.append((random.uniform(0, 0.1), pan(0.2 * voice, random.uniform(-0.8, 0.8))))
    joy = mix(
        *crowd,
        (0, 0.45 * run(bell, "G5 B5 D6 E6 G6", 0.06)),
        (0.2, 0.16 * crackle(1.2, 46, "applause", 800, 2600)),
    )
    return reverb(joy, 0.42, 1.0)


def firework() -> Signal:
    """It begins with the burst, far overhead, and the glitter falls after."""
    shell = mix(
        (0, 0.55 * thump(220, hertz("G2"), 0.09)),
        (0, 0.4 * burst(250, 1800, 0.06, "shell")),
        (0.14, 0.2 * crackle(0.95, 70, "glitter", 1800, 5500)),
        (0.1, 0.08 * run(bell, "G6 E6 D6 B5", 0.11)),
    )
    return reverb(shell, 0.53, 1.4)


def win() -> Signal:
    """The first notes of the menu's tune, carried on upwards."""
    beat, arrival = 0.14, 0.98
    fanfare = mix(
        (0, 0.6 * drum(note("G2", 1))),
        (0, 0.35 * run(zither, "G3 B3 D4 G4 A4 B4", 0.04)),
        (0, 0.8 * flute(note("D5", 2 * beat))),
        (2 * beat, 0.8 * run(flute, "E5 G5 A5 B5 A5", beat, length=beat)),
        (2 * beat, 0.35 * run(zither, "E5 G5 A5 B5 D6", beat)),
        (4 * beat, 0.4 * run(drum, "D3 D3 D3", beat)),
        (arrival, 0.8 * flute(note("(A6)G6~", 0.9))),
        (arrival, 0.4 * run(zither, "G4 B4 D5 G5", 0.025, length=0.8)),
        (arrival, 0.6 * drum(note("G2", 1))),
        (arrival, 0.45 * gong(note("G3", 1))),
        (arrival + 0.2, 0.2 * run(bell, "B5 D6 E6 G6", 0.09)),
    )
    return reverb(fanfare, 0.38, 1.5)


def lose() -> Signal:
    """A sigh on the monochord: rueful, not scolding."""
    sigh = mix(
        (0, monochord(note("D5>B4", 0.42))),
        (0.42, monochord(note("A4>G4", 0.42))),
        (0.84, monochord(note("G4/E4~", 1.2))),
        (0.84, 0.35 * run(soft_zither, "E3 B3 G4", 0.07, length=0.6)),
        (0.84, 0.3 * bass(note("E2", 1.2))),
    )
    return reverb(sigh, 0.42, 1.5)


RECIPES = (cheer, firework, win, lose)
