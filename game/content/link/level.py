"""A level: stages/link/NAME.yaml."""

from pathlib import Path
from typing import Self

from pydantic import Field

from game.content.common.levels import NamedLevel
from game.content.faults import ContentError, Flaw
from game.content.link.shape import ShapeFile
from game.content.reader.document import read

_AN_HOUR = 3600


class LevelFile(ShapeFile, NamedLevel):
    """A level of Lantern Link."""

    seconds: float = Field(ge=1, le=_AN_HOUR, description="What the clock starts at.")
    pair_seconds: float = Field(ge=0, le=_AN_HOUR, description="What each pair adds to the standard clock.")

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        document = read(path or cls.PATH)
        level = document.validate(cls)
        # Joined, the rows of a small picture would pass for a board of one row.
        is_joined = "\n" not in (level.board or "").strip() and document.loses_line_breaks("board")
        joined = Flaw(("board",), "YAML joins the rows into one", "Write `board: |` above them.")
        if faults := document.faults([joined] if is_joined else level.flaws()):
            raise ContentError(faults)
        return level

    def flaws(self) -> list[Flaw]:
        return [*super().flaws(), *self.shape_flaws()]
