"""What a game is started with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.content.replay import Replay


@dataclass(frozen=True)
class Launch:
    """With nothing given, a game takes up where the player left it, or else starts afresh."""

    stage: Path | None = None
    level: str | None = None
    seed: int | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    """A stall's options."""
    from_menu: bool = False
    pauses: bool = True
    """A timed game that was waiting is offered paused."""
    fresh: bool = False
    """Start again, even if the same game is waiting."""
    replay: "Replay | None" = None
    """Play this back, and save nothing."""
