"""A board as a picture in text."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.content.faults import Flaw, Keys, quoted
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.setup import MAX_SIDE
from game.rules.grid import EMPTY, VOID, Cell, Rows

SIGNS = {"O": EMPTY, ".": VOID, "S": SCOOTER}
"""What every board may use. Letters are read in upper case."""

_LETTERS: dict[int, str] = {
    EMPTY: "o",
    VOID: ".",
    SCOOTER: "S",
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
_LOOKALIKES = {
    "0": "Use the letter o for a random tile.",
    **dict.fromkeys("#/", "A comment cannot stand inside the board. For no cell, use a dot."),
}
_LONGEST_READ = MAX_SIDE + 1


class Picture:
    def __init__(self, text: str) -> None:
        # Word processors turn three dots into one sign.
        lines = ["".join(line.replace("…", "...").split()) for line in text.split("\n")]
        self._rows = [line for line in lines if line]
        self._offsets = [offset for offset, line in enumerate(lines) if line]

    def keys_of(self, row: int) -> Keys:
        """Where a row stands in the file."""
        return "board", self._offsets[row]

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

    def rows(self, legend: Mapping[str, int]) -> Rows:
        """The board of a picture that has no flaws."""
        pieces = {**SIGNS, **legend}
        return tuple(tuple(pieces[sign.upper()] for sign in row) for row in self._rows)


def draw(board: Rows) -> tuple[list[str], dict[str, int]]:
    """A board's picture, row by row, and the legend that it needs."""
    fixed = sorted({piece for row in board for piece in row if piece > EMPTY})
    picture = [" ".join(_LETTERS[piece] for piece in row) for row in board]
    return picture, {_LETTERS[piece]: piece for piece in fixed}


def cell_in_words(cell: Cell) -> str:
    """People count from 1."""
    return f"row {cell.row + 1}, column {cell.column + 1}"
