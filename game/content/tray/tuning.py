"""The tray's coins, hints and pacing: assets/tuning/tray.yaml."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import load
from game.content.reader.fields import Model, Name, Seconds, Version1
from game.content.reader.library import Library
from game.content.reader.references import unknown_name
from game.content.ui.pieces import load_pieces
from game.content.ui.strings import Strings
from game.rules.board import MAX_KINDS
from game.rules.tray import Level, Reward, Setup

TUNING = ASSETS / "tuning" / "tray.yaml"

_Count = Annotated[int, Field(ge=1, le=999)]
_Effort = Annotated[int, Field(ge=1, le=2_000_000)]


class Pay(Model):
    fewer_than: _Count
    """Tiles left."""
    coins: _Count


class Prices(Model):
    rewards: Annotated[tuple[Pay, ...], Field(max_length=6)]
    spare_price: _Count

    def setup(self, level: Level, *, free_swaps: bool) -> Setup:
        rewards = tuple(Reward(pay.fewer_than, pay.coins) for pay in self.rewards)
        return Setup(level, free_swaps, rewards, self.spare_price)


class TrayTuning(Prices):
    version: Version1
    foods: Annotated[tuple[Name, ...], Field(min_length=MAX_KINDS, max_length=MAX_KINDS)]
    """The piece that stands for each kind, from kind 1."""
    deal_digits: Annotated[int, Field(ge=1, le=9)]
    """How long a new deal's number is, at most."""
    hint_effort: _Effort
    """How many moves a hint may try."""
    look_back_effort: _Effort
    """And how many for each earlier position, if it finds no way from this one."""
    rewind: Seconds
    coin_gap: Seconds
    before_result: Seconds

    @property
    def pieces(self) -> dict[int, str]:
        return dict(enumerate(self.foods, start=1))


def load_tuning(path: Path = TUNING) -> TrayTuning:
    return load(path, TrayTuning, _flaws)


def _flaws(tuning: TrayTuning) -> Iterator[Flaw]:
    strings = Strings(Library())
    known = [piece for piece in load_pieces().pieces if strings.has(f"pieces.{piece}")]
    for index, food in enumerate(tuning.foods):
        yield from unknown_name(("foods", index), "named piece", food, known)
        if food in tuning.foods[:index]:
            yield Flaw(("foods", index), "two kinds would look alike", "Use each piece once.")
    for index, pay in enumerate(tuning.rewards):
        if pay.fewer_than in (earlier.fewer_than for earlier in tuning.rewards[:index]):
            yield Flaw(("rewards", index), "two rewards are for the same result", "Keep one.")
