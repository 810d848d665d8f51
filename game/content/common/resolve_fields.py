"""What the questions that `resolve` reads have in common."""

from collections.abc import Callable

from pydantic import AfterValidator, BaseModel, ConfigDict, StrictInt

from game.rules.grid import Rows, cells_of

Coordinates = tuple[StrictInt, StrictInt]
Numbers = tuple[tuple[StrictInt, ...], ...]


class Question(BaseModel):
    model_config = ConfigDict(defer_build=True)


def board_of(max_side: int, is_piece: Callable[[int], bool], otherwise: str) -> AfterValidator:
    """Checks that `Numbers` are a rectangle of pieces. `otherwise` ends "7 at [0, 1] is …"."""

    def check(rows: Rows) -> Rows:
        if not (0 < len(rows) <= max_side and 0 < len(rows[0]) <= max_side):
            raise ValueError(f"a board has 1 to {max_side} rows and columns")
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("the rows differ in length")
        for cell, value in cells_of(rows):
            if not is_piece(value):
                raise ValueError(f"{value} at {list(cell)} is {otherwise}")
        return rows

    return AfterValidator(check)
