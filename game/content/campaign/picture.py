"""A board, or a layer over it, as a picture in text."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase, digits
from typing import Any

from game.content.campaign.problem import Problem
from game.content.faults import Flaw, quoted
from game.content.reader.picture import TextPicture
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
}
_LONGEST_READ = MAX_SIDE + 1


class Picture(TextPicture):
    def __init__(self, text: str, key: str = "board") -> None:
        super().__init__(text, MAX_SIDE, key)

    def letter_flaws(self, legend: Mapping[str, object]) -> Iterator[Flaw]:
        advice = "Use o, . or S, or name its tile under `legend:`."
        return self.sign_flaws({*SIGNS, *legend}, advice, _LOOKALIKES)

    def overlay_flaws(self, signs: str, height: int, width: int) -> Iterator[Flaw]:
        """For a picture that lies over a board of that size."""
        key, suggestion = self.key, "Make it the size of the board, with . in every other cell."
        if len(self.lines) != height:
            cause = f"the board has {height} rows, and the picture of {key} has {len(self.lines)}"
            yield Flaw(self.keys_of(height) if len(self.lines) > height else (key,), cause, suggestion)
        known = set(signs.upper())
        is_even = len(set(map(len, self.lines))) == 1  # Then one fault stands for all of its rows.
        for row, found in enumerate(self.lines[:height]):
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
        return tuple(tuple(pieces[sign.upper()] for sign in row) for row in self.lines)


def draw(board: Rows, legend: Mapping[str, int] | None = None) -> tuple[list[str], dict[str, int]]:
    """A board's picture, row by row, and its legend: the one given, and any other letters that it needs."""
    legend = dict(legend or {})
    for piece in sorted({piece for row in board for piece in row} - {*SIGNS.values(), *legend.values()}):
        free = (
            letter for letter in _LETTERS[piece] + ascii_uppercase + digits if letter not in {*SIGNS, *legend}
        )
        legend[next(free)] = piece
    letters = {piece: letter for letter, piece in legend.items()} | {
        piece: _LETTERS[piece] for piece in SIGNS.values()
    }
    return [" ".join(letters[piece] for piece in row) for row in board], legend


def flaw_of(problem: Problem, written: Mapping[str, Any]) -> Flaw:
    """One that names cells is placed at the first one's row, in the picture `written` has for its key."""
    keys, cause, suggestion, cells = problem
    if cells:
        keys = Picture(written[str(keys[0])], str(keys[0])).keys_of(cells[0].row)
    return Flaw(keys, cause, suggestion)
