"""Every way that a motif can stand in an outline."""

from collections.abc import Iterator

from game.content.campaign.generator.fields import rows_of
from game.content.campaign.generator.motifs import Copies, Height, Motif
from game.playtest.generator.outline import MIRRORED, Outline
from game.rules.grid import Cell

Stamp = dict[Cell, str]
"""A motif's signs, by the cells of the board."""

_ROUGHEST_EDGE = 1
"""On an edge that varies by more rows than this, a motif would fall apart."""
_UPSIDE_DOWN = str.maketrans("^v", "v^")


def stamps(motif: Motif, signs: str, outline: Outline) -> list[Stamp]:
    """Only `signs` are drawn. A motif that is not symmetric comes facing both ways."""
    rows = ["".join(sign if sign in signs else "." for sign in row) for row in rows_of(motif.picture)]
    if motif.copies is Copies.ONE and len(rows[0]) % 2 > outline.width % 2:
        middle = len(rows[0]) // 2  # It is doubled, to centre the motif on a board of even width.
        rows = [row[: middle + 1] + row[middle:] for row in rows]
    cells, found = set(outline.cells), []
    # On a lopsided board, clipping would make the copies differ.
    may_clip = motif.clip and (motif.copies is Copies.ONE or outline.is_symmetric)
    for left in _lefts(motif.copies, outline.width - len(rows[0]), len(rows[0])):
        for height in motif.at:
            drawn = (_copied(each, motif.copies, outline) for each in _drawn(rows, left, height, outline))
            fitting = [fit for stamp in drawn if (fit := _fitted(stamp, cells, may_clip=may_clip))]
            found += fitting[:1] if height in (Height.TOP, Height.BOTTOM) else fitting
    if motif.copies in (Copies.ONE, Copies.TURNED) and motif not in outline.designs:
        found += [other for stamp in found if (other := _mirrored(stamp, outline)).keys() <= cells]
    return found


def _lefts(copies: Copies, spare: int, width: int) -> range:
    if copies is Copies.ONE:
        return range(0) if spare % 2 else range(spare // 2, spare // 2 + 1)
    return range((spare - width + 1) // 2)  # The copies stay a column apart.


def _drawn(rows: list[str], left: int, height: Height, outline: Outline) -> Iterator[Stamp]:
    spare = outline.height - len(rows)
    if height in (Height.CEILING, Height.FLOOR):
        if height is Height.FLOOR:
            starts = {cell.column: cell.row + 1 - len(rows) for cell in outline.cells}
        else:
            starts = {cell.column: cell.row for cell in reversed(outline.cells)}
        stamp = _at(rows, left, starts)
        used = [starts[cell.column] for cell in stamp if cell.column in starts]
        if used and max(used) - min(used) <= _ROUGHEST_EDGE:
            yield stamp
        return
    middle = (spare + 1) // 2
    tops = {
        Height.TOP: range(min(middle, 3)),
        Height.HIGH: range(1, middle),
        Height.MIDDLE: range(middle, middle + 1),
        Height.LOW: range(middle + 1, spare),
        Height.BOTTOM: range(spare, max(middle, spare - 3), -1),
    }
    for top in tops[height]:
        yield _at(rows, left, dict.fromkeys(range(outline.width), top))


def _at(rows: list[str], left: int, tops: dict[int, int]) -> Stamp:
    """`tops` has the row that the picture starts at, in each of the board's columns."""
    return {
        Cell(tops.get(column, 0) + row, column): sign
        for row, signs in enumerate(rows)
        for column, sign in enumerate(signs, left)
        if sign != "."
    }


def _copied(stamp: Stamp, copies: Copies, outline: Outline) -> Stamp:
    if copies is Copies.ONE:
        return stamp
    if copies is Copies.TURNED:
        return stamp | _upside_down(_mirrored(stamp, outline), outline)
    pair = stamp | _mirrored(stamp, outline)
    if copies is Copies.PAIR:
        return pair
    is_apart = all(2 * cell.row < outline.height - 2 for cell in pair)
    return pair | _upside_down(pair, outline) if is_apart else {}


def _mirrored(stamp: Stamp, outline: Outline) -> Stamp:
    last = outline.width - 1
    return {Cell(row, last - column): sign.translate(MIRRORED) for (row, column), sign in stamp.items()}


def _upside_down(stamp: Stamp, outline: Outline) -> Stamp:
    last = outline.height - 1
    return {Cell(last - row, column): sign.translate(_UPSIDE_DOWN) for (row, column), sign in stamp.items()}


def _fitted(stamp: Stamp, cells: set[Cell], *, may_clip: bool) -> Stamp:
    """Empty if it does not fit. At most a third is ever cut off."""
    kept = {cell: sign for cell, sign in stamp.items() if cell in cells}
    return kept if len(kept) == len(stamp) or (may_clip and 3 * len(kept) >= 2 * len(stamp)) else {}
