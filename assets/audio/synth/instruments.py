"""The melodic instruments. Each turns a note, with its length in seconds, into a mono signal."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .dsp import HIGHEST_PARTIAL, Signal, air, contour, ease, noise, phase, strike, timeline, tone, wander
from .notation import Note, key_hertz

Instrument = Callable[[Note], Signal]


def _pitch_curve(note: Note, t: Signal, slide: float, vibrato: float) -> Signal:
    """The note's frequency over time. `slide` is in seconds, and `vibrato` in semitones."""
    offset = np.zeros_like(t)
    if note.grace is not None:
        offset += (note.grace - note.key) * (1 - ease((t - 0.055) / 0.02))
    if note.slide_from is not None:
        offset += (note.slide_from - note.key) * (1 - ease((t - 0.03) / min(slide, note.length / 2)))
    if note.bend_to is not None:
        offset += (note.bend_to - note.key) * ease((t - 0.4 * note.length) / min(slide, note.length / 3))
    if note.vibrato:
        rate = 5.2 + 0.4 * wander(t, 2, f"vibrato {note}")
        offset += vibrato * ease((t - 0.15) / 0.45) * np.sin(phase(rate))
    return key_hertz(note.key) * 2 ** (offset / 12)


@dataclass(frozen=True)
class String:
    """A plucked string as a sum of decaying partials."""

    pluck_point: float  # As a share of the string. Nearer the end is more nasal.
    slope: float  # Partial n starts at 1 / n**slope.
    brightness: float  # Partials above this frequency are muffled.
    sustain: float  # The fundamental's decay at A4, in seconds.
    damping: float  # How much faster each higher partial dies.
    ring: float  # How long it may ring after its written length.
    attack: float
    pick: float  # The level of the plectrum's click.
    slide: float = 0.12
    vibrato: float = 0.3
    stiffness: float = 4e-5

    def __call__(self, note: Note) -> Signal:
        t = timeline(note.length + self.ring)
        pitch = _pitch_curve(note, t, self.slide, self.vibrato)
        angle = phase(pitch)
        fundamental = key_hertz(note.key)
        decay = self.sustain * (440 / fundamental) ** 0.4
        wave = np.zeros_like(t)
        for number in range(1, min(22, int(HIGHEST_PARTIAL / pitch.max())) + 1):
            level = np.sin(np.pi * number * self.pluck_point) / np.sin(np.pi * self.pluck_point)
            level /= number**self.slope * (1 + (number * fundamental / self.brightness) ** 2)
            partial_decay = decay / (1 + self.damping * (number - 1))
            heard = slice(np.searchsorted(t, 9 * partial_decay))
            # A string swings in two planes: one dies soon, and the other, barely detuned, lingers.
            stretched = angle[heard] * number * (1 + self.stiffness * (number**2 - 1))
            fading = np.exp(-t[heard] / partial_decay)
            prompt, lingering = np.sin(stretched) * fading**3, np.sin(stretched * 1.0005) * fading
            wave[heard] += level * (0.5 * prompt + 0.5 * lingering)
        click = timeline(0.04)
        wave[: len(click)] += self.pick * noise(click, 700, 4200, f"pick {note}") * strike(click, 0.006)
        return 0.5 * wave * ease(t / self.attack) * ease((t[-1] - t) / self.ring)


# Đàn tranh: thin steel strings that are left to ring, and pressed behind the bridge to bend them.
zither = String(0.12, slope=1.6, brightness=6500, sustain=1.1, damping=0.13, ring=1.3, attack=0.002, pick=0.1)

# The same, played with the fingertips to accompany.
soft_zither = String(
    0.17, slope=1.75, brightness=3800, sustain=0.9, damping=0.22, ring=1.1, attack=0.004, pick=0.02
)

# Đàn bầu: every note is a harmonic, so it is nearly pure, and the rod makes it sing like a voice.
monochord = String(
    0.15,
    slope=1.95,
    brightness=3200,
    sustain=3.0,
    damping=0.28,
    ring=0.16,
    attack=0.009,
    pick=0.01,
    slide=0.2,
    vibrato=0.42,
    stiffness=0.0,
)

# Đàn nguyệt: silk strings, dry and woody.
moon_lute = String(
    0.17, slope=1.5, brightness=2200, sustain=0.3, damping=0.35, ring=0.18, attack=0.002, pick=0.12
)

