"""The local player's own games, as a report shows them beside the bot's."""

from collections.abc import Sequence
from typing import NamedTuple

from game.playtest.totals import Loss
from game.rules.campaign import Outcome


class PlayerAttempt(NamedTuple):
    outcome: Outcome
    """PLAYING for a game that was abandoned."""
    moves_used: int
    boosters: int
    is_first: bool
    moves_left: int = 0
    lost_to: Loss | None = None
    pieces_taken: int = 0
    """Of those that the stage needed."""
    specials_made: int = 0
    specials_fired: int = 0
    shuffles: int = 0


def win_rate(attempts: Sequence[PlayerAttempt]) -> float | None:
    """Of the games that were played to their end."""
    wins = [attempt.outcome is Outcome.WON for attempt in attempts if attempt.outcome is not Outcome.PLAYING]
    return sum(wins) / len(wins) if wins else None
