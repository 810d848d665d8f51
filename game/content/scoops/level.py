"""A level of Scoop Rush: stages/scoops/NAME.yaml."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from game.content.common.levels import NamedLevel
from game.content.faults import Flaw
from game.content.paths import STAGES
from game.content.reader.document import load
from game.content.scoops.gifts import Flavours
from game.content.scoops.setup_file import SetupFile, Side
from game.content.scoops.tuning import Count, ScoopsTuning
from game.rules.scoops import Setup

CLASSIC = STAGES / "scoops" / "classic.yaml"


class LevelFile(NamedLevel):
    """A level of Scoop Rush."""

    rows: Side
    columns: Side
    seconds: float | None = Field(default=None, ge=1, le=3599, description="Without it, there is no clock.")
    matches: Count | None = Field(default=None, description="The round ends after this many.")
    flavours: Flavours = Field(description="How often each is drawn. Those left out never appear.")


def load_level(path: Path) -> LevelFile:
    return load(path, LevelFile, _flaws)


def _flaws(level: LevelFile) -> Iterator[Flaw]:
    if level.seconds is None and level.matches is None:
        yield Flaw((), "the round never ends", "Give it `seconds` or `matches`.")


def setup_of(level: LevelFile, tuning: ScoopsTuning) -> Setup:
    return SetupFile(
        **{name: value for name, value in (*level, *tuning) if name in SetupFile.model_fields},
        round_ms=_milliseconds(level.seconds) if level.seconds else None,
        streak_ms=_milliseconds(tuning.streak.seconds),
        top_multiplier=tuning.streak.top_multiplier,
        wave_lock_ms=_milliseconds(tuning.locks.wave),
        shuffle_lock_ms=_milliseconds(tuning.locks.shuffle),
    ).setup()


def _milliseconds(seconds: float) -> int:
    return round(1000 * seconds)
