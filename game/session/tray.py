"""A game of Clear the Tray in play."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.common.medals import Medal
from game.content.tray.level import LevelFile
from game.content.tray.spec import spec
from game.content.tray.tuning import TrayTuning
from game.profile.store import validated
from game.profile.tray import TrayProfile
from game.rules.events import IllegalMoveError
from game.rules.tray import (
    Advice,
    Buy,
    Drop,
    Event,
    Guide,
    Move,
    Order,
    Play,
    Puzzle,
    Swap,
    TrayGame,
    Verdict,
    advise,
)
from game.session.stall import StallSession

_WAY = "way"
"""The key, in `about`, of the last way that was found to clear the tray: its moves from the deal on."""
_HINTS = "hints"
"""The key of how long the history was at each hint. Asking twice in one place is one hint."""


class HelpUsed(NamedTuple):
    hints: int
    undos: int
    """Starting over is one."""
    purchases: int


class TraySession(StallSession[TrayGame, Move, Event, TrayTuning]):
    spec = spec
    TUNING = TrayTuning
    LEVEL = LevelFile
    SAVES_DEAL = LOWEST_WINS = True
    coins_won = 0
    """By the last move."""
    _guide: tuple[TrayGame, Guide] | None = None

    @property
    def wallet(self) -> TrayProfile:
        return TrayProfile(self.store)

    @property
    def paid(self) -> int:
        """What this deal has paid the player so far."""
        return self.wallet.paid_for(self.game) if self.is_interactive else 0

    @property
    def deals_cleared(self) -> int:
        return self.wallet.cleared(self._table())

    @property
    def is_puzzle(self) -> bool:
        return isinstance(self.game.setup.level, Puzzle)

    @property
    def file(self) -> LevelFile | None:
        """The level's, unless this is a replay, or the file has changed since the game began."""
        file: LevelFile | None = self.levels.get(self.level) if self.is_interactive else None
        return file if file and file.level == self.game.setup.level else None

    @property
    def help_used(self) -> HelpUsed:
        history = self.game.history
        undos = history.count(Order.UNDO) + history.count(Order.RESTART)
        return HelpUsed(len(self._hinted_at()), undos, sum(isinstance(move, Buy) for move in history))

    @property
    def is_helped(self) -> bool:
        return any(self.help_used)

    @property
    def known_way(self) -> tuple[Play, ...] | None:
        """From here, without a search. It does not count as a hint."""
        return self._known_ways().way_from(self.game.position)

    def level_name(self, language: str) -> str:
        level = self.game.setup.level
        return self.file.name_in(language) if self.file else f"{level.rows}×{level.columns}"

    def options(self) -> dict[str, Sequence[str]]:
        return {**super().options(), "free_swaps": ("off", "on")}

    def find_hint(self, found: Callable[[Advice], object]) -> None:
        """Calls `found` at once if a way from this position is known."""

        def deliver(advice: Advice) -> None:
            if advice.way:
                self._learn(len(self.game.plays) - advice.back, advice.way)
            self.about[_HINTS] = sorted({*self._hinted_at(), len(self.game.history)})
            self.save()
            found(advice)

        guide, tuning = self._known_ways(), self.tuning
        if way := self.known_way:
            deliver(Advice(Verdict.CLEARABLE, 0, way))
        else:
            self._start_search(
                partial(advise, self.game.line, guide, tuning.hint_effort, tuning.look_back_effort), deliver
            )

    def _hinted_at(self) -> list[int]:
        return validated(self.about.get(_HINTS), list[int]) or []

    def _known_ways(self) -> Guide:
        game = self.game
        if self._guide is None or self._guide[0] is not game:
            self._guide = game, Guide(free=game.setup.free_swaps)
            self._guide[1].learn(game.line[0], game.deal.solution)
            self._guide[1].learn(game.line[0], self.file.written_way if self.file else ())
            with suppress(IllegalMoveError):
                moves = map(spec.parse_move, validated(self.about.get(_WAY), list[str]) or [])
                self._guide[1].learn(game.line[0], [move for move in moves if isinstance(move, Swap | Drop)])
        return self._guide[1]

    def _learn(self, made: int, way: tuple[Play, ...]) -> None:
        """`way` goes on from the first `made` moves."""
        whole = (*self.game.plays[:made], *way)
        self._known_ways().learn(self.game.line[0], whole)
        self.about[_WAY] = list(map(str, whole))

    def _apply(self, move: Move) -> tuple[Event, ...]:
        if isinstance(move, Buy):
            self.wallet.spend(self.game.setup.spare_price)
        events = super()._apply(move)
        self.coins_won = self.wallet.pay_out(self.game, self._table()) if self.game.is_over else 0
        if not self.game.left:
            self._learn(len(self.game.plays), ())
        return events

    def _give_up(self) -> None:
        """It pays what the tiles left are worth."""
        self._apply(Order.GIVE_UP)

    def _deal(self, choices: Mapping[str, str], seed: int) -> TrayGame:
        file = self.levels[choices["level"]]
        if isinstance(file.level, Puzzle):
            seed = 0
        else:
            file.deal(seed)  # If it cannot, this names the level.
        return TrayGame(self.tuning.setup(file.level, free_swaps=choices["free_swaps"] == "on"), seed)

    def _reload(self, paths: Collection[Path]) -> bool:
        self._guide = None  # A puzzle's solution may have been edited.
        if has_changed := super()._reload(paths):
            self.about.pop(_HINTS, None)
        return has_changed

    def _random_seed(self) -> int:
        """Short enough to read out to a friend."""
        return random.randrange(10**self.tuning.deal_digits)

    def _score(self) -> int | None:
        return self.game.left if self.game.is_over else None

    def _tiebreaks(self) -> tuple[int, ...]:
        return sum(self.help_used), len(self.game.plays)

    def _medal(self) -> Medal:
        if self.game.left or self.game.setup.free_swaps or not self.file:
            return Medal.NONE
        used = self.help_used
        return Medal.BRONZE if used.hints or used.purchases else Medal.SILVER if used.undos else Medal.GOLD

    def _rank(self, name: str, level: LevelFile) -> int:
        return super()._rank(name, level.level)

    def _game_id(self) -> str:
        """A deal has one place in the records, however often it is played."""
        return super()._game_id() if self.is_puzzle else str(self.game.seed)
