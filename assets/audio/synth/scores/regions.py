"""The Journey: the tune of `play`, arranged in the manner of each of its ten places.

A mode is the same five notes with another as the final, so the effects agree with every one.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .. import instruments, percussion
from ..instruments import Instrument
from ..notation import SCALE, bars
from ..piece import Piece, Player, Section
from . import play

LETTERS = list(SCALE)
PITCH = re.compile(f"[{''.join(SCALE)}][1-7]")
# How many notes of the scale the tune moves, to rest on each final.
MODES = {"B": -2, "D": -1, "E": 0, "G": 1, "A": 2}
OCTAVE = len(SCALE)
# From this tempo up, two sections would make too short a loop.
THREE_SECTIONS_FROM = 84
# In seconds. A compact file clicks if its seam falls on the attack of the first beat.
LEAD_IN = 0.06

DRUM = Player(percussion.drum, level=-11, pan=-0.1, reverb=0.3)
GONG = Player(percussion.gong, level=-13, pan=-0.3, reverb=0.3)
BLOCK = Player(percussion.woodblock, level=-16, pan=-0.55, reverb=0.6)
BELL = Player(percussion.bell, level=-16, pan=-0.55, reverb=0.5)
JINGLES = Player(percussion.coins, level=-19, pan=-0.5, reverb=0.4)


def moved(line: str, steps: int) -> str:
    """Moves every pitch along the scale."""

    def move(pitch: re.Match[str]) -> str:
        octave, degree = divmod(int(pitch[0][1]) * OCTAVE + LETTERS.index(pitch[0][0]) + steps, OCTAVE)
        return f"{LETTERS[degree]}{octave}"

    return PITCH.sub(move, line)


def _on_long_notes(pattern: str) -> Callable[[str], str]:
    """An ornament for the first four slots of each long note. Its digits count from the note below it."""

    def ornament(line: str) -> str:
        return re.sub(
            rf"[^\s|,]*?({PITCH.pattern})[~*]?(\s+-){{3}}(?=\s)",
            lambda held: _spelled(pattern, moved(held[1], -1)),
            line,
        )

    return ornament


def _spelled(pattern: str, root: str) -> str:
    """Turns each digit into the pitch that many notes of the scale above the root."""
    return re.sub(r"\d", lambda digit: moved(root, int(digit[0])), pattern)


SUNG = _on_long_notes("0/1~ - - -")
GRACED = _on_long_notes("(2)1~ - - -")
ROLLED = _on_long_notes("1* - - -")
REPEATED = _on_long_notes("1 - 1,1 1")
TURNED = _on_long_notes("1 -,2 1,0 1~")
ECHOED = _on_long_notes("1 - - 6")
DOUBLED = _on_long_notes("1 - 1+4 -")


@dataclass(frozen=True)
class Region:
    """`figure` and `bass` are a bar each. Their digits count notes of the scale up from its root."""

    final: str
    tempo: float
    lead: Instrument
    ornament: Callable[[str], str]
    second: Instrument  # Takes the bridge.
    backing: Instrument
    figure: str
    bass: str
    rhythm: Section
    octave: int = 0  # Of the lead, against `play`.
    reverb_seconds: float = 2.0


REGIONS = {
    # A H'Mông khèn dance, which hops on three, three and two.
    "ha_giang": Region(
        final="A",
        tempo=102,
        lead=instruments.mouth_organ,
        ornament=DOUBLED,
        second=instruments.flute,
        backing=instruments.moon_lute,
        figure="0+3 - . 0+3 - . 5 3",
        bass="0 - - 0 - - 3 -",
        rhythm={DRUM: "A2! . . A2 . . E3 .", BELL: ". . . . . . . . | . . . . . . E6 ."},
    ),
    # Then singing of the Tày: a lute over a bunch of jingles that trots like a horse.
    "ban_gioc": Region(
        final="G",
        tempo=110,
        lead=instruments.gourd_lute,
        ornament=REPEATED,
        second=instruments.flute,
        backing=instruments.soft_zither,
        figure="0 3 5 3 6 5 3 5",
        bass="0 - - - 3 - - -",
        rhythm={JINGLES: "G6! . G6 G6 G6! . G6 G6"},
    ),
    # Chèo and xẩm of the northern delta: a fiddle, with drum and clapper off the beat.
    "ninh_binh": Region(
        final="D",
        tempo=96,
        lead=instruments.fiddle,
        ornament=SUNG,
        second=instruments.monochord,
        backing=instruments.moon_lute,
        figure=". 3 5 -,3 . 5 6,5 3",
        bass="0 - - - - 3 0 -",
        rhythm={
            DRUM: "D3 . . . . A2 D3 . | D3 . . A2 . A2,A2 D3 .",
            BLOCK: ". A5 . A5 . . . A5",
        },
    ),
    # Ringing stone and dripping water in a long echo.
    "phong_nha": Region(
        final="B",
        tempo=64,
        lead=percussion.lithophone,
        ornament=ECHOED,
        second=instruments.monochord,
        octave=1,
        backing=instruments.soft_zither,
        figure="0 - - 3 - 5 - -",
        bass="0 - - - - - - -",
        rhythm={BLOCK: ". . B6 . . . .,E6 . | . . . . . G6 . ."},
        reverb_seconds=4.5,
    ),
    # Ca Huế: a slow zither, with teacups for castanets.
    "hue": Region(
        final="E",
        tempo=68,
        lead=instruments.zither,
        ornament=TURNED,
        second=instruments.fiddle,
        octave=1,
        backing=instruments.moon_lute,
        figure="0 - 3 5 - -,6 5* -",
        bass="0 - - - - - 3 -",
        rhythm={
            BELL: ". . B6,B6 E6 . . B6 . | . . B6,B6 E6 . B6,B6 E6 .",
            GONG: "E2 . . . . . . ." + "| . . . . . . . ." * 3,
        },
        reverb_seconds=2.8,
    ),
    # Bài chòi, the sung card game of the central coast: a quick lute over festival drums.
    "da_nang": Region(
        final="D",
        tempo=118,
        lead=instruments.moon_lute,
        ornament=ROLLED,
        second=instruments.shawm,
        octave=1,
        backing=instruments.soft_zither,
        figure="0 3+5 . 3+5 0 3+5 6 3+5",
        bass="0 - . 0 3 - 0 -",
        rhythm={
            DRUM: "D2! . A2 A2 D2 . A2 . | D2! . A2 A2 D2 A2,A2 A2 A2",
            BLOCK: ". . D6 . . . D6 D6",
        },
        reverb_seconds=1.4,
    ),
    # A Cham temple dance: a shawm over a pair of ginăng drums and a gong.
    "nha_trang": Region(
        final="B",
        tempo=98,
        lead=instruments.shawm,
        ornament=TURNED,
        second=instruments.zither,
        backing=instruments.gourd_lute,
        figure="0 - -,0 3 - 5 3 -",
        bass="0 - - 0 - - - -",
        rhythm={
            DRUM: "E2! .,B2 . E2 B2 . B2,B2 . | E2! .,B2 . E2 . B2 E3,E3 B2",
            GONG: "B2 . . . . . . . | . . . . . . . .",
        },
    ),
    # The Central Highlands: a bamboo xylophone over gongs that take turns.
    "da_lat": Region(
        final="G",
        tempo=76,
        lead=percussion.xylophone,
        ornament=ROLLED,
        second=instruments.flute,
        octave=1,
        backing=percussion.lithophone,
        figure="0 5 3 . 6 3 5 .",
        bass="0 - - - 0 - - -",
        rhythm={GONG: "G2 . . D3 . . . . | G2 . . . . . D3 ."},
        reverb_seconds=3.0,
    ),
    # Hò, the fishermen's hauling song: a flute calls, and the drum pulls twice.
    "mui_ne": Region(
        final="E",
        tempo=72,
        lead=instruments.flute,
        ornament=GRACED,
        second=instruments.gourd_lute,
        octave=1,
        backing=instruments.soft_zither,
        figure="0,3 5,6 8 - - 6 5 3",
        bass="0 - - - - - 0 -",
        rhythm={DRUM: "E2! . . . . . B2 B2", JINGLES: ". . . . E6 . . ."},
        reverb_seconds=2.6,
    ),
    # Đờn ca tài tử of the Mekong delta: a bending guitar, and the song loan to close each phrase.
    "can_tho": Region(
        final="A",
        tempo=80,
        lead=instruments.scooped_guitar,
        ornament=SUNG,
        second=instruments.monochord,
        backing=instruments.zither,
        figure=". 5,6 8 6,5 -,3 5 3,2 3",
        bass="0 - - - - 0 - -",
        rhythm={BLOCK: ". . . . . . . . | . . . . A5 . A5! ."},
    ),
}


def arrange(region: Region) -> Piece:
    shift = MODES[region.final]
    lead = Player(region.lead, level=0, pan=-0.15, reverb=0.5, looseness=0.008)
    second = Player(region.second, level=-1.5, pan=0.2, reverb=0.55, looseness=0.008)
    backing = Player(region.backing, level=-5.5, pan=0.4, reverb=0.45)

    def section(player: Player, tune: str, ground: str) -> Section:
        # Only a root's letter moves with the mode, so that the bass keeps to one octave.
        roots = [moved(bar[0], shift)[0] for bar in bars(ground)]
        return {
            player: moved(tune, shift),
            backing: "|".join(_spelled(region.figure, f"{root}3") for root in roots),
            play.BASS: "|".join(_spelled(region.bass, f"{root}2") for root in roots),
            **region.rhythm,
        }

    def verse(tune: str) -> Section:
        line = moved(region.ornament(tune), OCTAVE * region.octave)
        return section(lead, line, play.GROUND + play.GROUND_CLOSED)

    verses = [verse(play.TUNE + play.ANSWER)]
    if region.tempo >= THREE_SECTIONS_FROM:
        verses.append(verse(play.TUNE_ON_STRINGS))
    sections = (*verses, section(second, play.BRIDGE, play.GROUND_BRIDGE))
    return Piece(region.tempo, region.reverb_seconds, sections, LEAD_IN)


PIECES = {name: arrange(region) for name, region in REGIONS.items()}
