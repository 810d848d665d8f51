"""Writes a game of 2048 down, and plays it again."""

from collections.abc import Mapping
from typing import Any

from game.rules.record import Record
from game.rules.twenty48.game import Twenty48Game
from game.rules.twenty48.moves import parse_move
from game.rules.twenty48.setup import Setup

GAME = "2048"
RULES_VERSION = 1
"""Goes up with any change that makes a seed and its moves play differently. Older versions must then stay."""


def record_of(game: Twenty48Game) -> Record:
    return Record(GAME, RULES_VERSION, setup_to_json(game.setup), game.seed, tuple(game.history))


def restore(record: Record) -> Twenty48Game:
    """Raises ValueError if the record is not a game of these rules."""
    record.expect(GAME, RULES_VERSION)
    return Twenty48Game(setup_from_json(record.setup), record.seed, map(parse_move, record.moves))


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {
        **vars(setup),
        "board": [list(row) for row in setup.board],
        "spawns": {str(value): weight for value, weight in setup.spawns.items()},
    }


def setup_from_json(data: Mapping[str, Any]) -> Setup:
    try:
        return Setup(
            board=tuple(tuple(map(int, row)) for row in data["board"]),
            goal=int(data["goal"]),
            starting_tiles=int(data["starting_tiles"]),
            spawns={int(value): int(weight) for value, weight in data["spawns"].items()},
        )
    except (KeyError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError(f"this is not a setup of 2048: {error}") from error
