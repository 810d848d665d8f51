"""A level: stages/link/NAME.yaml."""

from typing import Annotated

from pydantic import Field

from game.content.common.levels import NamedLevel
from game.content.faults import Flaw
from game.content.reader.fields import Model
from game.rules.link.setup import MAX_KINDS, MAX_SIDE, board_fault

_AN_HOUR = 3600
_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class BoardSize(Model):
    """As a level and a replay both write it."""

    rows: _Side
    columns: _Side = Field(description="Rows or columns must be even, so that every tile has a partner.")
    kinds: int = Field(ge=1, le=MAX_KINDS, description="How many of the tuning's tiles, from the first.")

    def flaws(self) -> list[Flaw]:
        fault = board_fault(self.rows, self.columns, self.kinds)
        return [Flaw(fault[:1], *fault[1:])] if fault else []


class LevelFile(BoardSize, NamedLevel):
    """A level of Lantern Link."""

    seconds: float = Field(ge=1, le=_AN_HOUR, description="What the clock starts at.")
    pair_seconds: float = Field(ge=0, le=_AN_HOUR, description="What each pair adds to the standard clock.")
