"""What every game has in common, and a game written down. Saves and replays are both records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol


class Game(Protocol):
    """A move is written with `str`, and read back with its game's `parse_move`."""

    @property
    def setup(self) -> Any: ...
    @property
    def seed(self) -> int: ...
    @property
    def history(self) -> Sequence[Any]: ...
    @property
    def is_over(self) -> bool: ...
    def is_legal(self, move: Any) -> bool: ...
    def play(self, move: Any) -> tuple[Any, ...]: ...


class TimedGame(Game, Protocol):
    """Each move has its time as `at`, in milliseconds."""

    @property
    def has_started(self) -> bool: ...
    @property
    def deadline(self) -> int | None: ...


@dataclass(frozen=True)
class Record:
    """All that determines a game. Playing the moves again restores it, its random stream included."""

    game: str
    rules_version: int
    setup: Mapping[str, Any]
    """Plain JSON values, whose meaning is the game's own."""
    seed: int
    moves: tuple[str, ...] = ()
