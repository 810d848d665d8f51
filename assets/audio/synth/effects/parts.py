"""The small noises that effects are layered from."""

import numpy as np

from ..dsp import Signal, air, contour, dice, lowpass, mix, noise, pan, phase, strike, timeline, tone
from ..instruments import Instrument
from ..notation import hertz, note


def bubble(pitch: str, decay: float, scoop: float = 0.45) -> Signal:
    """A bubble in broth: it starts flat by the share `scoop` and springs up to its note."""
    t = timeline(6 * decay)
    curve = hertz(pitch) * (1 - scoop * np.exp(-t / 0.012))
    body = tone(curve) * strike(t, decay, attack=0.003)
    return body + tone(curve, (0, 0.35, 0.12, 0.04)) * strike(t, decay / 2, attack=0.003)


def thump(start: float, end: float, decay: float) -> Signal:
    """A falling low tone: the weight of an impact. Overtones let small speakers show it."""
    t = timeline(6 * decay)
    curve = end + (start - end) * np.exp(-t / (0.35 * decay))
    return tone(curve, (1, 0.35, 0.15)) * strike(t, decay)


def burst(low: float, high: float, decay: float, seed: str) -> Signal:
    t = timeline(7 * decay)
    return noise(t, low, high, seed) * strike(t, decay, attack=0.0015)


def whoosh(seconds: float, start: float, end: float, seed: str, crest: float = 0.3) -> Signal:
    """Air that sweeps between two frequencies, loudest at the share `crest` of its length."""
    t = timeline(seconds)
    centre = contour(t, (0, start), (seconds, end))
    rush = air(centre, 0.45 * min(start, end), seed) + 0.35 * air(2 * centre, max(start, end), f"{seed} top")
    return rush * contour(t, (0, 0), (0.005, 0.25), (crest * seconds, 1), (seconds, 0))


def crackle(seconds: float, count: int, seed: str, low: float = 1200, high: float = 4800) -> Signal:
    """Sparks scattered from left to right, thinning out."""
    random = dice(seed)
    sparks = []
    for index in range(count):
        progress = random.random() ** 1.5
        spark = burst(low, high, random.uniform(0.002, 0.005), f"{seed} {index}")
        level = random.uniform(0.4, 1) * (1 - 0.85 * progress)
        sparks.append((progress * seconds, pan(level * spark, random.uniform(-0.8, 0.8))))
    return mix(*sparks)


def blast(pitch: str, decay: float, seed: str) -> Signal:
    """The longer its decay, the deeper it roars."""
    bang = mix(
        (0, 0.9 * thump(3.5 * hertz(pitch), hertz(pitch), decay)),
        (0, 0.5 * burst(20 / decay, 1400, 0.8 * decay, f"{seed} bang")),
        (0, 0.22 * burst(900, 4000, 0.018, f"{seed} crack")),
        (0.01, 0.16 * burst(60, 340, 2 * decay, f"{seed} rumble")),
    )
    return lowpass(np.tanh(1.5 * bang), 6000)


def splatter(notes: str, gap: float) -> Signal:
    drops = enumerate(notes.split())
    return mix(*((index * gap, pan(bubble(name, 0.024), 0.5 * (-1) ** index)) for index, name in drops))


def wings(pitch: Signal, beat: Signal, seed: str) -> Signal:
    """A dragonfly's whirr, from curves of its pitch and of its wingbeats a second."""
    flutter = (0.55 + 0.45 * np.sin(phase(beat))) ** 2
    return (tone(pitch, (1, 0.5, 0.3, 0.15, 0.08)) + 0.45 * air(4 * pitch, 1200, seed)) * flutter


def run(instrument: Instrument, notes: str, gap: float, length: float = 0.1) -> Signal:
    """Notes `gap` seconds apart, travelling from left to right."""
    texts = notes.split()
    places = np.linspace(-0.4, 0.4, len(texts))
    return mix(
        *(
            (index * gap, pan(instrument(note(text, length)), places[index]))
            for index, text in enumerate(texts)
        )
    )
