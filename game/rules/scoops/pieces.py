"""The five flavours and the six gifts."""

from enum import IntEnum
from itertools import combinations_with_replacement

from game.rules.grid import FIRST_SPECIAL


class Flavour(IntEnum):
    COCONUT = 1
    MANGO = 2
    PANDAN = 3
    UBE = 4
    COFFEE = 5


class Gift(IntEnum):
    LINE = 101
    BOMB = 102
    COLUMN = 103
    CROSS = 104
    TNT = 105
    FULL = 106


PIECE_NAMES: dict[int, str] = {
    **{flavour: f"scoop_{flavour.name.lower()}" for flavour in Flavour},
    **{gift: f"gift_{gift.name.lower()}" for gift in Gift},
}
PAIRS = tuple(combinations_with_replacement(Gift, 2))
"""The 21 combinations, each with its weaker gift first."""


def is_gift(kind: int) -> bool:
    return kind >= FIRST_SPECIAL
