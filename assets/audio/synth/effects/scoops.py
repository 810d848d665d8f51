"""The ice-cream cart: chains, and gifts that grow from a bomb to a full clear."""

import numpy as np

from ..dsp import RATE, Signal, contour, mix, pan, timeline
from ..instruments import flute, soft_zither, zither
from ..notation import hertz, note
from ..percussion import bell, drum, gong
from ..studio import reverb
from .parts import blast, bubble, crackle, run, splatter, thump, whoosh


def chain() -> Signal:
    """A fingertip on a string, damped at once so that a fast drag does not smear."""
    string = soft_zither(note("G4", 0.1))
    damped = string * np.exp(-timeline(len(string) / RATE) / 0.11)
    return reverb(mix((0, damped), (0, 0.3 * bubble("G4", 0.03, scoop=0.2))), 0.14, 0.45)


def unchain() -> Signal:
    return reverb(bubble("G4", 0.026, scoop=-0.45), 0.1, 0.3)


def serve() -> Signal:
    """A squelch, and scoops that plop out one after another."""
    plops = [
        (0.04 * (index + 1), pan(0.6 * 0.8**index * bubble(name, 0.032, scoop=0.5), 0.45 * (-1) ** index))
        for index, name in enumerate(("D5", "G5", "B5", "D6"))
    ]
    pop = mix(
        (0, bubble("G4", 0.06, scoop=0.6)),
        (0, 0.45 * thump(420, hertz("G3"), 0.035)),
        (0, 0.1 * whoosh(0.12, 2400, 700, "squelch", crest=0.15)),
        *plops,
    )
    return reverb(pop, 0.17, 0.55)


def gift() -> Signal:
    """The vendor's handbell."""
    ring = mix(
        (0, 0.5 * bubble("D5", 0.05)),
        (0, 0.6 * run(bell, "D6 B5 D6 G6", 0.055)),
        (0.1, 0.04 * crackle(0.4, 14, "sprinkles", 3500, 7000)),
    )
    return reverb(ring, 0.28, 0.9)


def sweep() -> Signal:
    across = contour(timeline(0.42), (0, -0.7), (0.42, 0.7))
    swept = mix(
        (0, 0.6 * bubble("D4", 0.04)),
        (0, pan(0.17 * whoosh(0.42, 700, 3000, "sweep", crest=0.25), across)),
        (0.01, 0.4 * run(zither, "G4 A4 B4 D5 E5 G5 A5 B5 D6", 0.026)),
    )
    return reverb(swept, 0.22, 0.7)


def bomb() -> Signal:
    boom = mix((0, blast("D3", 0.06, "bomb")), (0.09, 0.22 * splatter("G5 D5 A5", 0.06)))
    return reverb(boom, 0.22, 0.7)


def tnt() -> Signal:
    """Three sticks, each deeper than the last."""
    boom = mix(
        (0, pan(0.8 * blast("D3", 0.05, "first").mean(axis=1), -0.5)),
        (0.08, pan(0.9 * blast("B2", 0.06, "second").mean(axis=1), 0.5)),
        (0.17, blast("G2", 0.14, "third")),
        (0.25, 0.25 * crackle(0.7, 26, "chips", 700, 3600)),
        (0.3, 0.2 * splatter("B5 D5 A5 E5 G5", 0.07)),
    )
    return reverb(boom, 0.32, 1.1)


def full_clear() -> Signal:
    """The deepest blast, the gong, and the whole scale raining back down."""
    everything = mix(
        (0, 0.9 * blast("D2", 0.22, "everything")),
        (0, 0.9 * gong(note("G2", 1))),
        (0.04, 0.3 * run(zither, "G3 B3 D4 G4 A4 B4 D5 E5 G5 A5 B5 D6", 0.03)),
        (0.2, 0.7 * blast("G2", 0.12, "echo")),
        (0.42, 0.75 * blast("G2", 0.18, "finale")),
        (0.42, 0.5 * flute(note("(A5)G5~", 0.9))),
        (0.42, 0.35 * run(zither, "G4 B4 D5 G5", 0.02, length=0.7)),
        (0.5, 0.16 * crackle(1.5, 80, "rainbow", 1800, 5800)),
        (0.62, 0.28 * run(bell, "G6 E6 D6 B5 A5 G5 D6 G6", 0.1)),
    )
    return reverb(np.tanh(1.2 * everything), 0.42, 1.7)


def streak() -> Signal:
    """Two quick notes an octave apart, so that every step stays in the scale."""
    flourish = mix((0, 0.7 * zither(note("G4", 0.05))), (0.07, 0.8 * bell(note("G5", 0.1))))
    return reverb(flourish, 0.22, 0.7)


def bar_full() -> Signal:
    """A glass that fills to the brim, and rings."""
    filling = [
        (0.04 * index, (0.35 + 0.05 * index) * bubble(name, 0.03))
        for index, name in enumerate(("G4", "A4", "B4", "D5", "E5", "G5"))
    ]
    brim = mix(*filling, (0.25, 0.5 * run(bell, "G5 D6 G6", 0.012)), (0.25, 0.3 * drum(note("G3", 0.1))))
    return reverb(brim, 0.3, 1.0)


RECIPES = (chain, unchain, serve, gift, sweep, bomb, tnt, full_clear, streak, bar_full)
