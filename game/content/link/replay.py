"""Lantern Link's part of a replay. Its setup holds the level and the scoring, in milliseconds."""

from dataclasses import asdict, replace
from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.common.replay_format import ReplayFile, ReplayFormat
from game.content.link.level import BoardSize
from game.content.reader.fields import Model, fold
from game.rules.link import Clock, LinkGame, Move, Scoring, Setup

_Amount = Annotated[int, Field(ge=0, le=10**9)]


class _Scoring(Model):
    pair: _Amount
    combo_window: _Amount
    max_combo: int = Field(ge=1, le=99)
    second_left: _Amount


class SetupFile(BoardSize):
    level: Annotated[str, AfterValidator(fold)]
    time_limit: int = Field(ge=1, le=10**9)
    pair_time: _Amount
    hints: _Amount
    scoring: _Scoring
    fall: bool
    clock: Clock

    def setup(self) -> Setup:
        return replace(Setup(**dict(self)), scoring=Scoring(**dict(self.scoring)))


class LinkReplay(ReplayFile):
    setup: SetupFile


FORMAT: ReplayFormat[Setup, Move, LinkGame] = ReplayFormat(
    LinkReplay,
    lambda setup: {**asdict(setup), "clock": setup.clock.value},
    lambda written: written.flaws() or written.setup(),
    "Write one a line: `- 2,3>4,3@1500`, or hint, rearrange or wait in place of the cells.",
    lambda game, move: str(game.refusal(move)),
)
