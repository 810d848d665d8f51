"""A board, or a layer over it, as a picture in text."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from game.content.campaign.problem import Problem
from game.content.faults import Flaw, Keys, quoted
from game.rules.campaign.obstacles import PIECES
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.setup import MAX_SIDE
from game.rules.grid import EMPTY, VOID, Rows

SIGNS = {"O": EMPTY, ".": VOID, "S": SCOOTER}
"""What every board may use. Letters are read in upper case."""

_LETTERS: dict[int, str] = {
    EMPTY: "o",
    VOID: ".",
    **{code: piece.signs[piece.codes.index(code)] for code, piece in PIECES.items()},
    Food.BANH_MI: "M",
    Food.BANH_XEO: "X",
    Food.CA_PHE_TRUNG: "C",
    Food.GOI_CUON: "G",
    Food.PHO: "P",
    Food.RAU_MUONG: "R",
    Special.ROW_POPPER: "H",
    Special.COLUMN_POPPER: "V",
    Special.STICKY_RICE: "K",
    Special.FIRECRACKER: "F",
    Special.DRAGON_FLY: "D",
}
_NO_COMMENTS = "A comment cannot stand inside a picture. Move it above the key."
_LOOKALIKES = {
    "0": "Use the letter o for a random tile.",
    **dict.fromkeys("<>^", "Arrows have a picture of their own, `currents: |`."),
    **dict.fromkeys("#/", "A comment cannot stand inside the board. For no cell, use a dot."),
}
_LONGEST_READ = MAX_SIDE + 1


class Picture:
    def __init__(self, text: str, key: str = "board") -> None:
        self._key = key
        # Word processors turn three dots into one sign.
        lines = ["".join(line.replace("…", "...").split()) for line in text.split("\n")]
        self._rows = [line for line in lines if line]
        self._offsets = [offset for offset, line in enumerate(lines) if line]

    def keys_of(self, row: int) -> Keys:
        """Where a row stands in the file."""
        return self._key, self._offsets[row]

    def shape_flaws(self) -> Iterator[Flaw]:
        if not self._rows:
            yield Flaw(("board",), "the board is empty", "Draw its rows below `board: |`, indented.")
            return
        if len(self._rows) > MAX_SIDE:
            cause = f"the board has {len(self._rows)} rows, and the limit is {MAX_SIDE}"
            yield Flaw(self.keys_of(MAX_SIDE), cause, "Remove some rows.")
        widths = [len(row) for row in self._rows[:MAX_SIDE]]
        width = Counter(widths).most_common(1)[0][0]
        if width > MAX_SIDE:
            cause = f"the board has {width} columns, and the limit is {MAX_SIDE}"
            yield Flaw(self.keys_of(widths.index(width)), cause, "Remove some columns.")
        for row, found in enumerate(widths):
            if found != width and "#" not in self._rows[row][:_LONGEST_READ]:  # A comment is a letter's flaw.
                cause = f"the board is ragged: this row has {found} cells, and others have {width}"
                yield Flaw(self.keys_of(row), cause, "Make all rows as long, with . where there is no cell.")

    def letter_flaws(self, legend: Mapping[str, object]) -> Iterator[Flaw]:
        known = {*SIGNS, *legend}
        for row, signs in enumerate(self._rows[:MAX_SIDE]):
            cells, comment, _ = signs[:_LONGEST_READ].partition("#")
            for sign in cells + comment:
                if sign.upper() not in known:
                    known.add(sign.upper())
                    suggestion = _LOOKALIKES.get(sign, "Use o, . or S, or name its tile under `legend:`.")
                    yield Flaw(self.keys_of(row), f"{quoted(sign)} on the board has no meaning", suggestion)
                if sign == "/" and sign not in legend:
                    break  # The rest is a comment.

    def overlay_flaws(self, signs: str, height: int, width: int) -> Iterator[Flaw]:
        """For a picture that lies over a board of that size."""
        key, suggestion = self._key, "Make it the size of the board, with . in every other cell."
        if len(self._rows) != height:
            cause = f"the board has {height} rows, and the picture of {key} has {len(self._rows)}"
            yield Flaw(self.keys_of(height) if len(self._rows) > height else (key,), cause, suggestion)
        known = set(signs.upper())
        is_even = len(set(map(len, self._rows))) == 1  # Then one fault stands for all of its rows.
        for row, found in enumerate(self._rows[:height]):
            cells, comment, _ = found[:_LONGEST_READ].partition("#")
            for sign in cells + comment:
                if sign.upper() not in known:
                    known.add(sign.upper())
                    advice = _NO_COMMENTS if sign == "#" else f"Use one of these: {' '.join(signs)}"
                    yield Flaw(self.keys_of(row), f"{quoted(sign)} has no meaning in {key}", advice)
            if len(found) != width and not comment and not (is_even and row):
                cause = f"this row of {key} has {len(found)} cells, and the board's rows have {width}"
                yield Flaw(self.keys_of(row), cause, suggestion)

    def rows(self, legend: Mapping[str, int]) -> Rows:
        """The board of a picture that has no flaws."""
        pieces = {**SIGNS, **legend}
        return tuple(tuple(pieces[sign.upper()] for sign in row) for row in self._rows)


def draw(board: Rows) -> tuple[list[str], dict[str, int]]:
    """A board's picture, row by row, and the legend that it needs."""
    fixed = sorted({piece for row in board for piece in row if piece not in SIGNS.values()})
    picture = [" ".join(_LETTERS[piece] for piece in row) for row in board]
    return picture, {_LETTERS[piece]: piece for piece in fixed}


def flaw_of(problem: Problem, written: Mapping[str, Any]) -> Flaw:
    """One that names cells is placed at the first one's row, in the picture `written` has for its key."""
    keys, cause, suggestion, cells = problem
    if cells:
        keys = Picture(written[str(keys[0])], str(keys[0])).keys_of(cells[0].row)
    return Flaw(keys, cause, suggestion)
