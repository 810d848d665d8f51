"""What a stage is ordered with."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.content.campaign.generator.fields import OBSTACLE_NAMES, obstacle_named
from game.content.faults import UnknownWordError, listed, printable
from game.content.stage import Difficulty
from game.errors import UserError


@dataclass(frozen=True)
class Request:
    difficulty: Difficulty
    required: tuple[str, ...] = ()
    """The obstacles that the stage must hold, by name."""
    allowed: tuple[str, ...] | None = None
    """Those that it may hold. None is any, and () gives a plain board with food goals."""

    def normalised(self) -> "Request":
        """One form for all that ask for the same. Raises UserError for a request that makes no sense."""
        required = _names(self.required)
        allowed = _names(OBSTACLE_NAMES if self.allowed is None else self.allowed)
        if barred := [name for name in required if name not in allowed]:
            raise UserError(
                f"The request cannot be met: it requires {listed(barred, 'and')} without allowing it."
            )
        return Request(Difficulty(self.difficulty), required, allowed)


def _names(words: Iterable[str]) -> tuple[str, ...]:
    try:
        return tuple(sorted({obstacle_named(word) for word in words}))
    except UnknownWordError as error:
        raise UserError(printable(f"The request cannot be met: {error}. {error.suggest()}")) from None
