"""The tray's coins, hints and pacing: assets/tuning/tray.yaml."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Name, Seconds
from game.content.reader.library import Library
from game.content.reader.references import unknown_name
from game.content.ui.pieces import Pieces
from game.content.ui.strings import Strings
from game.rules.board import MAX_KINDS
from game.rules.tray import Level, Puzzle, Reward, Setup

_Count = Annotated[int, Field(ge=1, le=999)]
_Effort = Annotated[int, Field(ge=1, le=2_000_000)]


class Pay(Model):
    fewer_than: _Count
    """Tiles left."""
    coins: _Count


class Prices(Model):
    rewards: Annotated[tuple[Pay, ...], Field(max_length=6)]
    spare_price: _Count

    def setup(self, level: Level | Puzzle, *, free_swaps: bool) -> Setup:
        rewards = tuple(Reward(pay.fewer_than, pay.coins) for pay in self.rewards)
        return Setup(level, free_swaps, rewards, self.spare_price)


class TrayTuning(FileModel, Prices):
    PATH = ASSETS / "tuning" / "tray.yaml"

    puzzle_coins: _Count
    """What a puzzle pays, once, and only for an empty tray."""
    foods: Annotated[tuple[Name, ...], Field(min_length=MAX_KINDS, max_length=MAX_KINDS)]
    """The piece that stands for each kind, from kind 1."""
    deal_digits: Annotated[int, Field(ge=1, le=9)]
    """How long a new deal's number is, at most."""
    hint_effort: _Effort
    """How many moves a hint may try."""
    look_back_effort: _Effort
    """And how many for each earlier position, if it finds no way from this one."""
    check_effort: _Effort
    """How many moves `check` and `deal` may try on a puzzle that has no solution written."""
    rewind: Seconds
    coin_gap: Seconds
    before_result: Seconds

    @property
    def pieces(self) -> dict[int, str]:
        return dict(enumerate(self.foods, start=1))

    def setup(self, level: Level | Puzzle, *, free_swaps: bool) -> Setup:
        setup = super().setup(level, free_swaps=free_swaps)
        return replace(setup, rewards=(Reward(1, self.puzzle_coins),)) if isinstance(level, Puzzle) else setup

    def flaws(self) -> Iterator[Flaw]:
        strings = Strings(Library())
        known = [piece for piece in Pieces.load().pieces if strings.has(f"pieces.{piece}")]
        for index, food in enumerate(self.foods):
            yield from unknown_name(("foods", index), "named piece", food, known)
            if food in self.foods[:index]:
                yield Flaw(("foods", index), "two kinds would look alike", "Use each piece once.")
        for index, pay in enumerate(self.rewards):
            if pay.fewer_than in (earlier.fewer_than for earlier in self.rewards[:index]):
                yield Flaw(("rewards", index), "two rewards are for the same result", "Keep one.")
