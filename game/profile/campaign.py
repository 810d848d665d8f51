"""The campaign's saved data: boosters, the game in progress, results, attempts and lessons."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from game.profile.attempts import Attempt, Ending, Failure, StageResult, after_move, begun, result_after
from game.profile.store import JSON, SavedGame, Store, shaped
from game.rules.campaign import Booster, CampaignGame, Event, Move, Outcome, Special
from game.rules.campaign.records import GAME, record_of, restore
from game.rules.events import IllegalMoveError

__all__ = ["Attempt", "CampaignProfile", "Economy", "Ending", "Failure", "StageResult"]

T = TypeVar("T")

_INVENTORY = "campaign.inventory"
_BOOSTED_AT = "campaign.boosted_at"
_RESULTS = "campaign.results"
_TRIES = "campaign.tries"
_CURRENT_ATTEMPT = "campaign.attempt"
_LAST_FINISHED = "campaign.last_game"
_LESSONS = "campaign.lessons"
_ATTEMPTS = "campaign.attempts"


@dataclass(frozen=True)
class Economy:
    grant: int
    """How many of each special a Boost gives."""
    wait_seconds: float
    cap: int


class CampaignProfile:
    """A stage's key is "1" to "25", or "file:<name>" for any other."""

    def __init__(self, store: Store, economy: Economy, now: Callable[[], float] = time.time) -> None:
        self._store = store
        self._economy = economy
        self._now = now

    def inventory(self) -> dict[Special, int]:
        counts = self._table(_INVENTORY, int)
        return {special: max(0, counts.get(special.name.lower(), 0)) for special in Special}

    def boost_wait(self) -> float:
        """The seconds until Boost is ready, or 0."""
        boosted_at = self._store.value(_BOOSTED_AT)
        if not isinstance(boosted_at, int | float):
            return 0.0
        now = self._now()
        if now < boosted_at:  # The clock was set back. Count from now, or the wait would stand still.
            boosted_at = now
            self._store.set_value(_BOOSTED_AT, now)
        wait = self._economy.wait_seconds - (now - boosted_at)
        if wait <= 0:
            self._store.set_value(_BOOSTED_AT, None)  # Once ready, it stays ready whatever the clock does.
        return max(0.0, wait)

    def claim_boost(self) -> bool:
        """False, with nothing changed, if the wait is not over."""
        if self.boost_wait() > 0:
            return False
        inventory = self.inventory()
        for special, count in inventory.items():
            inventory[special] = max(count, min(count + self._economy.grant, self._economy.cap))
        with self._store.transaction():
            self._set_inventory(inventory)
            self._store.set_value(_BOOSTED_AT, self._now())
        return True

    def play(
        self, game: CampaignGame, move: Move, stage: str, about: Mapping[str, JSON]
    ) -> tuple[Event, ...]:
        """Plays a move, and saves all that follows from it in one transaction.

        If another game is waiting, this abandons it. IllegalMoveError leaves game and store as they were.
        """
        with self._store.transaction():
            attempt = self._attempt_at(game, stage)
            if isinstance(move, Booster):
                self._spend(move.special)
            events = game.play(move)
            attempt = after_move(attempt, game, move, self._now())
            saved = SavedGame(record_of(game), {**about, "stage": stage})
            if game.outcome is Outcome.PLAYING:
                self._store.save_game(GAME, saved)
                self._store.set_value(_CURRENT_ATTEMPT, vars(attempt))
            else:
                self._finish(attempt, saved)
        return events

    def waiting(self) -> SavedGame | None:
        """The game in progress, which `restore` is sure to accept. Its `about` includes "stage"."""
        return _if_sound(self._store.saved_game(GAME))

    def abandon(self) -> None:
        """Logs the waiting game, if there is one, and drops it. That is not a loss."""
        with self._store.transaction():
            if attempt := shaped(self._store.value(_CURRENT_ATTEMPT), Attempt):
                self._log(attempt)
            self._store.drop_game(GAME)

    def last_game(self) -> SavedGame | None:
        """The waiting game, or else the last that was played to its end."""
        return self.waiting() or _if_sound(SavedGame.from_json(self._store.value(_LAST_FINISHED)))

    def results(self) -> dict[str, StageResult]:
        """Only for stages that have been played to an end."""
        return self._table(_RESULTS, StageResult)

    def first_not_won(self, count: int) -> int | None:
        """Among the stages 1 to `count`."""
        won = {stage for stage, result in self.results().items() if result.won}
        return next((number for number in range(1, count + 1) if str(number) not in won), None)

    def attempts(self, stage: str | None = None) -> list[Attempt]:
        """Oldest first. The game in progress is not among them."""
        logged = (shaped(entry, Attempt) for entry in self._store.entries(_ATTEMPTS))
        return [attempt for attempt in logged if attempt and stage in (None, attempt.stage)]

    def taught(self) -> frozenset[str]:
        return shaped(self._store.value(_LESSONS), frozenset[str]) or frozenset()

    def mark_taught(self, lesson: str) -> None:
        self._store.set_value(_LESSONS, sorted({*self.taught(), lesson}))

    def forget_lessons(self) -> None:
        self._store.set_value(_LESSONS, [])

    def _attempt_at(self, game: CampaignGame, stage: str) -> Attempt:
        saved = self._store.saved_game(GAME)
        attempt = shaped(self._store.value(_CURRENT_ATTEMPT), Attempt)
        if saved and attempt and attempt.stage == stage and saved.record == record_of(game):
            return attempt
        self.abandon()
        return begun(game, stage, self._table(_TRIES, int).get(stage, 0) + 1, self._now())

    def _spend(self, special: Special) -> None:
        inventory = self.inventory()
        if not inventory.get(special):
            raise IllegalMoveError("there is no such booster left")
        self._set_inventory({**inventory, special: inventory[special] - 1})

    def _set_inventory(self, inventory: Mapping[Special, int]) -> None:
        self._store.set_value(_INVENTORY, {special.name.lower(): n for special, n in inventory.items()})

    def _finish(self, attempt: Attempt, saved: SavedGame) -> None:
        results = self.results()
        results[attempt.stage] = result_after(results.get(attempt.stage), attempt)
        self._store.set_value(_RESULTS, {stage: vars(result) for stage, result in results.items()})
        self._store.set_value(_LAST_FINISHED, saved.to_json())
        self._store.drop_game(GAME)
        self._log(attempt)
        self._store.keep_good_copy()

    def _log(self, attempt: Attempt) -> None:
        self._store.add_entry(_ATTEMPTS, vars(attempt))
        self._store.set_value(_TRIES, {**self._table(_TRIES, int), attempt.stage: attempt.number})
        self._store.set_value(_CURRENT_ATTEMPT, None)

    def _table(self, key: str, shape: type[T]) -> dict[str, T]:
        """A saved mapping, without any entries that make no sense."""
        saved = self._store.value(key)
        entries = saved.items() if isinstance(saved, dict) else ()
        return {name: value for name, entry in entries if (value := shaped(entry, shape)) is not None}


def _if_sound(saved: SavedGame | None) -> SavedGame | None:
    if saved is None or not isinstance(saved.about.get("stage"), str):
        return None
    try:
        restore(saved.record)
    except (ValueError, LookupError, TypeError, ArithmeticError):
        return None
    return saved
