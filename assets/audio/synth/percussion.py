"""Things that are struck. They ring as long as they like, whatever the note's length."""

import numpy as np

from .dsp import Signal, dice, ease, modes, noise, phase, strike, timeline
from .notation import Note, key_hertz

# Frequency ratio, level and decay in seconds.
_SKIN = ((1.0, 1.0, 0.15), (1.59, 0.5, 0.08), (2.14, 0.36, 0.06), (2.65, 0.2, 0.045), (3.5, 0.12, 0.03))
_WOOD = ((1.0, 1.0, 0.028), (1.58, 0.25, 0.012), (2.71, 0.18, 0.008), (4.2, 0.06, 0.004))
_BELL = ((1.0, 1.0, 0.3), (1.003, 0.3, 0.4), (2.0, 0.22, 0.16), (3.01, 0.08, 0.08), (4.2, 0.05, 0.03))
_STONE = ((1.0, 1.0, 0.55), (2.0, 0.1, 0.3), (2.76, 0.22, 0.1), (5.4, 0.08, 0.04))
_BAMBOO = ((1.0, 1.0, 0.13), (3.0, 0.25, 0.05), (5.1, 0.07, 0.02))
_BRONZE = (
    (1.0, 0.55, 1.2),
    (1.014, 0.25, 1.3),
    (2.0, 0.8, 1.0),
    (2.02, 0.35, 1.0),
    (2.99, 0.75, 0.9),
    (3.37, 0.25, 0.6),
    (4.01, 0.6, 0.8),
    (4.5, 0.25, 0.5),
    (5.97, 0.35, 0.6),
    (6.73, 0.14, 0.35),
    (8.1, 0.1, 0.3),
)


def drum(note: Note) -> Signal:
    """Trống: a barrel drum, whose skin is sharp for a moment after the blow."""
    t = timeline(0.7)
    angle = phase(key_hertz(note.key) * (1 + 0.4 * np.exp(-t / 0.018)))
    wave = 0.14 * noise(t, 250, 1800, f"stick {note}") * strike(t, 0.012)
    for ratio, level, decay in _SKIN:
        wave += level * np.sin(ratio * angle) * strike(t, decay)
    return 0.5 * wave


def woodblock(note: Note) -> Signal:
    """Mõ when it is low, and the song loan clapper when it is high."""
    t = timeline(0.2)
    knock = 0.1 * noise(t, 900, 3800, f"knock {note}") * strike(t, 0.004, attack=0.001)
    return 0.6 * (modes(t, key_hertz(note.key), _WOOD, attack=0.001) + knock)


def bell(note: Note) -> Signal:
    return 0.5 * modes(timeline(1.4), key_hertz(note.key), _BELL, attack=0.002)


def coins(note: Note) -> Signal:
    """Sênh tiền: a clapper strung with coins."""
    t = timeline(0.22)
    rattle = noise(t, 3500, 7000, f"coins {note}") * strike(t, 0.035 if note.accent else 0.02, attack=0.005)
    rings = [(ratio, 0.2, 0.04) for ratio in dice("coins").uniform(2, 4, 7)]
    return 0.2 * (rattle + modes(t, key_hertz(note.key), rings, attack=0.003))


def gong(note: Note) -> Signal:
    """Cồng: a bossed gong. Its hum beats slowly, and its shimmer blooms after the blow."""
    t = timeline(4.0)
    fundamental = key_hertz(note.key)
    ratios = dice("gong").uniform(7, 30, 36)
    shimmer = modes(t, fundamental, [(ratio, 1.8 / ratio, 0.6) for ratio in ratios], attack=0.01)
    mallet = 0.25 * noise(t, 90, 700, "mallet") * strike(t, 0.025)
    return 0.25 * (modes(t, fundamental, _BRONZE, attack=0.005) + shimmer * ease(t / 0.22) + mallet)


def lithophone(note: Note) -> Signal:
    """Đàn đá: slabs of stone, which ring like glass."""
    return 0.5 * modes(timeline(2.4), key_hertz(note.key), _STONE, attack=0.002)


def xylophone(note: Note) -> Signal:
    """Đàn t'rưng: bamboo tubes slung in a frame."""
    t = timeline(0.7)
    knock = 0.06 * noise(t, 500, 2600, f"beater {note}") * strike(t, 0.006)
    return 0.5 * (modes(t, key_hertz(note.key), _BAMBOO, attack=0.003) + knock)
