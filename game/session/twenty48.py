"""A game of 2048 in play."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content.common.medals import Medal
from game.content.twenty48.level import LevelFile
from game.content.twenty48.spec import spec
from game.content.twenty48.tuning import Twenty48Tuning
from game.rules.twenty48 import Direction, Event, Move, Request, Twenty48Game, best_slide
from game.session.stall import StallSession


class Twenty48Session(StallSession[Twenty48Game, Move, Event, Twenty48Tuning]):
    spec = spec
    TUNING = Twenty48Tuning
    LEVEL = LevelFile
    SAVES_DEAL = SAVES_ENDING = True

    @property
    def best(self) -> int | None:
        """On this board, among games that had help if this one has, and among the others if not."""
        return max(self.bests(), default=0) if self.is_interactive else None

    @property
    def is_helped(self) -> bool:
        return self.game.assisted

    @property
    def medal_tiles(self) -> tuple[int, ...]:
        """Bronze first. There are none in a replay, or once the level's file has gone."""
        level = self.levels.get(self.level) if self.is_interactive else None
        return level.medal_tiles.scores if level else ()

    def find_hint(self, found: Callable[[Direction], object]) -> None:
        def deliver(direction: Direction | None) -> None:
            if direction:
                if not self.game.assisted:  # A hint counts as help once it is seen, and the first is enough.
                    self.play(Request.HINT)
                found(direction)

        outlook = self.tuning.hint.outlook
        self._start_search(
            partial(best_slide, self.game.rows, dict(self.game.setup.spawns), outlook), deliver
        )

    def _rank(self, name: str, level: LevelFile) -> int:
        return level.order

    def _deal(self, choices: Mapping[str, str], seed: int) -> Twenty48Game:
        return Twenty48Game(self.levels[choices["level"]].setup(), seed)

    def _score(self) -> int | None:
        return self.game.score or None

    def _medal(self) -> Medal:
        medal: Medal = self.levels[self.level].medal_tiles.medal_for(self.game.largest)
        return min(medal, Medal.SILVER) if self.is_helped else medal

    def _table(self, choices: Mapping[str, str] | None = None) -> str:
        return super()._table(choices) + "/assisted" * (choices is None and self.game.assisted)
