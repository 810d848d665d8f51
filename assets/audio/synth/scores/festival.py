"""Lion at the Gate: celebrations. A procession on D, in the form A A B, a drum break, A."""

from .. import instruments, percussion
from ..piece import Piece, Player

FLUTE = Player(instruments.flute, level=0, pan=0.2, looseness=0.004)
ZITHER = Player(instruments.zither, level=-1, pan=-0.3, reverb=0.3, looseness=0.004)
SECOND_ZITHER = Player(instruments.zither, level=-6, pan=-0.5, looseness=0.004)
MONOCHORD = Player(instruments.monochord, level=0, pan=0.05, reverb=0.4)
LUTE = Player(instruments.moon_lute, level=-6.5, pan=0.45, reverb=0.2)
BASS = Player(instruments.bass, level=-5, reverb=0.03, looseness=0.002)
DRUM = Player(percussion.drum, level=-5.5, pan=-0.1, reverb=0.2, looseness=0.002)
BLOCK = Player(percussion.woodblock, level=-12, pan=0.55, reverb=0.25, looseness=0.002)
COINS = Player(percussion.coins, level=-18, pan=-0.6, reverb=0.25, looseness=0.003)
GONG = Player(percussion.gong, level=-9, pan=0.1)

TUNE = """
    (B5)A5  -,.  A5  D6   -   B5     A5  G5  | (B5)A5  -   E5  G5      A5~  -   -   .
    G5      -,.  G5  B5   -   A5     G5  E5  | (G5)E5  D5  B4  D5      E5~  -   -   .
    (B5)A5  -,.  A5  D6   -   B5     D6  E6  | (E6)D6  -   B5  A5      G5   -   A5  B5
"""
QUESTION = "A5  G5  E5  G5   A5,B5  A5  G5  E5  | G5/A5~  -  -  -   -  .  E5  G5"
ANSWER = "A5  G5  E5  G5   A5,B5  A5  G5  E5  | (E5)D5~  -  -  -   -  -  .  ."

TUNE_ON_STRINGS = """
    ^A4  -  A4,A4  D5   -  B4  A4  G4     | A4   -   E4,G4  A4,B4   A4*  -   -      -
    G4   -  G4,G4  B4   -  A4  G4  E4     | E4   D4  E4,G4  A4,B4   E5*  -   -      -
    A5   -  A5,A5  D6   -  B5  A5  B5,A5  | D6   -   B5     A5      G5   E5  G5,A5  B5
    A5   G5 E5     G5   A5,B5  A5  G5  E5 | D5*  -   -      -       D5   .   .      .
"""

BRIDGE = """
    D5/G5~  -   -      -   -    -  E5  G5  | G5>A5  -  -   -   G5   -  E5  -
    D5/E5~  -   -      -   -    -  D5  E5  | E5>G5  -  -   -   E5   -  D5  -
    A4/B4~  -   -      -   D5   -  E5  -   | E5/G5~ -  -   -   E5   -  G5  -
    G5/A5~  -   -      -   G5   -  E5  G5  | G5/A5~ -  -   -   -    -  .   .
"""
RUNNING_UNDER = """
    ^G4  B4  D5  B4   G4  B4  D5  B4  | G4  B4  D5  B4   G4,A4  B4,D5  B4     G4
    E4   G4  B4  G4   E4  G4  B4  G4  | E4  G4  B4  G4   E4,G4  A4,B4  A4     G4
    G4   B4  G4  D4   G4  B4  G4  B4  | E4  G4  B4  G4   E4     G4     B4     G4
    A4   D5  E5  D5   A4  D5  E5  D5  | A4* -   -   -    A4,B4  D5,E5  G5,A5  B5,D6
"""

