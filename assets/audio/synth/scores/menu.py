"""Lantern Lighting: the menu. A walking song at home on G, in the form A A B A.

The zither states the tune, the flute takes it up, the monochord sings the bridge, and all join to close.
"""

from .. import instruments, percussion
from ..piece import Piece, Player

ZITHER = Player(instruments.zither, level=-1, pan=-0.25)
FLUTE = Player(instruments.flute, level=0, pan=0.2, reverb=0.5)
MONOCHORD = Player(instruments.monochord, level=0, pan=0.05, reverb=0.45)
LOW_MONOCHORD = Player(instruments.monochord, level=-6, pan=-0.45, reverb=0.45)
RIPPLE = Player(instruments.soft_zither, level=-6.5, pan=0.4)
FILLS = Player(instruments.zither, level=-6, pan=-0.45, reverb=0.45)
BASS = Player(instruments.bass, level=-6, reverb=0.05)
DRUM = Player(percussion.drum, level=-12, pan=-0.1, reverb=0.2)
BLOCK = Player(percussion.woodblock, level=-17, pan=0.55)

TUNE = """
    D5   -  -  E5   G5  -  (B5)A5  G5  | E5~      -  -  -    D5  E5  B4  -
    A4   -  -  B4   D5  -  (G5)E5  D5  | (B4)A4~  -  -  -    -   -   .   B4
    D5   -  -  E5   G5  -  A5      B5  | (D6)B5~  -  -  A5   G5  -   E5  G5
"""
QUESTION = "A5  -  G5  E5   D5  -  E5  G5  | (E5)D5~  -  -  -   -  -  .  ."
ANSWER = "(B5)A5  -  G5  E5   D5  -  E5  A5  | (A5)G5~  -  -  -   -  -  .  ."

TUNE_ON_STRINGS = """
    ^D5  -  -  E5   G5  -  A5>B5  G5  | E5~  -  -  -    D5  E5  B4  -
    A4   -  -  B4   D5  -  D5/E5  D5  | A4~  -  -  -    -   -   .   B4
    D5   -  -  E5   G5  -  A5     B5  | B5*  -  -  A5   G5  -   E5  G5
"""
QUESTION_ON_STRINGS = "G5/A5  -  G5  E5   D5  -  E5  G5  | D5~  -  -  -   A4  B4  D5,E5  G5,E5"

TUNE_ADORNED = """
    (E5)D5  -  -  E5      G5  -,A5  B5,A5   G5     | (G5)E5~  -  -  -    D5  E5,D5  B4  -
    (B4)A4  -  -  B4      D5  -,E5  G5,E5   D5     | (B4)A4~  -  -  -    -   .      A4  B4
    D5      -  -  E5      G5  -     A5      B5,D6  | D6/E6~   -  -  D6   B5  -      A5  G5
"""

BRIDGE = """
    B4/E5~  -  -      -   -    -  D5     E5  | E5/G5  -  E5     -   D5  -  D5/B4~  -
    A4/D5   -  -      -   E5   -  D5>B4  -   | A4~    -  -      -   -   -  .       .
    G4      -  A4>B4  -   D5~  -  -      -   | D5/E5  -  G5>A5  -   G5  -  E5~     -
    D5>E5   -  -      -   A4   -  B4>D5  -   | E5/D5~ -  -      -   -   -  .       .
"""

RIPPLES = """
    G3  D4  G4  A4   B4  -   G4  D4  | E3  B3  E4  G4   -   B3  E4  G4
    A3  E4  G4  E4   A3  E4  A4  E4  | D3  A3  D4  E4   A4  E4  D4  A3
    G3  D4  G4  A4   B4  -   G4  D4  | E3  B3  E4  G4   B4  -   G4  E4
"""
RIPPLES_OPEN = "A3  E4  G4  A4   -   E4  A3  E4  | D3  A3  D4  E4   A4  -   D4  -"
RIPPLES_CLOSED = "A3  E4  G4  A4   D3  A3  D4  A4  | G3  D4  G4  A4   B4  G4  D4  B3"
RIPPLES_BRIDGE = """
    E3  B3  E4  G4   B4  G4  E4  B3  | E3  B3  E4  G4   B3  E4  G4  E4
    D3  A3  D4  E4   A4  E4  D4  A3  | A3  E4  G4  E4   A3  E4  G4  E4
    G3  D4  G4  D4   B3  D4  G4  B4  | E3  B3  E4  G4   B4  G4  E4  B3
    A3  E4  G4  A4   E4  A3  E4  G4  | D3  A3  D4  E4   A4  E4  D4  A3
"""

