"""A round of Scoop Rush in play."""

from collections.abc import Mapping
from typing import ClassVar

from game.content.common.medals import Medal, MedalScores
from game.content.scoops.level import CLASSIC, LevelFile, setup_of
from game.content.scoops.spec import spec
from game.content.scoops.tuning import ScoopsTuning
from game.rules.scoops import Event, Move, ScoopsGame, Wait
from game.session.stall import TimedSession

_REPLAY_LONGEST_WAIT_MS = 4000


class ScoopsSession(TimedSession[ScoopsGame, Move, Event, ScoopsTuning]):
    spec = spec
    TUNING = ScoopsTuning
    LEVEL = LevelFile
    WAIT = Wait
    UNTIMED: ClassVar = {"level": "relaxed"}

    @property
    def medal_scores(self) -> MedalScores[int] | None:
        """There are none in a replay, or once the level's file has gone."""
        level = self.levels.get(self.level) if self.is_interactive else None
        return level.medals if level else None

    def begin(self) -> None:
        """A record that is older than its level's medals earns one too."""
        super().begin()
        for name in self.levels.basic:
            if (scores := self.levels[name].medals) and (bests := self.bests({"level": name})):
                self.profile.award(name, scores.medal_for(bests[0]))

    def advance(self, seconds: float) -> Move | None:
        """A replay's clock runs as it did, but for the longest pauses, and never passes the next move."""
        if move := self.next_move:
            wait = move.at - self.game.now
            self._ahead = min(max(self._ahead + 1000 * seconds, wait - _REPLAY_LONGEST_WAIT_MS), wait)
        return super().advance(seconds)

    def _is_waiting(self) -> bool:
        """The lock is on the clock too, so it has to run out first."""
        return self.is_held and self.now >= self.game.locked_until

    def _rank(self, name: str, level: LevelFile) -> int:
        return name != CLASSIC.stem

    def _deal(self, choices: Mapping[str, str], seed: int) -> ScoopsGame:
        return ScoopsGame(setup_of(self.levels[choices["level"]], self.tuning), seed)

    def _score(self) -> int | None:
        return self.game.score if self.game.is_over else None

    def _medal(self) -> Medal:
        scores = self.medal_scores
        return scores.medal_for(self.game.score) if scores and self.game.is_over else Medal.NONE
