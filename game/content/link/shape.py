"""A board's size and shape, as a level and a replay both write them."""

from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from game.content.faults import Flaw
from game.content.reader.fields import Model
from game.content.reader.picture import TextPicture
from game.rules.grid import Cell
from game.rules.link.setup import MAX_KINDS, MAX_SIDE, board_fault

_TILE, _VOID = "o", "."
_ADVICE = "Use o for a tile, and . for none."
_SIZE_OR_PICTURE = "Give `rows` and `columns`, or draw a picture below `board: |`."
_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Shape(NamedTuple):
    rows: int
    columns: int
    voids: tuple[Cell, ...] = ()

    @property
    def cells(self) -> list[Cell]:
        voids = set(self.voids)
        every = (Cell(row, column) for row in range(self.rows) for column in range(self.columns))
        return [cell for cell in every if cell not in voids]

    def picture(self) -> str:
        voids, columns = set(self.voids), range(self.columns)
        lines = (
            (_VOID if (row, column) in voids else _TILE for column in columns) for row in range(self.rows)
        )
        return "".join(" ".join(line) + "\n" for line in lines)


class ShapeFile(Model):
    rows: _Side | None = None
    columns: _Side | None = Field(
        default=None, description="Rows or columns must be even, so that every tile has a partner."
    )
    board: str | None = Field(
        default=None, description="In place of rows and columns, a picture: o is a tile, and . is none."
    )
    kinds: int = Field(ge=1, le=MAX_KINDS, description="How many of the tuning's tiles, from the first.")

    @cached_property
    def shape(self) -> Shape:
        """Of a file that has no flaws."""
        if self.board is None:
            return Shape(self.rows or 0, self.columns or 0)
        lines = TextPicture(self.board, MAX_SIDE).lines
        voids = (
            Cell(row, column)
            for row, line in enumerate(lines)
            for column, sign in enumerate(line)
            if sign == _VOID
        )
        return Shape(len(lines), len(lines[0]), tuple(voids))

    def shape_flaws(self) -> list[Flaw]:
        given = [key for key in ("rows", "columns") if getattr(self, key)]
        if self.board is None and len(given) < 2:
            lacks = "size" if not given else "'columns'" if self.rows else "'rows'"
            return [Flaw(tuple(given), f"the board has no {lacks}", _SIZE_OR_PICTURE)]
        if self.board is not None:
            picture = TextPicture(self.board, MAX_SIDE)
            flaws = [Flaw((key,), f"'{key}' cannot stand beside 'board'", "Remove it.") for key in given]
            flaws += picture.shape_flaws()
            flaws += picture.sign_flaws(
                (_TILE.upper(), _VOID), _ADVICE, {"0": "Use the letter o for a tile."}
            )
            if flaws:
                return flaws
        rows, columns, voids = self.shape
        if not (fault := board_fault(rows, columns, self.kinds, len(voids))):
            return []
        key, cause, advice = fault
        return [Flaw((key if self.board is None or key == "kinds" else "board",), cause, advice)]
