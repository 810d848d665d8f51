"""Today's market: assets/tuning/daily.yaml. A day's challenges follow from its date alone."""

import zlib
from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import Field

from game.content.faults import Flaw
from game.content.games import STALLS
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Name
from game.content.reader.references import missing_entries
from game.content.stage import Difficulty

_SEEDS = 10**9
_A_WEEK = Field(min_length=7, max_length=7)


class DailyTuning(FileModel):
    PATH = ASSETS / "tuning" / "daily.yaml"

    first_year: Annotated[int, Field(ge=2000, le=9000)]
    stage: Annotated[tuple[Difficulty, ...], _A_WEEK]
    stalls: dict[Name, Annotated[tuple[dict[Name, str], ...], _A_WEEK]]

    @property
    def first_day(self) -> date:
        return date(self.first_year, 1, 1)

    def flaws(self) -> Iterator[Flaw]:
        yield from missing_entries("stalls", self.stalls, STALLS)


def seed_of(day: date, game: str) -> int:
    return zlib.crc32(f"{day.isoformat()} {game}".encode()) % _SEEDS
