"""Reads the scores.

A line is bars between `|`. A bar is eight slots, each an eighth note long:

    G4       a note             -        hold the note before     .        rest
    G4,A4    share one slot     G3+D4    sound together           G4!      accent

and a note may be ornamented:

    (A4)G4   grace note         E4/G4    slide into G4            G4>A4    sound G4, then bend it to A4
    G4~      vibrato (rung)     G4*      tremolo (vê)             ^G4      glissando down to G4 (á)

Percussion uses the same signs, with the pitch that it is tuned to.
"""

import re
from dataclasses import dataclass, replace

SLOTS_PER_BAR = 8

# Hò, xự, xang, xê, cống. Music and effects use no other notes, so any two sounds agree.
SCALE = {"D": 2, "E": 4, "G": 7, "A": 9, "B": 11}

_PITCH = f"[{''.join(SCALE)}][1-7]"
_NOTE = re.compile(
    rf"(?P<glissando>\^)?(?:\((?P<grace>{_PITCH})\)|(?P<slide>{_PITCH})/)?"
    rf"(?P<key>{_PITCH})(?:>(?P<bend>{_PITCH}))?(?P<marks>[~*!]*)"
)


@dataclass(frozen=True)
class Note:
    """Pitches are MIDI key numbers. Times are in the unit that `parse` was given."""

    key: int
    start: float = 0.0
    length: float = 1.0
    grace: int | None = None
    slide_from: int | None = None
    bend_to: int | None = None
    vibrato: bool = False
    tremolo: bool = False
    glissando: bool = False
    accent: bool = False


def key_of(name: str) -> int:
    return 12 * (int(name[1]) + 1) + SCALE[name[0]]


def key_hertz(key: float) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def hertz(name: str) -> float:
    return key_hertz(key_of(name))


def keys_above(key: int, count: int) -> list[int]:
    """The next `count` notes of the scale, going up."""
    return [above for above in range(key + 1, 128) if above % 12 in SCALE.values()][:count]


def note(text: str, length: float, start: float = 0.0) -> Note:
    found = _NOTE.fullmatch(text)
    if found is None:
        raise ValueError(f"{text!r} is not a note of the scale {' '.join(SCALE)}")
    grace, slide, bend = (key_of(name) if name else None for name in found.group("grace", "slide", "bend"))
    return Note(
        key_of(found["key"]),
        start,
        length,
        grace=grace,
        slide_from=slide,
        bend_to=bend,
        vibrato="~" in found["marks"],
        tremolo="*" in found["marks"],
        glissando=bool(found["glissando"]),
        accent="!" in found["marks"],
    )


def bars(line: str) -> list[list[str]]:
    """The slots of each bar. A line break ends a bar as `|` does."""
    found = [bar.split() for bar in re.split(r"[|\n]", line) if bar.strip()]
    for slots in found:
        if len(slots) != SLOTS_PER_BAR:
            raise ValueError(f"the bar {' '.join(slots)!r} has {len(slots)} slots, not {SLOTS_PER_BAR}")
    return found


def parse(line: str, slot_length: float) -> list[Note]:
    notes: list[Note] = []
    sounding: list[Note] = []
    for index, slot in enumerate(slot for bar in bars(line) for slot in bar):
        signs = slot.split(",")
        length = slot_length / len(signs)
        for place, sign in enumerate(signs):
            if sign == "-":
                sounding = [replace(held, length=held.length + length) for held in sounding]
                continue
            notes += sounding
            start = index * slot_length + place * length
            sounding = [] if sign == "." else [note(text, length, start) for text in sign.split("+")]
    return notes + sounding
