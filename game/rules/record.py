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

    def expect(self, game: str, rules_version: int) -> None:
        if (self.game, self.rules_version) != (game, rules_version):
            raise ValueError(f"this is a game of {self.game}, rules version {self.rules_version}")
