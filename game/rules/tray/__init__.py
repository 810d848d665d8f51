"""Clear the Tray: match-3 with no refill. The names listed here are its public surface."""

from game.rules.swaps import Swap
from game.rules.tray.dealing import Deal, NoDealError, deal
from game.rules.tray.events import Bought, Cleared, Dropped, Ended, Event, Rewound
from game.rules.tray.game import TrayGame
from game.rules.tray.moves import Buy, Drop, Move, Order, Play, parse_move
from game.rules.tray.position import Position
from game.rules.tray.setup import Level, Puzzle, Reward, Setup
from game.rules.tray.solver import Advice, Guide, Verdict, advise

__all__ = [
    "Advice",
    "Bought",
    "Buy",
    "Cleared",
    "Deal",
    "Drop",
    "Dropped",
    "Ended",
    "Event",
    "Guide",
    "Level",
    "Move",
    "NoDealError",
    "Order",
    "Play",
    "Position",
    "Puzzle",
    "Reward",
    "Rewound",
    "Setup",
    "Swap",
    "TrayGame",
    "Verdict",
    "advise",
    "deal",
    "parse_move",
]
