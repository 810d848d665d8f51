"""What happens to a sound after it is played: reverb, looping, levels and the file."""

import io
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage
from scipy import signal as filters

from .dsp import RATE, Signal, decibels, ease, frames, highpass, mix, noise, timeline

PEAK = decibels(-2)  # Vorbis overshoots a little.
_COMPRESSION = 0.55
_COMPACT_COMPRESSION = 0.95

# Low edge, high edge, level and share of the reverb time: the highs die first, as in a real courtyard.
_ROOM_BANDS = ((180, 700, 0.7, 1.0), (700, 2200, 1.3, 0.85), (2200, 6000, 1.8, 0.55))


@cache
def _room(seconds: float, side: str) -> Signal:
    t = timeline(seconds)
    response = np.zeros_like(t)
    for low, high, level, share in _ROOM_BANDS:
        response += level * noise(t, low, high, f"room {side} {low}") * 10 ** (-3 * t / (seconds * share))
    response *= ease((t - 0.012) / 0.02)
    # Scaled so that, in the range of the tunes, the reverb is as loud as the sound that feeds it.
    gains = np.abs(np.fft.rfft(response, RATE * 4))[4 * 300 : 4 * 1500]
    return response / float(np.sqrt(np.mean(gains**2)))


def echoes(sound: Signal, seconds: float) -> Signal:
    """The reverb alone of a stereo sound, which takes `seconds` to fall by 60 dB."""
    middle = sound.mean(axis=1)
    return np.stack([filters.oaconvolve(middle, _room(seconds, side)) for side in "LR"], axis=1)


def reverb(sound: Signal, amount: float, seconds: float) -> Signal:
    dry = mix((0, sound))
    return mix((0, dry), (0, amount * echoes(dry, seconds)))


def wrap(sound: Signal, length: int) -> Signal:
    """Folds whatever rings on past the end of a loop onto its start, so that it has no seam."""
    loop = np.zeros((length, 2))
    for first in range(0, len(sound), length):
        lap = sound[first : first + length]
        loop[: len(lap)] += lap
    return loop


def loudness(sound: Signal) -> float:
    """Gated loudness in LUFS, after ITU-R BS.1770 with a simpler weighting filter."""
    weighted = highpass(sound + 0.58 * highpass(sound, 1500, order=1), 50)
    power = ndimage.uniform_filter1d((weighted**2).sum(axis=1), frames(0.4))[:: frames(0.1)]
    sounding = power[power > power.max() * 1e-5]
    return float(10 * np.log10(sounding[sounding > sounding.mean() / 10].mean()) - 0.691)


def finish_effect(sound: Signal, *, is_mono: bool = False) -> Signal:
    """Takes off rumble and the inaudible end, and brings the peak to PEAK."""
    channels = highpass(mix((0, sound)), 35)
    if is_mono:
        channels = channels.mean(axis=1, keepdims=True)
    channels *= PEAK / np.abs(channels).max()
    length = int(np.flatnonzero(np.abs(channels).max(axis=1) > decibels(-52))[-1])
    fade_out = ease(np.arange(length, 0, -1) / (0.15 * length))
    return channels[:length] * fade_out[:, None]


def save(sound: Signal, path: Path, compact: bool = False) -> bool:
    """Writes an Ogg Vorbis file unless it already holds this sound, and says whether it wrote.

    The encoder gives each file a random serial number, so writing anyway would change it in git.
    """
    encoded = io.BytesIO()
    compression = _COMPACT_COMPRESSION if compact else _COMPRESSION
    with soundfile.SoundFile(
        encoded, "w", RATE, sound.shape[1], format="OGG", compression_level=compression
    ) as file:
        for first in range(0, len(sound), 8192):  # One long write overflows the encoder's stack.
            file.write(sound[first : first + 8192])
    if path.exists() and _holds(path, encoded.getvalue()):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())
    return True


def _holds(path: Path, encoded: bytes) -> bool:
    try:
        return np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(encoded))[0])
    except soundfile.LibsndfileError:
        return False