WALK = """
    G2  -  -  -   D3  -  -  G2  | E2  -  -  -   B2  -  G2  -
    A2  -  -  -   E3  -  -  A2  | D2  -  -  -   D3  -  A2  -
    G2  -  -  -   D3  -  -  G2  | E2  -  -  -   B2  -  G2  -
"""
WALK_OPEN = "A2  -  -  -   E2  -  -  -  | D2  -  -  -   A2  -  D3  -"
WALK_CLOSED = "A2  -  -  -   D2  -  -  -  | G2  -  -  -   -   -  D2  -"
WALK_BRIDGE = """
    E2  -  -  -   -   -  B2  -  | E2  -  -  -   G2  -  E2  -
    D2  -  -  -   -   -  D3  -  | A2  -  -  -   E2  -  A2  -
    G2  -  -  -   B2  -  -   -  | E2  -  -  -   G2  -  -   -
    A2  -  -  -   E2  -  -   -  | D2  -  -  -   A2  -  D3  -
"""

FILLS_BETWEEN = """
    ^G4  -  -  -   .  .  .  .  | .  .  B5  G5      E5~  -      -   -
    .    .  .  .   .  .  .  .  | .  .  D5  E5,G5   A5   G5,E5  D5  -
    .    .  .  .   .  .  .  .  | E5* -  -  -       .    .      .   .
    .    .  .  .   .  .  .  .  | .  .  D6  B5,A5   G5   E5,D5  B4  -
"""
FILLS_BRIDGE = """
    ^E5  -  -  -   .  .  .  .  | .  .  .   .    .   .      .      .
    .    .  .  .   .  .  .  .  | .  .  E5  G5   A5  B5,A5  G5     E5
    .    .  .  .   .  .  .  .  | .  .  .   .    .   .      .      .
    .    .  .  .   .  .  .  .  | .  .  A5* -    -   -      .      .
"""
UNDER_THE_TUNE = """
    A4/B4~  -  -  -   -  -  -  -  | A4/G4~  -  -  -   -      -  -  -
    G4/E4~  -  -  -   -  -  -  -  | D4      -  -  -   E4>D4  -  -  -
    G4/B4~  -  -  -   -  -  -  -  | A4/G4~  -  -  -   B4     -  -  -
    B4/A4~  -  -  -   -  -  -  -  | A4/B4~  -  -  -   -      -  .  .
"""

STEPS = "G2  .  .  .   .  .  D3  .  | G2  .  .  D3   G2  .  .  ."
CLAPPER = ".  .  .  .   .  .  D6  .  | .  .  A5  .   .  A5  D6  ."

PIECE = Piece(
    beats_per_minute=88,
    reverb_seconds=2.0,
    sections=(
        {
            ZITHER: TUNE_ON_STRINGS + QUESTION_ON_STRINGS,
            RIPPLE: RIPPLES + RIPPLES_OPEN,
            BASS: WALK + WALK_OPEN,
            BLOCK: ".  .  .  .   .  .  .  .  | .  .  .  .   .  .  D6  .",
        },
        {
            FLUTE: TUNE + ANSWER,
            FILLS: FILLS_BETWEEN,
            RIPPLE: RIPPLES + RIPPLES_CLOSED,
            BASS: WALK + WALK_CLOSED,
            DRUM: STEPS,
            BLOCK: CLAPPER,
        },
        {
            MONOCHORD: BRIDGE,
            FILLS: FILLS_BRIDGE,
            RIPPLE: RIPPLES_BRIDGE,
            BASS: WALK_BRIDGE,
            DRUM: "G2  .  .  .   .  .  .  .",
        },
        {
            FLUTE: TUNE_ADORNED + ANSWER,
            LOW_MONOCHORD: UNDER_THE_TUNE,
            FILLS: FILLS_BETWEEN,
            RIPPLE: RIPPLES + RIPPLES_CLOSED,
            BASS: WALK + WALK_CLOSED,
            DRUM: STEPS,
            BLOCK: CLAPPER,
        },
    ),
)
