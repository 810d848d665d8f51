"""What a game is started with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.profile.store import SavedGame

if TYPE_CHECKING:
    from game.content.replay import Replay
    from game.content.stage import Stage


class Destination(NamedTuple):
    """A screen, as the router takes it."""

    route: str
    arguments: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Launch:
    """With nothing given, a game resumes if one is saved, and is new otherwise."""

    stage: Path | None = None
    saved_stage: SavedGame | None = None
    """Play the stage of this game, whose file is not in a pack."""
    given_stage: "Stage | None" = None
    """Play this one, which has no file."""
    is_trial: bool = False
    """A designer is trying it, so nothing is saved."""
    level: str | None = None
    seed: int | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    """A stall's options."""
    remembers: bool = False
    """The player has chosen them, so they are the defaults from now on."""
    from_menu: bool = False
    pauses: bool = True
    """A timed game that was waiting is offered paused."""
    fresh: bool = False
    """Start a new game, even if the same one is waiting."""
    replay: "Replay | None" = None
    """Play this back, and save nothing."""
    day: date | None = None
    """It is that day's challenge in Today's market."""
    back: Destination | None = None
    """Where leaving the game leads, if not to the menu or the map."""
