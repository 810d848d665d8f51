"""Writes a game of the tray down, and plays it again."""

from collections.abc import Mapping
from typing import Any

from game.rules.record import Record
from game.rules.tray.game import TrayGame
from game.rules.tray.moves import parse_move
from game.rules.tray.setup import Level, Reward, Setup

GAME = "tray"
RULES_VERSION = 1
"""Goes up with any change to what a number deals, or to how moves play. Older versions must then stay."""


def record_of(game: TrayGame) -> Record:
    return Record(GAME, RULES_VERSION, setup_to_json(game.setup), game.seed, tuple(map(str, game.history)))


def restore(record: Record) -> TrayGame:
    """Raises ValueError if the record is not a game of these rules."""
    record.expect(GAME, RULES_VERSION)
    return TrayGame(setup_from_json(record.setup), record.seed, map(parse_move, record.moves))


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {**vars(setup), "level": dict(vars(setup.level)), "rewards": list(map(list, setup.rewards))}


def setup_from_json(data: Mapping[str, Any]) -> Setup:
    try:
        rewards = tuple(Reward(*map(int, reward)) for reward in data["rewards"])
        return Setup(Level(**data["level"]), bool(data["free_swaps"]), rewards, int(data["spare_price"]))
    except (KeyError, TypeError, OverflowError) as error:
        raise ValueError(f"this is not a setup of the tray: {error}") from error
