"""Lantern Link's part of a replay. Its setup holds the level and the scoring, in milliseconds."""

from dataclasses import asdict, replace
from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.common.replay_format import ReplayFile, ReplayFormat
from game.content.faults import Flaw
from game.content.link.level import Side
from game.content.reader.fields import Model, fold
from game.rules.link import Clock, LinkGame, Move, Scoring, Setup
from game.rules.link.setup import MAX_KINDS, board_fault

_Amount = Annotated[int, Field(ge=0, le=10**9)]


class _Scoring(Model):
    pair: _Amount
    combo_window: _Amount
    max_combo: int = Field(ge=1, le=99)
    second_left: _Amount


class SetupFile(Model):
    level: Annotated[str, AfterValidator(fold)]
    rows: Side
    columns: Side
    kinds: int = Field(ge=1, le=MAX_KINDS)
    time_limit: int = Field(ge=1, le=10**9)
    pair_time: _Amount
    hints: _Amount
    scoring: _Scoring
    fall: bool
    clock: Clock


class LinkReplay(ReplayFile):
    setup: SetupFile


def _read_setup(written: SetupFile) -> Setup | list[Flaw]:
    if fault := board_fault(written.rows, written.columns, written.kinds):
        key, cause, suggestion = fault
        return [Flaw((key,), cause, suggestion)]
    return replace(Setup(**dict(written)), scoring=Scoring(**dict(written.scoring)))


FORMAT: ReplayFormat[Setup, Move, LinkGame] = ReplayFormat(
    LinkReplay,
    lambda setup: {**asdict(setup), "clock": setup.clock.value},
    _read_setup,
    "Write one a line: `- 2,3>4,3@1500`, or hint, rearrange or wait in place of the cells.",
    lambda game, move: str(game.refusal(move)),
)
