"""A game of Lantern Link in play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.content.common.medals import Medal
from game.content.link.level import LevelFile
from game.content.link.spec import spec
from game.content.link.tuning import LinkTuning
from game.rules.link import Advice, Clock, Event, Hint, LinkGame, Move, Outcome, Wait, advise
from game.rules.link.setup import SECOND
from game.session.stall import TimedSession


class LinkSession(TimedSession[LinkGame, Move, Event, LinkTuning]):
    spec = spec
    TUNING = LinkTuning
    LEVEL = LevelFile
    WAIT = Wait
    UNTIMED: ClassVar = {"clock": Clock.RELAXED.value}

    @property
    def choices(self) -> dict[str, str]:
        setup = self.game.setup
        return {"level": setup.level, "tiles": "fall" if setup.fall else "stay", "clock": setup.clock.value}

    @property
    def is_helped(self) -> bool:
        return self.game.assisted

    def medal_in_reach(self) -> tuple[Medal, int] | None:
        """Gold or silver, if a win now would earn it, and for how many more milliseconds."""
        if self.level not in self.levels:
            return None
        silver, gold = self.tuning.medal_seconds(self.levels[self.level])
        now = self.game.time if self.game.is_over else self.now
        for medal, seconds in ((Medal.GOLD, gold), (Medal.SILVER, silver))[self.is_helped :]:
            if (left := seconds * SECOND - now) >= 0:
                return medal, left
        return None

    def options(self) -> dict[str, Sequence[str]]:
        return {**super().options(), "tiles": ("stay", "fall"), "clock": [clock.value for clock in Clock]}

    def start_clock(self) -> None:
        """At the first pick."""
        if self.is_interactive and not self.game.has_started:
            self.game.play(Wait(self.now))
            self.save()

    def standing_hint(self) -> Advice | None:
        """The hint that was paid for, if no move has come since."""
        last = next((move for move in reversed(self.game.history) if not isinstance(move, Wait)), None)
        return self._search_for(self.tuning.hint_effort.at_once)() if isinstance(last, Hint) else None

    def find_hint(self, found: Callable[[Advice | None], object]) -> None:
        """Calls `found` at once if a quick search is enough. A hint is paid for by playing `Hint`."""
        effort = self.tuning.hint_effort
        if (advice := self._search_for(effort.at_once)()) and advice.clears:
            found(advice)
        else:
            self._start_search(self._search_for(effort.in_background), found)

    def _search_for(self, effort: int) -> Callable[[], Advice | None]:
        return partial(advise, self.game.rows, fall=self.game.setup.fall, effort=effort)

    def _rank(self, name: str, level: LevelFile) -> int:
        return len(level.shape.cells)

    def _deal(self, choices: Mapping[str, str], seed: int) -> LinkGame:
        name, fall, clock = choices["level"], choices["tiles"] == "fall", Clock(choices["clock"])
        return LinkGame(self.tuning.setup(name, self.levels[name], fall=fall, clock=clock), seed)

    def _medal(self) -> Medal:
        if self.game.outcome is not Outcome.WON:
            return Medal.NONE
        return reach[0] if (reach := self.medal_in_reach()) else Medal.BRONZE

    def _score(self) -> int | None:
        return self.game.score if self.game.is_over and self.game.score else None
