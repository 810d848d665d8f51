"""Scoop Rush: chains of scoops against the clock. The names listed here are its public surface."""

from game.rules.scoops.events import Awarded, Blast, Cleared, Ended, Event, FinalBlast, Placed
from game.rules.scoops.game import ScoopsGame
from game.rules.scoops.moves import Move, PlaceGift, Serve, Wait, parse_move
from game.rules.scoops.pieces import Flavour, Gift
from game.rules.scoops.setup import Setup, Shape

__all__ = [
    "Awarded",
    "Blast",
    "Cleared",
    "Ended",
    "Event",
    "FinalBlast",
    "Flavour",
    "Gift",
    "Move",
    "PlaceGift",
    "Placed",
    "ScoopsGame",
    "Serve",
    "Setup",
    "Shape",
    "Wait",
    "parse_move",
]
