"""Writes a campaign game down, and plays it again."""

from collections.abc import Mapping
from typing import Any

from game.rules.campaign.game import CampaignGame
from game.rules.campaign.moves import parse_move
from game.rules.campaign.setup import Setup
from game.rules.record import Record

GAME = "campaign"
RULES_VERSION = 1
"""Goes up with any change that makes a seed and its moves play differently. Older versions must then stay."""


def record_of(game: CampaignGame) -> Record:
    return Record(GAME, RULES_VERSION, setup_to_json(game.setup), game.seed, tuple(map(str, game.history)))


def restore(record: Record) -> CampaignGame:
    """Raises ValueError if the record is not a game of these rules."""
    record.expect(GAME, RULES_VERSION)
    game = CampaignGame(setup_from_json(record.setup), record.seed)
    for move in record.moves:
        game.play(parse_move(move))
    return game


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {
        **vars(setup),
        "board": [[int(value) for value in row] for row in setup.board],
        "weights": {str(int(food)): weight for food, weight in setup.weights.items()},
        "goals": {str(int(food)): count for food, count in setup.goals.items()},
        "refill": [int(food) for food in setup.refill],
    }


def setup_from_json(data: Mapping[str, Any]) -> Setup:
    try:
        fields: dict[str, Any] = {
            **data,
            "board": tuple(map(tuple, data["board"])),
            "weights": {int(food): weight for food, weight in data["weights"].items()},
            "goals": {int(food): count for food, count in data["goals"].items()},
            "refill": tuple(data["refill"]),
        }
        return Setup(**fields)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"this is not a campaign setup: {error}") from error
