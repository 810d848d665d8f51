"""A level: stages/link/NAME.yaml."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.content.document import read
from game.content.faults import ContentError, did_you_mean, printable, quoted
from game.content.fields import Model, Version1, fold
from game.content.paths import STAGES
from game.content.stage_model import Title, Titles
from game.errors import UserError
from game.rules.link.setup import MAX_KINDS, MAX_SIDE, board_fault

LEVELS = STAGES / "link"
_SUFFIXES = (".yaml", ".yml")
_AN_HOUR = 3600

Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Level(Model):
    """A level of Lantern Link."""

    version: Version1 = Field(description="The version of this format.")
    name: Titles | Title = Field(description="One text, or one for each of en and vi.")
    rows: Side
    columns: Side = Field(description="Rows or columns must be even, so that every tile has a partner.")
    kinds: int = Field(ge=1, le=MAX_KINDS, description="How many of the tuning's tiles, from the first.")
    seconds: float = Field(ge=1, le=_AN_HOUR, description="What the clock starts at.")
    pair_seconds: float = Field(ge=0, le=_AN_HOUR, description="What each pair adds to the standard clock.")

    def name_in(self, language: str) -> str:
        return self.name if isinstance(self.name, str) else dict(self.name)[language]


def load_level(path: Path) -> Level:
    document = read(path)
    level = document.validate(Level)
    if fault := board_fault(level.rows, level.columns, level.kinds):
        raise ContentError([document.fault(*fault)])
    return level


def level_files() -> dict[str, Path]:
    """By the name that `--level` takes."""
    paths = sorted(path for path in LEVELS.glob("*") if path.suffix.lower() in _SUFFIXES)
    return {fold(path.stem): path for path in paths if not path.name.startswith(".")}


def level_file(name: str) -> Path:
    files = level_files()
    if fold(name) not in files:
        raise UserError(printable(f"link has no level {quoted(name)}. {did_you_mean(name, files)}"))
    return files[fold(name)]
