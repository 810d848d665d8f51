"""2048. The names listed here are its public surface."""

from game.rules.twenty48.events import Ended, Event, Glide, Merge, Outcome, Slid, Undone
from game.rules.twenty48.game import Twenty48Game
from game.rules.twenty48.hints import Outlook, best_slide
from game.rules.twenty48.moves import Direction, Move, Request, parse_move
from game.rules.twenty48.setup import Setup
from game.rules.twenty48.sliding import slide

__all__ = [
    "Direction",
    "Ended",
    "Event",
    "Glide",
    "Merge",
    "Move",
    "Outcome",
    "Outlook",
    "Request",
    "Setup",
    "Slid",
    "Twenty48Game",
    "Undone",
    "best_slide",
    "parse_move",
    "slide",
]
