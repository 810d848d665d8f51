"""The campaign's match-3. The names listed here are its public surface."""

from game.rules.campaign.dealing import NoDealError
from game.rules.campaign.events import (
    Blast,
    Boosted,
    Cleared,
    Combination,
    Damage,
    Delivered,
    Ended,
    Event,
    Extended,
    Grown,
    Made,
    Moved,
    Outcome,
    Step,
)
from game.rules.campaign.game import CampaignGame
from game.rules.campaign.moves import Booster, ExtraMoves, Move, Tap, parse_move
from game.rules.campaign.obstacles import KIND_NAMES
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.setup import ALL, Setup
from game.rules.swaps import Swap

__all__ = [
    "ALL",
    "KIND_NAMES",
    "SCOOTER",
    "Blast",
    "Boosted",
    "Booster",
    "CampaignGame",
    "Cleared",
    "Combination",
    "Damage",
    "Delivered",
    "Ended",
    "Event",
    "Extended",
    "ExtraMoves",
    "Food",
    "Grown",
    "Made",
    "Move",
    "Moved",
    "NoDealError",
    "Outcome",
    "Setup",
    "Special",
    "Step",
    "Swap",
    "Tap",
    "parse_move",
]
