"""Scoop Rush's part of a replay: the level and the tuning as they were, and each move with its time."""

import json
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from game.content.fields import Model
from game.content.replay_format import Flaw, Format, ReplayFile, bad_move
from game.content.scoops.gifts import Combinations, Flavours, Gifts
from game.content.scoops.level import Side
from game.content.scoops.tuning import Count, ShortestChain
from game.rules.events import IllegalMoveError
from game.rules.record import Record
from game.rules.scoops import Move, PlaceGift, ScoopsGame, parse_move
from game.rules.scoops.records import RULES_VERSION, record_of, setup_from_json

_Milliseconds = Annotated[int, Field(ge=1, le=10**9)]
_ONE_A_LINE = ("gifts", "combinations")


class _Setup(Model):
    rows: Side
    columns: Side
    round_ms: _Milliseconds | None = None
    matches: Count | None = None
    shortest_chain: ShortestChain
    scoop_points: Count
    streak_ms: _Milliseconds
    top_multiplier: Count
    wave_lock_ms: _Milliseconds
    shuffle_lock_ms: _Milliseconds
    bar_points: Count
    flavours: Flavours
    gifts: Gifts
    combinations: Combinations


class ScoopsReplay(ReplayFile):
    setup: _Setup


def _setup_lines(setup: Mapping[str, Any]) -> Iterator[str]:
    for key, value in setup.items():
        if key in _ONE_A_LINE:
            yield f"{key}:"
            yield from (f"  {name}: {_flowing(entry)}" for name, entry in value.items())
        elif value is not None:
            yield f"{key}: {_flowing(value)}"


def _flowing(value: object) -> str:
    """Every text in a setup is a plain word, which YAML needs no quotes for."""
    return json.dumps(value).replace('"', "")


def _played(written: _Setup, seed: int, moves: tuple[str, ...]) -> Record | list[Flaw]:
    game = ScoopsGame(setup_from_json(written.model_dump(mode="json")), seed)
    for index, text in enumerate(moves):
        try:
            move = parse_move(text)
        except IllegalMoveError:
            advice = "Write the time in milliseconds and then what is done: `- 1800 3,2>3,3>4,4`."
            return bad_move(index, text, "is not a move", advice)
        if not game.is_legal(move):
            advice = "Check it, and that the seed, the setup and earlier moves are unchanged."
            return bad_move(index, text, _why_illegal(game, move), advice)
        game.play(move)
    return record_of(game)


def _why_illegal(game: ScoopsGame, move: Move) -> str:
    limit = game.setup.round_ms
    if game.is_over or (limit is not None and move.at >= limit):
        return "comes after the end of the round"
    if move.at and not game.has_started:
        return "starts the clock, so its time must be 0"
    if move.at < (earliest := max(game.now, game.locked_until)):
        return f"comes before the board is ready, at {earliest}"
    return "has no gift to place" if isinstance(move, PlaceGift) else "is not a chain there"


FORMAT = Format(RULES_VERSION, ScoopsReplay, _setup_lines, _played)
