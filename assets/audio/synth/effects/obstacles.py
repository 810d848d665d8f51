"""The campaign's obstacles. Many can be hit in one pass, so each is short and has a material of its own."""

import numpy as np

from ..dsp import Signal, air, contour, dice, lowpass, mix, modes, noise, pan, strike, timeline, tone, wander
from ..instruments import moon_lute
from ..notation import hertz, note
from ..percussion import bell, coins, woodblock
from ..studio import reverb
from .parts import bubble, burst, crackle, run, splatter, thump, whoosh

# Frequency ratio, level and decay in seconds.
_BAMBOO = ((1, 1, 0.045), (2, 0.15, 0.02), (3, 0.35, 0.022), (5.1, 0.12, 0.009))
_SHELL = ((1, 1, 0.03), (1.47, 0.7, 0.02), (2.3, 0.6, 0.014), (3.6, 0.4, 0.008))
_TIN = ((1, 1, 0.035), (1.51, 0.8, 0.03), (2.27, 0.7, 0.03), (3.13, 0.5, 0.02), (4.4, 0.3, 0.012))
_CHIME = ((1, 1, 0.17), (1.005, 0.35, 0.2), (2, 0.2, 0.1), (3, 0.04, 0.05))
_BICYCLE_BELL = ((1, 1, 0.13), (1.012, 0.6, 0.13), (2.4, 0.2, 0.05))


def _knock(pitch: str, body: tuple[tuple[float, float, float], ...]) -> Signal:
    longest = max(decay for _, _, decay in body)
    return modes(timeline(5 * longest), hertz(pitch), body, attack=0.001)


def _rustle(seconds: float, low: float, high: float, seed: str) -> Signal:
    """Leaves: noise that comes in uneven grains."""
    t = timeline(seconds)
    grains = (0.55 + 0.45 * wander(t, 90, f"{seed} grains")) ** 3
    leaves = lowpass(noise(t, low, high, seed), 1.2 * high, order=4)
    return leaves * grains * contour(t, (0, 0), (0.004, 0.6), (0.2 * seconds, 1), (seconds, 0))


def lamp() -> Signal:
    """A latch, and a shutter that swings against its stop."""
    shutter = mix(
        (0, 0.7 * woodblock(note("A5", 0.1))),
        (0, 0.14 * burst(1500, 4000, 0.004, "latch")),
        (0.005, 0.04 * whoosh(0.07, 900, 1800, "shutter", crest=0.6)),
        (0.06, woodblock(note("E6", 0.1))),
        (0.06, 0.3 * bubble("E5", 0.025, scoop=0.1)),
    )
    return reverb(shutter, 0.12, 0.4)


def lamp_lit() -> Signal:
    """The wick catches, and a chord glows."""
    t = timeline(0.7)
    glow = tone(np.full_like(t, hertz("G4")), (1, 0.25)) * strike(t, 0.18, attack=0.06)
    lit = mix(
        (0, pan(0.5 * _knock("D5", _CHIME), -0.25)),
        (0, 0.04 * whoosh(0.16, 400, 1000, "wick")),
        (0, 0.4 * glow),
        (0.05, pan(0.5 * _knock("B5", _CHIME), 0.25)),
    )
    return reverb(lit, 0.24, 0.7)


def steamer() -> Signal:
    """A knock on hollow bamboo, and a puff."""
    knock = mix(
        (0, _knock("E4", _BAMBOO)),
        (0, 0.15 * burst(600, 2400, 0.005, "steamer")),
        (0.04, 0.09 * whoosh(0.2, 1700, 1100, "puff", crest=0.2)),
    )
    return reverb(knock, 0.14, 0.45)


def steamer_open() -> Signal:
    """The lid bounces to rest while the steam escapes."""
    bounces = ((0, "E4", 1), (0.085, "A4", 0.7), (0.15, "G4", 0.55), (0.2, "B4", 0.45), (0.24, "D5", 0.3))
    clatter = [
        (start, pan(level * _knock(name, _BAMBOO), 0.1 * index * (-1) ** index))
        for index, (start, name, level) in enumerate(bounces)
    ]
    t = timeline(0.65)
    hiss = lowpass(air(contour(t, (0, 2600), (0.5, 3800)), 1800, "steam"), 5200, order=4)
    opened = mix(
        *clatter,
        (0, 0.15 * burst(600, 2400, 0.005, "lid")),
        (0.04, 0.13 * hiss * contour(t, (0, 0), (0.14, 1), (0.65, 0))),
    )
    return reverb(opened, 0.18, 0.55)


def wrap() -> Signal:
    """A string snaps and goes slack, and the leaf unfolds."""
    t = timeline(0.2)
    slack = contour(t, (0.02, hertz("A4")), (0.12, hertz("E4")))
    untied = mix(
        (0, 0.4 * burst(1200, 4000, 0.004, "snap")),
        (0, 0.5 * tone(slack, (1, 0.7, 0.5, 0.35, 0.2, 0.1)) * strike(t, 0.04, attack=0.001)),
        (0.05, pan(0.3 * _rustle(0.24, 900, 3400, "leaf left"), -0.4)),
        (0.13, pan(0.24 * _rustle(0.26, 1200, 3800, "leaf right"), 0.4)),
    )
    return reverb(untied, 0.13, 0.45)