# In the break the flute and the zither call with the head of the tune, and the drums answer.
FLUTE_CALLS = """
    (B5)A5  -,.  A5  D6   -  B5  A5  .  | .    .  .  .   .  .  .  .
    .       .    .   .    .  .   .   .  | .    .  .  .   .  .  .  .
    (B5)A5  -,.  A5  D6   .  .   .   .  | (E6)D6  -,.  D6  E6   .  .  .  .
    B5/D6~  -    -   -    -  -   -   -  | -    -  .  .   .  .  E5  G5
"""
ZITHER_CALLS = """
    .   .  .      .    .   .   .      .   | .  .  .  .   .   .  .      .
    G5  -  G5,G5  B5   -   A5  G5     .   | .  .  .  .   .   .  .      .
    .   .  .      .    A4  -   A4,A4  D5  | .  .  .  .   D5  -  D5,D5  E5
    A4* -  -      -    -   -   -      -   | .  .  .  .   .   .  .      .
"""
DRUMS_ANSWER = """
    D2!  .   .   .    .    .   .   .   | A2!    A2,A2  D3  A2!    .      D3,D3  A2!  A2
    D2!  .   .   .    .    .   .   .   | A2!    D3,D3  A2  D3,D3  A2!    A2     D2!  .
    D2!  .   .   A2   D2!  .   .   A2  | D2!    .      .   A2     D2!    .      A2   A2
    A2   A2  A2  A2   A2   A2  A2  A2  | D3,D3  D3,D3  A2,A2  A2,A2  A2!  .     D2!  .
"""
BASS_STOPS = """
    D2  -  -  -   .  .  .  .  | .   .  .  .   .   .  .  .
    G2  -  -  -   .  .  .  .  | .   .  .  .   .   .  .  .
    D2  -  .  .   D2 -  .  .  | G2  -  .  .   G2  -  .  .
    A2  -  -  -   A2 -  -  -  | A2  -  -  -   A2  .  .  .
"""

STRUM = """
    .  A3+D4  .  A3+D4   .  A3+D4  E4  D4  | .  A3+E4  .  A3+E4   .  A3+E4  G4  E4
    .  B3+G4  .  B3+G4   .  B3+G4  D4  B3  | .  B3+E4  .  B3+E4   .  B3+E4  G4  E4
    .  A3+D4  .  A3+D4   .  A3+D4  E4  D4  | .  B3+G4  .  B3+G4   .  B3+G4  D4  B3
    .  A3+E4  .  A3+E4   .  A3+E4  G4  E4  | .  A3+D4  .  A3+D4   .  A3+D4  E4  D4
"""
DANCE = """
    D2  -  .  D3   A2  -  D3  .  | A2  -  .  A2   E2  -  A2  .
    G2  -  .  G2   D3  -  G2  .  | E2  -  .  E2   B2  -  A2  .
    D2  -  .  D3   A2  -  D3  .  | G2  -  .  G2   D3  -  B2  .
    A2  -  .  A2   E2  -  A2  .  | D2  -  .  D3   A2  G2  E2  .
"""
DANCE_BRIDGE = """
    G2  -  -  .   D3  -  -  .  | G2  -  -  .   D3  -  G2  .
    E2  -  -  .   B2  -  -  .  | E2  -  -  .   B2  -  A2  .
    G2  -  -  .   D3  -  -  .  | E2  -  -  .   G2  -  -   .
    A2  -  -  .   E2  -  -  .  | A2  -  .  A2  A2  G2  E2  .
"""

PROCESSION = """
    A2!  .  .  D3   A2  .  D3  .  | A2!  .  .   D3     A2   .      D3   D3
    A2!  .  .  D3   A2  .  D3  .  | A2!  .  D3  D3,D3  A2!  D3,D3  A2   A2
"""
HALF_TIME = "A2!  .  .  .   .  .  D3  .  | A2  .  .  A2   .  .  D3  D3"
CLAPPER = ".  .  D6  .   .  A5  D6  .  | .  .  D6  .   A5,A5  A5  D6  ."
JINGLE = "D6  D6,D6  D6!  D6   D6  D6,D6  D6!  D6"
ONE_STROKE = "D3  .  .  .   .  .  .  ." + "| .  .  .  .   .  .  .  ." * 7

BAND = {LUTE: STRUM, BASS: DANCE, DRUM: PROCESSION, BLOCK: CLAPPER, COINS: JINGLE}

PIECE = Piece(
    beats_per_minute=126,
    reverb_seconds=1.4,
    sections=(
        {FLUTE: TUNE + ANSWER, GONG: ONE_STROKE, **BAND},
        {ZITHER: TUNE_ON_STRINGS, **BAND},
        {
            MONOCHORD: BRIDGE,
            SECOND_ZITHER: RUNNING_UNDER,
            BASS: DANCE_BRIDGE,
            DRUM: HALF_TIME,
            COINS: JINGLE,
        },
        {
            FLUTE: FLUTE_CALLS,
            ZITHER: ZITHER_CALLS,
            BASS: BASS_STOPS,
            DRUM: DRUMS_ANSWER,
            BLOCK: CLAPPER,
            GONG: ONE_STROKE,
        },
        {FLUTE: TUNE + QUESTION, SECOND_ZITHER: TUNE_ON_STRINGS, GONG: ONE_STROKE, **BAND},
    ),
)
