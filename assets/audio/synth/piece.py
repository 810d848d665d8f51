"""A piece of music, and how it is performed and mixed into a loop."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from .dsp import Signal, decibels, dice, frames, highpass, pan
from .instruments import Instrument
from .notation import SLOTS_PER_BAR, Note, bars, keys_above, parse
from .studio import echoes, loudness, wrap

LOUDNESS = -17.0  # LUFS. The same for every piece, so that sound.yaml alone sets their balance.

_ROOM_FOR_TAILS = 6.0
_GLISSANDO_STRINGS = 7
_GLISSANDO_GAP = 0.042
_TREMOLO_GAP = 0.08


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float  # Loudness while playing, in dB against the other players.
    pan: float = 0.0
    reverb: float = 0.35
    looseness: float = 0.006  # How far, in seconds, a note may stray from the beat.


# Each player's line. A line shorter than the longest is repeated to fill the section.
Section = Mapping[Player, str]


@dataclass(frozen=True)
class Piece:
    beats_per_minute: float
    reverb_seconds: float
    sections: Sequence[Section]
    lead_in: float = 0.0  # The file starts this many seconds before the first beat.

    @property
    def slot_seconds(self) -> float:
        return 30 / self.beats_per_minute

    @property
    def bar_seconds(self) -> float:
        return SLOTS_PER_BAR * self.slot_seconds

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(_bar_count(section) for section in self.sections)

    def parts(self) -> dict[Player, list[Note]]:
        """Every player's notes from the first bar to the last, timed in seconds."""
        parts: dict[Player, list[Note]] = {}
        first_bar = 0
        for section in self.sections:
            for player, line in section.items():
                repeats, left_over = divmod(_bar_count(section), len(bars(line)))
                if left_over:
                    raise ValueError(f"this line does not fill its {_bar_count(section)} bars: {line}")
                notes = parse("|".join([line] * repeats), self.slot_seconds)
                offset = first_bar * self.bar_seconds
                parts.setdefault(player, []).extend(
                    replace(note, start=note.start + offset) for note in notes
                )
            first_bar += _bar_count(section)
        return parts

    def render(self) -> Signal:
        length = frames(self.seconds)
        dry, send = np.zeros((length, 2)), np.zeros((length, 2))
        for player, notes in self.parts().items():
            stem = pan(self._perform(player, notes), player.pan)
            stem = wrap(stem * decibels(player.level - loudness(stem)), length)
            dry += stem
            send += player.reverb * stem
        wet = echoes(send, self.reverb_seconds)
        wet[:length] += dry
        loop = wrap(highpass(np.pad(wet, ((0, frames(1)), (0, 0))), 38), length)
        return np.roll(loop, frames(self.lead_in), axis=0) * decibels(LOUDNESS - loudness(loop))

    def _perform(self, player: Player, notes: list[Note]) -> Signal:
        """Plays a part with a hand's small unevenness, leaning on the beats."""
        hand = dice(f"{notes[0]} {len(notes)}")
        sound_of = cache(player.instrument)
        take = np.zeros(frames(self.seconds + _ROOM_FOR_TAILS))
        for written in notes:
            slot = round(written.start / self.slot_seconds, 3)
            stress = 1.0 if slot % 4 == 0 else 0.88 if slot % 2 == 0 else 0.76
            force = (1.35 if written.accent else stress) * hand.uniform(0.92, 1.08)
            stray = hand.uniform(-player.looseness, player.looseness)
            for note, share in _strokes(written):
                sound = sound_of(replace(note, start=0.0, length=round(note.length, 4)))
                # What comes before the first beat is played at the end of the loop.
                first = frames(note.start + stray) % frames(self.seconds)
                take[first : first + len(sound)] += force * share * sound
        return take


def _bar_count(section: Section) -> int:
    return max(len(bars(line)) for line in section.values())


def _strokes(note: Note) -> Iterator[tuple[Note, float]]:
    """The separate plucks that make up a written note, each with its share of the force."""
    if note.glissando:
        for distance, key in enumerate(keys_above(note.key, _GLISSANDO_STRINGS), start=1):
            yield Note(key, note.start - distance * _GLISSANDO_GAP, _GLISSANDO_GAP), 0.42 - 0.035 * distance
    if not note.tremolo:
        yield note, 1.0
        return
    count = max(2, round(note.length / _TREMOLO_GAP))
    gap = note.length / count
    for index in range(count):
        share = 0.8 if index == 0 else 0.3 if index % 2 else 0.42
        yield Note(note.key, note.start + index * gap, gap), share