def hyacinth() -> Signal:
    """A root pulled out of the water, a splash and drips."""
    pulled = mix(
        (0, bubble("A4", 0.035, scoop=0.7)),
        (0, 0.45 * moon_lute(note("A3", 0.02))),
        (0.045, 0.34 * lowpass(burst(700, 3600, 0.06, "splash"), 4800, order=4)),
        (0.11, 0.3 * splatter("E6 A5 D6 B5", 0.05)),
    )
    return reverb(pulled, 0.16, 0.5)


def hyacinth_grow() -> Signal:
    """Mud bubbles over a stem that creaks upwards. It is in E minor, like `lose`."""
    t = timeline(0.65)
    pitch = contour(t, (0.1, hertz("E2")), (0.5, hertz("B2")))
    stem = tone(pitch, (0.6, 1, 0.8, 0.6, 0.4, 0.25, 0.15)) * (0.75 + 0.25 * np.sin(2 * np.pi * 11 * t))
    mud = ((0, "E3"), (0.09, "B3"), (0.16, "G3"), (0.26, "E4"), (0.32, "B3"), (0.43, "E4"))
    bubbles = [
        (start, pan(0.7 * bubble(name, 0.04, scoop=0.5), 0.3 * (-1) ** index))
        for index, (start, name) in enumerate(mud)
    ]
    sprout = mix(*bubbles, (0, 0.17 * stem * contour(t, (0, 0), (0.3, 1), (0.45, 0.9), (0.65, 0))))
    return reverb(sprout, 0.2, 0.6)


def envelope() -> Signal:
    """A branch is shaken, and lucky money tinkles."""
    shaken = mix(
        (0, pan(0.3 * _rustle(0.2, 1400, 4200, "branch"), -0.3)),
        (0.06, pan(0.2 * _rustle(0.22, 1800, 4400, "twigs"), 0.3)),
        (0.06, 0.3 * coins(note("E6", 0.1))),
        (0.06, 0.7 * run(bell, "E6 A6 B6", 0.055) * strike(timeline(1.51), 0.3)[:, None]),
    )
    return reverb(shaken, 0.18, 0.55)


def coconut() -> Signal:
    """The shell cracks and splits, and its water swings from side to side."""
    t = timeline(0.42)
    swing = np.sin(2 * np.pi * 6 * t)
    slosh = air(750 + 280 * swing, 300, "slosh") * (0.65 + 0.35 * swing) * strike(t, 0.2, attack=0.04)
    crack = mix(
        (0, 0.6 * burst(900, 4200, 0.009, "crack")),
        (0, 0.6 * _knock("B4", _SHELL)),
        (0, 0.6 * thump(420, hertz("D3"), 0.03)),
        (0.01, 0.4 * crackle(0.06, 6, "husk", 1000, 3800)),
        (0.04, 0.4 * _knock("E5", _SHELL)),
    )
    split = mix(
        (0, lowpass(np.tanh(1.6 * crack), 6000)),
        (0.09, pan(0.22 * slosh, 0.4 * swing)),
        (0.15, 0.25 * splatter("D4 G4 E4", 0.08)),
    )
    return reverb(split, 0.16, 0.5)


def tiffin() -> Signal:
    """Stacked tins are set down, and a bicycle bell rings twice."""
    random = dice("tiffin")
    rattle = [
        (0.038 * index, pan(0.3 * 0.82**index * _knock(name, _TIN), random.uniform(-0.4, 0.4)))
        for index, name in enumerate(("D5", "A5", "E5", "B5", "G5"))
    ]
    rings = [
        (start + 0.028 * tap, level * _knock("G6", _BICYCLE_BELL))
        for start, level in ((0.2, 0.13), (0.37, 0.16))
        for tap in range(3)
    ]
    delivered = mix((0, 0.3 * thump(330, hertz("G3"), 0.03)), *rattle, *rings)
    return reverb(delivered, 0.18, 0.55)


def current() -> Signal:
    """Water turns once. It is heard every turn, so it has no impact, no tune and no treble."""
    t = timeline(0.5)
    centre = contour(t, (0, 380), (0.2, 720), (0.5, 430)) * (1 + 0.12 * wander(t, 28, "ripples"))
    water = air(centre, 240, "current") + 0.3 * air(1.9 * centre, 380, "eddy")
    water *= contour(t, (0, 0), (0.004, 0.45), (0.18, 1), (0.5, 0))
    swirl = mix(
        (0, pan(0.3 * water, contour(t, (0, -0.35), (0.5, 0.35)))),
        (0.1, 0.2 * splatter("A4 D5 G4 B4", 0.07)),
    )
    return reverb(lowpass(swirl, 1800), 0.15, 0.3)


RECIPES = (
    lamp,
    lamp_lit,
    steamer,
    steamer_open,
    wrap,
    hyacinth,
    hyacinth_grow,
    envelope,
    coconut,
    tiffin,
    current,
)
