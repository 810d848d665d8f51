"""Signals, envelopes and filters. A mono signal has the shape (n,), a stereo one (n, 2)."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import signal as filters

RATE = 44_100
HIGHEST_PARTIAL = 10_000.0

Signal = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def dice(seed: str) -> np.random.Generator:
    """Random numbers that depend only on a name, so that editing one sound changes no other."""
    return np.random.default_rng(zlib.crc32(seed.encode()))


def ease(progress: Signal) -> Signal:
    """Rises smoothly from 0 to 1 as `progress` does, and is flat outside."""
    return 0.5 - 0.5 * np.cos(np.pi * np.clip(progress, 0, 1))


def contour(t: Signal, *points: tuple[float, float]) -> Signal:
    """A curve that eases through (time, value) points."""
    curve = np.full_like(t, points[0][1])
    for (start, before), (end, after) in pairwise(points):
        curve += (after - before) * ease((t - start) / (end - start))
    return curve


def strike(t: Signal, decay: float, attack: float = 0.002) -> Signal:
    """The envelope of something hit. It falls to 1/e in `decay` seconds and always ends at zero."""
    return ease(t / attack) * np.exp(-t / decay) * ease((t[-1] - t) / (0.25 * t[-1]))


def phase(hertz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def tone(hertz: Signal, harmonics: Sequence[float] = (1.0,)) -> Signal:
    """A sum of harmonics that follows a pitch curve. Those that could alias or hiss are left out."""
    angle = phase(hertz)
    audible = harmonics[: int(HIGHEST_PARTIAL / hertz.max())]
    wave = np.zeros_like(hertz)
    for number, level in enumerate(audible, start=1):
        wave += level * np.sin(number * angle)
    return wave


def modes(t: Signal, hertz: float, partials: Iterable[tuple[float, float, float]], attack: float) -> Signal:
    """A struck body, from the (frequency ratio, level, decay) of each way in which it rings."""
    wave = np.zeros_like(t)
    for ratio, level, decay in partials:
        if hertz * ratio < HIGHEST_PARTIAL:
            wave += level * np.sin(2 * np.pi * hertz * ratio * t) * strike(t, decay, attack)
    return wave


def _filtered(sound: Signal, kind: str, corners: float | tuple[float, float], order: int) -> Signal:
    sections = filters.butter(order, corners, kind, fs=RATE, output="sos")
    return np.asarray(filters.sosfilt(sections, sound, axis=0))


def lowpass(sound: Signal, corner: float, order: int = 2) -> Signal:
    return _filtered(sound, "lowpass", corner, order)


def highpass(sound: Signal, corner: float, order: int = 2) -> Signal:
    return _filtered(sound, "highpass", corner, order)


def bandpass(sound: Signal, low: float, high: float) -> Signal:
    return _filtered(sound, "bandpass", (low, high), 2)


def noise(t: Signal, low: float, high: float, seed: str) -> Signal:
    """A band of noise with an RMS of 1."""
    band = bandpass(dice(seed).standard_normal(len(t)), low, high)
    return band / float(band.std())


def wander(t: Signal, hertz: float, seed: str) -> Signal:
    """A slow random curve between -1 and 1: the unsteadiness of a hand or a breath."""
    times = np.arange(0, t[-1] + 2 / hertz, 1 / hertz)
    return np.asarray(np.interp(t, times, dice(seed).uniform(-1, 1, len(times))))


def air(centre: Signal, width: float, seed: str) -> Signal:
    """Noise, about `width` hertz wide, around a moving pitch: a whoosh, a fizz or a breath."""
    cosine, sine = lowpass(dice(seed).standard_normal((len(centre), 2)), width / 2).T
    angle = phase(centre)
    band: Signal = cosine * np.cos(angle) + sine * np.sin(angle)
    return band / float(band.std())


def pan(sound: Signal, position: float | Signal) -> Signal:
    """Places a mono sound between left (-1) and right (1) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)], axis=1)


def mix(*layers: tuple[float, Signal]) -> Signal:
    """Sums (start time, sound) layers in stereo. A mono layer stands in the middle."""
    total = np.zeros((max(frames(start) + len(sound) for start, sound in layers), 2))
    for start, sound in layers:
        first = frames(start)
        total[first : first + len(sound)] += pan(sound, 0) if sound.ndim == 1 else sound
    return total
