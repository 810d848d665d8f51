"""Lantern Link, the pair-connecting game. The names listed here are its public surface."""

from game.rules.link.events import Ended, Event, Hinted, Linked, Outcome, Rearranged
from game.rules.link.game import LinkGame
from game.rules.link.hints import Advice, advise
from game.rules.link.moves import Hint, Link, Move, Rearrange, Wait, parse_move
from game.rules.link.setup import Clock, Scoring, Setup

__all__ = [
    "Advice",
    "Clock",
    "Ended",
    "Event",
    "Hint",
    "Hinted",
    "Link",
    "LinkGame",
    "Linked",
    "Move",
    "Outcome",
    "Rearrange",
    "Rearranged",
    "Scoring",
    "Setup",
    "Wait",
    "advise",
    "parse_move",
]
