"""Measures sound. Samples are (frames,) or (frames, 2), at the recording's rate."""

import numpy as np

from tests.support.recording import RATE


def mono(samples):
    return (samples if samples.ndim == 1 else samples.mean(axis=1)).astype(float)


def peak(samples):
    return float(np.abs(samples).max())


def spectrum(samples):
    """Frequencies, and the power at each."""
    size = max(len(samples), 4 * RATE)
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(np.fft.rfft(mono(samples), size)) ** 2


def key_number(hertz):
    return 69 + 12 * np.log2(hertz / 440)


def strongest_key(samples):
    """The MIDI key number, with its fraction, of the strongest frequency."""
    hertz, power = spectrum(samples)
    return float(key_number(hertz[power.argmax()]))


def find(clip, samples):
    """How well the clip matches its best place in the samples (1 is exactly), and its gain there."""
    clip, samples = mono(clip), mono(samples)
    size = len(samples) + len(clip)
    overlap = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(clip, size).conj(), size)
    energy = np.concatenate([[0], np.cumsum(samples**2)])
    windows = np.maximum(energy[len(clip) :] - energy[: -len(clip)], 1e-6)
    likeness = overlap[: len(windows)] / np.sqrt(windows * (clip @ clip))
    best = likeness.argmax()
    return float(likeness[best]), float(overlap[best] / (clip @ clip))
