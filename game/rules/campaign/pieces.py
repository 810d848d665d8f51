"""The foods and specials. A member's name, in lower case, is its name in files."""

from enum import IntEnum

from game.rules.grid import BLOCKER

SCOOTER = BLOCKER


class Food(IntEnum):
    BANH_MI = 1
    BANH_XEO = 2
    CA_PHE_TRUNG = 3
    GOI_CUON = 4
    PHO = 5
    RAU_MUONG = 6


class Special(IntEnum):
    ROW_POPPER = 101
    COLUMN_POPPER = 102
    STICKY_RICE = 103
    FIRECRACKER = 104
    DRAGON_FLY = 105


POPPERS = (Special.ROW_POPPER, Special.COLUMN_POPPER)
