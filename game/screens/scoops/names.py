"""Phrases that are put together from the tuning, so that they stay true when it changes."""

from collections.abc import Sequence

from game.rules.scoops import Shape
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.kit import Kit, Phrase
from game.screens.announcer import joined


def name_of(kit: Kit, kind: int) -> Phrase:
    return kit.phrase(f"scoops.{PIECE_NAMES[kind]}")


def names_of(kit: Kit, gifts: Sequence[int]) -> Phrase:
    return joined([name_of(kit, gift) for gift in gifts], " + ")


def area_of(kit: Kit, waves: Sequence[Shape]) -> Phrase:
    """Such as "5×5, then 3 rows + its column"."""
    first = joined(_parts(kit, waves[0]), " + ")
    return kit.phrase("scoops.then", first=first, second=area_of(kit, waves[1:])) if waves[1:] else first


def _parts(kit: Kit, shape: Shape) -> list[Phrase]:
    if shape.board:
        return [kit.phrase("scoops.whole_board")]
    counts = {
        "row" if shape.rows == 1 else "rows": shape.rows,
        "column" if shape.columns == 1 else "columns": shape.columns,
        "square": shape.square,
        "diagonals": shape.diagonals,
    }
    return [kit.phrase(f"scoops.{part}", count=count) for part, count in counts.items() if count]
