"""The campaign's match-3. The names listed here are its public surface."""

from game.rules.campaign.dealing import NoDealError
from game.rules.campaign.events import Blast, Boosted, Cleared, Ended, Event, Made, Outcome
from game.rules.campaign.game import CampaignGame
from game.rules.campaign.moves import Booster, Move, parse_move
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.setup import Setup
from game.rules.swaps import Swap

__all__ = [
    "SCOOTER",
    "Blast",
    "Boosted",
    "Booster",
    "CampaignGame",
    "Cleared",
    "Ended",
    "Event",
    "Food",
    "Made",
    "Move",
    "NoDealError",
    "Outcome",
    "Setup",
    "Special",
    "Swap",
    "parse_move",
]
