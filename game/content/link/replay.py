"""Lantern Link's part of a replay. Its setup holds the level and the scoring, in milliseconds."""

import json
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from game.content.fields import Model, fold
from game.content.link.level import Side
from game.content.replay_format import Flaw, Format, ReplayFile, bad_move, in_braces, in_quotes
from game.rules.events import IllegalMoveError
from game.rules.link import Clock, LinkGame, parse_move
from game.rules.link.records import RULES_VERSION, record_of, setup_from_json
from game.rules.link.setup import MAX_KINDS, board_fault
from game.rules.record import Record

_Amount = Annotated[int, Field(ge=0, le=10**9)]


class _Scoring(Model):
    pair: _Amount
    combo_window: _Amount
    max_combo: int = Field(ge=1, le=99)
    second_left: _Amount


class LinkSetup(Model):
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
    setup: LinkSetup


def setup_lines(data: Mapping[str, Any]) -> Iterator[str]:
    for key in LinkSetup.model_fields:
        value = data[key]
        if key == "scoring":
            yield in_braces(key, value)
        else:
            yield f"{key}: {in_quotes(value) if isinstance(value, str) else json.dumps(value)}"


def played(written: LinkSetup, seed: int, moves: tuple[str, ...]) -> Record | list[Flaw]:
    if fault := board_fault(written.rows, written.columns, written.kinds):
        key, cause, suggestion = fault
        return [Flaw(("setup", key), cause, suggestion)]
    game = LinkGame(setup_from_json(written.model_dump()), seed)
    for index, text in enumerate(moves):
        try:
            move = parse_move(text)
        except IllegalMoveError:
            forms = "Write one a line: `- 2,3>4,3@1500`, or hint, rearrange or wait in place of the cells."
            return bad_move(index, text, "is not a move", forms)
        if refusal := game.refusal(move):
            advice = "Check it, and that the seed, the setup and earlier moves are unchanged."
            return bad_move(index, text, refusal, advice)
        game.play(move)
    return record_of(game)


FORMAT = Format(RULES_VERSION, LinkReplay, setup_lines, played)
