"""Pairs of specials, in a stage with `grand_combos`. Each is bigger than any one special."""

import numpy as np

from ..dsp import Signal, air, contour, frames, lowpass, mix, pan, strike, timeline, tone
from ..instruments import zither
from ..notation import hertz, note
from ..percussion import bell, drum
from ..studio import reverb
from .parts import blast, bubble, burst, crackle, run, thump, whoosh, wings

_LONGEST = 1.5  # Seconds. The next pass of a cascade should not be masked.


def _finish(sound: Signal, drive: float, echo: float) -> Signal:
    """Saturation makes it louder for the same peak."""
    return reverb(lowpass(np.tanh(drive * sound), 6500), echo, 1.0)[: frames(_LONGEST)]


def _whistle(seconds: float, start: str, end: str, seed: str) -> Signal:
    t = timeline(seconds)
    pitch = contour(t, (0, hertz(start)), (seconds, hertz(end)))
    breathy = tone(pitch, (1, 0.12)) + 0.2 * air(pitch, 250, seed)
    return breathy * contour(t, (0, 0), (0.03, 1), (0.7 * seconds, 0.8), (seconds, 0))


def _cork(pitch: str, top: str, side: float) -> Signal:
    """A popper whose streamer flies from one side to the other."""
    t = timeline(0.7)
    streamer = tone(contour(t, (0, 520), (0.26, hertz(top))), (1, 0.15)) * strike(t, 0.3, attack=0.02)
    flight = 0.3 * streamer + 0.16 * whoosh(0.7, 800, 2600, f"streamer {top}", crest=0.2)
    return mix(
        (0, pan(thump(760, hertz(pitch), 0.06), 0.4 * side)),
        (0, pan(0.45 * burst(600, 3200, 0.016, f"cork {top}"), 0.4 * side)),
        (0.01, pan(flight, contour(t, (0, 0.8 * side), (0.45, -0.8 * side)))),
    )


def grand_cross() -> Signal:
    """Two corks, and streamers a fourth apart that cross in the middle."""
    cross = mix(
        (0, _cork("G3", "D6", -1)),
        (0.11, _cork("D3", "G6", 1)),
        (0.26, 0.25 * run(zither, "G4 D5 G5", 0.02)),
        (0.2, 0.16 * crackle(0.8, 44, "cross confetti", 2000, 5200)),
    )
    return _finish(cross, drive=1.8, echo=0.25)


def grand_barrage() -> Signal:
    """Six bangs, one for each row and column, with rockets between them."""
    bangs = [
        (0.11 * index, pan(0.8 * blast(name, 0.035, f"barrage {index}").mean(axis=1), 0.55 * (-1) ** index))
        for index, name in enumerate(("G3", "E3", "A3", "D3", "B2"))
    ]
    rockets = [
        (0.03 + 0.2 * index, pan(0.15 * _whistle(0.34, low, high, f"rocket {index}"), 0.6 * (index - 1)))
        for index, (low, high) in enumerate((("G5", "G6"), ("A5", "A6"), ("B5", "B6")))
    ]
    string = mix(
        *bangs,
        (0.57, 0.8 * blast("G2", 0.08, "barrage end")),
        *rockets,
        (0.04, 0.45 * crackle(1.05, 60, "barrage string", 700, 3800)),
    )
    return _finish(string, drive=1.7, echo=0.26)


def grand_blast() -> Signal:
    """One deep boom, which the lion dance's drum answers."""
    strokes = ((0.34, "G3", 1.1), (0.46, "G3", 1.1), (0.62, "D3", 1.4))
    boom = mix(
        (0, blast("E2", 0.16, "grand blast")),
        (0, 0.3 * burst(350, 1600, 0.16, "grand roar")),
        *((start, level * drum(note(name, 1))) for start, name, level in strokes),
        *((start, 0.25 * level * burst(400, 2200, 0.014, f"stick {start}")) for start, _, level in strokes),
        (0.1, 0.2 * crackle(0.9, 30, "debris", 600, 3000)),
    )
    return _finish(boom, drive=1.7, echo=0.32)


def grand_carry() -> Signal:
    """Wings sag under the load and climb, and the load whistles down. It lands with its own sound."""
    t = timeline(0.75)
    pitch = contour(t, (0, hertz("B3")), (0.12, hertz("G3")), (0.55, hertz("G4")))
    lift = wings(pitch, contour(t, (0, 15), (0.55, 36)), "laden wings")
    lift *= contour(t, (0, 0), (0.012, 0.8), (0.5, 1), (0.75, 0))
    carry = mix(
        (0, 0.6 * thump(480, hertz("D3"), 0.05)),
        (0, pan(0.6 * lift, contour(t, (0, -0.5), (0.7, 0.3)))),
        (0.55, 0.3 * bell(note("G6", 0.1))[: frames(0.3)] * strike(timeline(0.3), 0.2)),
        (0.57, pan(0.3 * _whistle(0.5, "G6", "D5", "falling load"), 0.3)),
    )
    return _finish(carry, drive=2.1, echo=0.2)


def grand_swarm() -> Signal:
    """Three pairs of wings leave in turn, in three directions, and end on a chord."""
    t = timeline(0.8)
    flights = []
    for index, (low, high, side) in enumerate((("G3", "G4", -0.8), ("D4", "D5", 0.8), ("B4", "B5", 0))):
        pitch = contour(t, (0, hertz(low)), (0.3, hertz(high)))
        whirr = wings(pitch, contour(t, (0, 22 + 5 * index), (0.4, 35 + 6 * index)), f"swarm {index}")
        whirr *= contour(t, (0, 0), (0.012, 0.8), (0.3, 1), (0.8, 0))
        flights += [
            (0.14 * index, pan((0.5 - 0.06 * index) * whirr, contour(t, (0, 0), (0.5, side)))),
            (0.14 * index, pan(0.6 * bubble(high, 0.04), side / 2)),
        ]
    return _finish(mix(*flights), drive=1.4, echo=0.24)


def grand_feast() -> Signal:
    """The zither sweeps up three octaves, dishes pop along the way, and bells crown it."""
    pops = [
        (0.06 + 0.085 * index, pan(0.3 * bubble(name, 0.03), 0.6 * (-1) ** index))
        for index, name in enumerate(("B3", "E4", "A4", "D5", "G5", "B5", "E6"))
    ]
    feast = mix(
        (0, 0.6 * drum(note("G2", 1))),
        (0, 0.5 * run(zither, "G3 A3 B3 D4 E4 G4 A4 B4 D5 E5 G5 A5 B5 D6 E6 G6", 0.042)),
        (0, 0.06 * whoosh(0.8, 500, 3000, "feast", crest=0.8)),
        *pops,
        (0.68, 0.5 * run(bell, "G5 B5 D6 G6", 0.015)),
        (0.68, 0.5 * drum(note("G3", 1))),
        (0.68, 0.07 * crackle(0.55, 26, "feast sparkle", 3000, 6000)),
    )
    fade = contour(timeline(_LONGEST), (0.8, 1), (_LONGEST, 0.15))
    return _finish(feast, drive=1.1, echo=0.28) * fade[:, None]


RECIPES = (grand_cross, grand_barrage, grand_blast, grand_carry, grand_swarm, grand_feast)
