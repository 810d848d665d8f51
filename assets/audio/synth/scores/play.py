"""Slow Broth: the boards. A lullaby that rests on E, in the form A A B, a pause, A.

It is heard for hours, so the tune stays low and breathes often, and for eight bars there is no tune at all.
"""

from .. import instruments, percussion
from ..piece import Piece, Player

MONOCHORD = Player(instruments.monochord, level=0, pan=-0.1, reverb=0.5, looseness=0.01)
ZITHER = Player(instruments.zither, level=-2, pan=-0.3, reverb=0.5, looseness=0.01)
FLUTE = Player(instruments.flute, level=-1.5, pan=0.2, reverb=0.6, looseness=0.01)
DROPS = Player(instruments.soft_zither, level=-7, pan=-0.5, reverb=0.7)
ROCKING = Player(instruments.soft_zither, level=-4.5, pan=0.35, reverb=0.45, looseness=0.01)
BASS = Player(instruments.bass, level=-5.5, reverb=0.05)
DRUM = Player(percussion.drum, level=-15, reverb=0.3)
BLOCK = Player(percussion.woodblock, level=-20, pan=0.55, reverb=0.6)

TUNE = """
    G4/B4~  -  -  -    A4   -  G4>A4  -  | G4/E4~  -  -  -   -  -  .  .
    G4      -  -  A4   B4   -  B4/D5  -  | B4/A4~  -  -  -   -  -  .  .
    G4/B4~  -  -  -    D5   -  D5>E5  -  | E5/D5   -  -  -   B4~  -  -  -
"""
QUESTION = "A4  -  -  B4   A4>G4  -  E4  -  | G4/A4~  -  -  -   -  -  .  ."
ANSWER = "A4>B4  -  -  -   G4  -  D4  -  | D4/E4~  -  -  -   -  -  .  ."

TUNE_ON_STRINGS = """
    ^B4    -  -  D5,B4   A4  -   G4>A4  -   | E4~  -  -  -   .    B4  D5  E5
    G5     -  -  E5      D5  -   B4     D5  | A4~  -  -  -   -    -   .   .
    A4/B4  -  -  -       D5  E5  G5     -   | D5*  -  -  -   B4~  -   -   -
    A4>B4  -  -  -       G4  -   A4     G4  | E4~  -  -  -   -    -   .   .
"""

BRIDGE = """
    (E5)D5~  -  -  -   -       -  B4  D5  | (G5)E5~  -  -  -    -   -  .   .
    E5       -  -  G5  (A5)G5  -  E5  D5  | B4/D5~   -  -  -    -   -  .   .
    (E5)D5~  -  -  -   -       -  B4  A4  | (A4)G4   -  -  A4   B4~ -  -   -
    A4       -  -  B4  (E5)D5  -  B4  G4  | (B4)A4~  -  -  -    -   -  .   .
"""

ECHOES = """
    .  .  .  .   .  .  .  .  | .  .  .  .   B5  G5  E5~  -
    .  .  .  .   .  .  .  .  | .  .  .  .   A5  E5  D5~  -
    .  .  .  .   .  .  .  .  | .  .  .  .   .   .   .    .
    .  .  .  .   .  .  .  .  | .  .  .  .   E5  D5  B4~  -
"""
STILL_WATER = """
    .  .  .  .   B5     -  -  -  | .  .  A5  -   G5>A5  -  -  -
    .  .  .  .   E5~    -  -  -  | .  .  .   .   .      .  .  .
    .  .  .  .   B5     -  -  -  | .  .  D6  -   A5>B5  -  -  -
    .  .  .  .   G5/A5~ -  -  -  | .  .  .   .   ^D5    -  -  -
"""

ROCK = """
    E3  -  B3  E4   -  -  B3  -  | E3  -  B3  D4   -  G4  B3  -
    G3  -  D4  G4   -  -  D4  -  | D3  -  A3  D4   -  E4  D4  -
    E3  -  B3  E4   -  -  G4  -  | G3  -  D4  G4   -  -   D4  -
"""
ROCK_OPEN = "A3  -  E4  G4   -  -  A3  -  | D3  -  A3  D4   -  E4  D4  A3"
ROCK_CLOSED = "A3  -  E4  G4   -  -  A3  -  | E3  -  B3  G4   -  -   B3  -"
ROCK_BRIDGE = """
    G3  -  D4  G4   -  A4  G4  -  | E3  -  B3  E4   -  G4  B4  G4
    A3  -  E4  G4   -  A4  E4  -  | D3  -  A3  D4   -  E4  A4  E4
    G3  -  D4  G4   -  B4  G4  -  | E3  -  B3  E4   -  G4  E4  -
    A3  -  E4  G4   -  -   E4  -  | D3  -  A3  D4   -  E4  D4  A3
"""

GROUND = """
    E2  -  -  -   -  -  -  -  | E2  -  -  -   -  -  B2  -
    G2  -  -  -   -  -  -  -  | D2  -  -  -   -  -  A2  -
    E2  -  -  -   -  -  -  -  | G2  -  -  -   -  -  -   -
"""
GROUND_OPEN = "A2  -  -  -   -  -  -  -  | D2  -  -  -   -  -  -  -"
GROUND_CLOSED = "A2  -  -  -   -  -  D2  -  | E2  -  -  -   -  -  -  -"
GROUND_BRIDGE = """
    G2  -  -  -   -  -  D3  -  | E2  -  -  -   -  -  B2  -
    A2  -  -  -   -  -  E2  -  | D2  -  -  -   -  -  A2  -
    G2  -  -  -   -  -  D3  -  | E2  -  -  -   -  -  G2  -
    A2  -  -  -   -  -  E2  -  | D2  -  -  -   -  -  -   -
"""

PULSE = "E2  .  .  .   .  .  .  .  | E2  .  .  .   .  .  .  B2"
CLAPPER = ".  .  .  .   .  .  .  .  | .  .  .  .   .  .  B5  ."

PIECE = Piece(
    beats_per_minute=72,
    reverb_seconds=2.6,
    sections=(
        {MONOCHORD: TUNE + QUESTION, ROCKING: ROCK + ROCK_OPEN, BASS: GROUND + GROUND_OPEN},
        {ZITHER: TUNE_ON_STRINGS, ROCKING: ROCK + ROCK_CLOSED, BASS: GROUND + GROUND_CLOSED, BLOCK: CLAPPER},
        {FLUTE: BRIDGE, ROCKING: ROCK_BRIDGE, BASS: GROUND_BRIDGE, DRUM: PULSE, BLOCK: CLAPPER},
        {DROPS: STILL_WATER, ROCKING: ROCK + ROCK_OPEN, BASS: GROUND + GROUND_OPEN},
        {
            MONOCHORD: TUNE + ANSWER,
            DROPS: ECHOES,
            ROCKING: ROCK + ROCK_CLOSED,
            BASS: GROUND + GROUND_CLOSED,
            DRUM: PULSE,
        },
    ),
)