# Its overtones carry the line on speakers too small for its fundamental.
bass = String(0.24, slope=1.5, brightness=520, sustain=0.6, damping=0.4, ring=0.14, attack=0.008, pick=0.0)


def flute(note: Note) -> Signal:
    """Sáo: it starts with a puff, scoops up to pitch, and grows brighter as the breath swells."""
    release = 0.08
    t = timeline(note.length + release)
    pitch = _pitch_curve(note, t, slide=0.09, vibrato=0.18)
    pitch *= 2 ** ((0.03 * wander(t, 5, f"lip {note}") - 0.2 * np.exp(-t / 0.03)) / 12)
    angle = phase(pitch)

    pressure = contour(t, (0, 0.85), (0.4 * note.length, 1.0), (note.length, 0.68 if note.vibrato else 0.9))
    pressure *= 1 + 0.05 * wander(t, 9, f"lungs {note}")
    if note.vibrato:
        pressure *= 1 + 8 * (pitch / np.median(pitch) - 1).clip(-0.011, 0.011)

    wave = np.zeros_like(t)
    for number, level in enumerate((1.0, 0.3, 0.24, 0.07, 0.045, 0.015), start=1):
        if number * pitch.max() < HIGHEST_PARTIAL:
            wave += level * pressure ** (0.5 + number / 2) * np.sin(number * angle)
    breath = 0.035 * air(pitch, 160, f"bore {note}") + 0.018 * air(2 * pitch, 300, f"octave {note}")
    breath += 0.016 * noise(t, 1400, 5200, f"edge {note}")
    puff = ease(t / 0.008) * (1 + 2.5 * np.exp(-t / 0.035))
    return 0.4 * (wave * ease(t / 0.035) + breath * puff * pressure) * ease((t[-1] - t) / (release + 0.03))


@dataclass(frozen=True)
class Sustained:
    """A reed or a bowed string: a buzz of harmonics, coloured by one resonance of the body."""

    slope: float  # Harmonic n starts at 1 / n**slope.
    evens: float  # The level of the even harmonics. Less is hollower.
    resonance: float  # In hertz. Harmonics far above it are muffled.
    attack: float
    hiss: float
    vibrato: float

    def __call__(self, note: Note) -> Signal:
        release = 0.09
        t = timeline(note.length + release)
        pitch = _pitch_curve(note, t, slide=0.14, vibrato=self.vibrato)
        pitch *= 2 ** (0.04 * wander(t, 6, f"finger {note}") / 12)
        numbers = np.arange(1, 13)
        ratios = numbers * key_hertz(note.key) / self.resonance
        levels = (
            np.where(numbers % 2, 1, self.evens) / numbers**self.slope / np.hypot(1 - ratios**2, 0.6 * ratios)
        )
        wave = tone(pitch, levels.tolist()) + self.hiss * noise(t, 900, 3600, f"hiss {note}")
        swell = contour(t, (0, 0.8), (0.35 * note.length, 1.0), (note.length, 0.65))
        return 0.3 * wave * swell * ease(t / self.attack) * ease((t[-1] - t) / release)


# Khèn: the H'Mông mouth organ, with a brass reed in each bamboo pipe.
mouth_organ = Sustained(slope=1.0, evens=0.35, resonance=1700, attack=0.05, hiss=0.012, vibrato=0.06)

# Đàn nhị: a fiddle with two strings and a small skin-covered body.
fiddle = Sustained(slope=1.15, evens=0.9, resonance=2100, attack=0.07, hiss=0.02, vibrato=0.38)

# Kèn saranai: the Cham shawm, played softly.
shawm = Sustained(slope=0.6, evens=1.0, resonance=1300, attack=0.025, hiss=0.01, vibrato=0.22)

# Đàn tính: the Tày lute, with a gourd for a body and no frets.
gourd_lute = String(
    0.3, slope=1.15, brightness=1900, sustain=0.36, damping=0.5, ring=0.3, attack=0.003, pick=0.06
)

# Ghi-ta phím lõm: a guitar whose fingerboard is scooped out, so that a note can be pressed far sharp.
scooped_guitar = String(
    0.09,
    slope=1.55,
    brightness=3000,
    sustain=1.5,
    damping=0.2,
    ring=0.25,
    attack=0.002,
    pick=0.07,
    slide=0.16,
    vibrato=0.55,
)
