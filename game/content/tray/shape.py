"""What is on the tray at the start, as a level and a replay both write it: a size to deal, or a picture."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from game.content.faults import Flaw, quoted
from game.content.reader.fields import Model
from game.content.reader.picture import TextPicture
from game.content.reader.writer import Block
from game.rules.board import MAX_KINDS, Board
from game.rules.grid import EMPTY, Rows
from game.rules.tray import Level, Puzzle
from game.rules.tray.position import on_lines
from game.rules.tray.setup import MAX_SIDE, MAX_WAYS, MIN_KINDS, floating_tiles

Food = Literal["pho", "banh_mi", "rau_muong", "ca_phe_trung", "banh_xeo", "goi_cuon"]
FOODS: dict[int, str] = dict(enumerate(get_args(Food), start=1))
"""By kind."""

_NO_TILE = "."
_LETTERS = _NO_TILE + "PMRCXG"
"""By kind, as a replay writes them."""
_ADVICE = "Use . for an empty cell, or name its food under `legend:`."
_LOOKALIKES = dict.fromkeys("oO", "A puzzle has no random tiles. Name a food for it under `legend:`.")
_SIZE_KEYS = ("rows", "columns", "kinds")
_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


def _letter(text: str) -> str:
    letter = text.upper()
    if len(text) != 1 or len(letter) != 1 or text in " #" or not text.isprintable():
        raise ValueError(f"{quoted(text)} is not a single letter. Use one letter for each food.")
    if letter == _NO_TILE:
        raise ValueError("a dot is always an empty cell. Choose a letter.")
    return letter


def _picture(value: object) -> object:
    if not isinstance(value, str):
        raise ValueError("a picture is needed. Write `board: |`, and below it each row, with no dash.")
    return value


class ShapeFile(Model):
    rows: _Side | None = None
    columns: _Side | None = None
    kinds: Annotated[int, Field(ge=MIN_KINDS, le=MAX_KINDS)] | None = Field(
        default=None, description="How many of the tuning's foods, from the first."
    )
    ways: Annotated[int, Field(ge=1, le=MAX_WAYS)] = Field(
        default=1, description="At least this many orders of swaps clear each deal, so more is easier."
    )
    board: Annotated[str, BeforeValidator(_picture)] | None = Field(
        default=None, description="A fixed puzzle, in place of rows, columns and kinds. A dot is no tile."
    )
    legend: dict[Annotated[str, AfterValidator(_letter)], Food] = Field(
        default={}, description="The food of each letter on the board."
    )

    @cached_property
    def level(self) -> Level | Puzzle:
        """Of a file that has no flaws."""
        if self.board is None:
            return Level(self.rows or 0, self.columns or 0, self.kinds or 0, self.ways)
        return Puzzle(self._drawn_rows())

    @cached_property
    def picture(self) -> TextPicture:
        return TextPicture(self.board or "", MAX_SIDE)

    def shape_flaws(self) -> list[Flaw]:
        if self.board is None:
            advice = "Give `rows`, `columns` and `kinds`, or draw a puzzle below `board: |`."
            missing = [key for key in _SIZE_KEYS if getattr(self, key) is None]
            flaws = [Flaw((), f"'{key}' is missing", advice) for key in missing]
            return flaws + [Flaw(("legend",), "'legend' needs a 'board'", advice)] * bool(self.legend)
        given = [key for key in (*_SIZE_KEYS, "ways") if key in self.model_fields_set]
        flaws = [Flaw((key,), f"'{key}' cannot stand beside 'board'", "Remove it.") for key in given]
        flaws += self.picture.shape_flaws()
        flaws += self.picture.sign_flaws({_NO_TILE, *self.legend}, _ADVICE, _LOOKALIKES)
        return flaws or list(self._unrest())

    def _drawn_rows(self) -> Rows:
        kind_of = {food: kind for kind, food in FOODS.items()}
        kinds = {_NO_TILE: EMPTY} | {letter: kind_of[food] for letter, food in self.legend.items()}
        return tuple(tuple(kinds[sign.upper()] for sign in line) for line in self.picture.lines)

    def _unrest(self) -> Iterator[Flaw]:
        """Whatever would fall or clear before the first move."""
        rows, keys_of = self._drawn_rows(), self.picture.keys_of
        board = Board.from_rows(rows)
        if not any(map(any, rows)):
            yield Flaw(("board",), "the board has no tile", "Draw some with the letters of `legend:`.")
        for row, column in floating_tiles(rows)[:1]:
            cause = f"the tile in column {column + 1} has nothing under it, and would fall"
            yield Flaw(keys_of(row), cause, "Fill the cells below it, or move it down.")
        for row, column in board.grid.cells_in(on_lines(board))[:1]:
            cause = f"a line of {FOODS[rows[row][column]]} already stands from column {column + 1}"
            yield Flaw(keys_of(row), cause, "Change one of its tiles.")


def write_shape(level: Level | Puzzle) -> dict[str, Any]:
    if isinstance(level, Level):
        return vars(level)
    picture = "".join(" ".join(_LETTERS[kind] for kind in row) + "\n" for row in level.board)
    return {"board": Block(picture), "legend": {_LETTERS[kind]: FOODS[kind] for kind in level.foods}}
