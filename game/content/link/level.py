"""A level: stages/link/NAME.yaml."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.content.common.levels import NamedLevel
from game.content.faults import ContentError
from game.content.reader.document import read
from game.rules.link.setup import MAX_KINDS, MAX_SIDE, board_fault

_AN_HOUR = 3600

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class LevelFile(NamedLevel):
    """A level of Lantern Link."""

    rows: Side
    columns: Side = Field(description="Rows or columns must be even, so that every tile has a partner.")
    kinds: int = Field(ge=1, le=MAX_KINDS, description="How many of the tuning's tiles, from the first.")
    seconds: float = Field(ge=1, le=_AN_HOUR, description="What the clock starts at.")
    pair_seconds: float = Field(ge=0, le=_AN_HOUR, description="What each pair adds to the standard clock.")


def load_level(path: Path) -> LevelFile:
    document = read(path)
    level = document.validate(LevelFile)
    if fault := board_fault(level.rows, level.columns, level.kinds):
        raise ContentError([document.fault(*fault)])
    return level
