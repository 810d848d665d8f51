"""A game written down. Saves and replays are both records."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Record:
    """All that determines a game. Playing the moves again restores it, its random stream included."""

    game: str
    rules_version: int
    setup: Mapping[str, Any]
    """Plain JSON values, whose meaning is the game's own."""
    seed: int
    moves: tuple[str, ...] = ()
