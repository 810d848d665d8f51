"""What a player can do, and its text form."""

import re
from enum import StrEnum
from typing import NamedTuple

from game.rules.events import IllegalMoveError
from game.rules.swaps import Swap, parse_swap


class Drop(NamedTuple):
    """A spare falls into a column."""

    kind: int
    column: int

    def __str__(self) -> str:
        return f"drop {self.kind}@{self.column}"


class Buy(NamedTuple):
    kind: int

    def __str__(self) -> str:
        return f"buy {self.kind}"


class Order(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    """Undoes everything."""
    GIVE_UP = "give up"


Play = Swap | Drop
"""The moves that change the tray."""
Move = Play | Buy | Order

_DROP = re.compile(r"drop([0-9])@([0-9]{1,2})")
_BUY = re.compile(r"buy([0-9])")
_ORDERS = {order.replace(" ", ""): order for order in Order}


def parse_move(text: str) -> Move:
    """Reads what `str(move)` writes."""
    compact = "".join(text.split()).lower()
    if swap := parse_swap(compact):
        return swap
    if drop := _DROP.fullmatch(compact):
        return Drop(int(drop[1]), int(drop[2]))
    if buy := _BUY.fullmatch(compact):
        return Buy(int(buy[1]))
    if compact in _ORDERS:
        return _ORDERS[compact]
    raise IllegalMoveError(f"{text!r} is not a move such as 3,2>3,3, drop 1@4, buy 1, undo or give up")
