"""Writes a game of Lantern Link down, and plays it again."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from game.rules.link.game import LinkGame
from game.rules.link.moves import parse_move
from game.rules.link.setup import Clock, Scoring, Setup
from game.rules.record import Record

GAME = "link"
RULES_VERSION = 1
"""Goes up with any change that makes a seed and its moves play differently. Older versions must then stay."""


def record_of(game: LinkGame) -> Record:
    return Record(GAME, RULES_VERSION, setup_to_json(game.setup), game.seed, tuple(map(str, game.history)))


def restore(record: Record) -> LinkGame:
    """Raises ValueError if the record is not a game of these rules."""
    record.expect(GAME, RULES_VERSION)
    game = LinkGame(setup_from_json(record.setup), record.seed)
    for move in record.moves:
        game.play(parse_move(move))
    return game


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {**asdict(setup), "clock": setup.clock.value}


def setup_from_json(data: Mapping[str, Any]) -> Setup:
    try:
        fields: dict[str, Any] = {
            **data,
            "scoring": Scoring(**data["scoring"]),
            "clock": Clock(data["clock"]),
        }
        return Setup(**fields)
    except (KeyError, TypeError) as error:
        raise ValueError(f"this is not a setup of Lantern Link: {error}") from error
