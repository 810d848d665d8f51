"""The campaign's saved data: boosters, results, attempts and lessons."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace

from game.content.campaign.tuning import Boost
from game.content.catalog.pack import Pack, PackStage
from game.profile.attempts import ATTEMPT_LOG, Attempt, Ending, StageResult, result_after
from game.profile.store import SavedGame, Store, valid_entries, validated
from game.rules.campaign import Special
from game.rules.events import IllegalMoveError

_INVENTORY = "campaign.inventory"
_BOOSTED_AT = "campaign.boosted_at"
_RESULTS = "campaign.results"
_TRIES = "campaign.tries"
_LAST_FINISHED = "campaign.last_game"
_LESSONS = "campaign.lessons"


class CampaignProfile:
    """Stages are known by their ids in the catalog."""

    def __init__(self, store: Store, boost: Boost, now: Callable[[], float] = time.time) -> None:
        self.store = store
        self._boost = boost
        self.now = now

    def inventory(self) -> dict[Special, int]:
        counts = valid_entries(self.store.value(_INVENTORY), int)
        return {special: max(0, counts.get(special.name.lower(), 0)) for special in Special}

    def boost_wait(self) -> float:
        """The seconds until Boost is ready, or 0."""
        boosted_at = self.store.value(_BOOSTED_AT)
        if not isinstance(boosted_at, int | float):
            return 0.0
        now = self.now()
        if now < boosted_at:  # The clock was set back. Count from now, or the wait would stand still.
            boosted_at = now
            self.store.set_value(_BOOSTED_AT, now)
        wait = self._boost.wait_seconds - (now - boosted_at)
        if wait <= 0:
            self.store.set_value(_BOOSTED_AT, None)  # Once ready, it stays ready whatever the clock does.
        return max(0.0, wait)

    def claim_boost(self) -> bool:
        """False, with nothing changed, if the wait is not over."""
        if self.boost_wait() > 0:
            return False
        inventory = self.inventory()
        for special, count in inventory.items():
            inventory[special] = max(count, min(count + self._boost.grant, self._boost.cap))
        with self.store.transaction():
            self._set_inventory(inventory)
            self.store.set_value(_BOOSTED_AT, self.now())
        return True

    def spend(self, special: Special) -> None:
        inventory = self.inventory()
        if not inventory.get(special):
            raise IllegalMoveError("there is no such booster left")
        self._set_inventory({**inventory, special: inventory[special] - 1})

    def log(self, attempt: Attempt, saved: SavedGame) -> None:
        """Numbers it among its stage's attempts. One that was played to its end is the stage's result."""
        tries, stage = valid_entries(self.store.value(_TRIES), int), attempt.stage
        attempt = replace(attempt, number=tries.get(stage, 0) + 1)
        with self.store.transaction():
            self.store.add_entry(ATTEMPT_LOG, vars(attempt))
            self.store.set_value(_TRIES, {**tries, stage: attempt.number})
            if attempt.outcome is not Ending.ABANDONED:
                results = self.results()
                results[stage] = result_after(results.get(stage), attempt)
                self.store.set_value(_RESULTS, {name: vars(result) for name, result in results.items()})
                self.store.set_value(_LAST_FINISHED, saved.to_json())
                self.store.keep_good_copy()

    def waiting_stage(self) -> str | None:
        """Of the game in progress."""
        saved = self.store.saved_game("campaign")
        return saved.about.get("stage") if saved else None

    def last_game(self) -> SavedGame | None:
        """The game in progress, or else the last that was played to its end."""
        return self.store.saved_game("campaign") or validated(self.store.value(_LAST_FINISHED), SavedGame)

    def results(self) -> dict[str, StageResult]:
        """Only for stages that have been played to an end."""
        return valid_entries(self.store.value(_RESULTS), StageResult)

    def first_not_won(self, pack: Pack) -> PackStage | None:
        won = {stage for stage, result in self.results().items() if result.won}
        return next((stage for stage in pack.stages if stage.id not in won), None)

    def taught(self) -> frozenset[str]:
        return validated(self.store.value(_LESSONS), frozenset[str]) or frozenset()

    def mark_taught(self, lesson: str) -> None:
        self.store.set_value(_LESSONS, sorted({*self.taught(), lesson}))

    def forget_lessons(self) -> None:
        self.store.set_value(_LESSONS, [])

    def _set_inventory(self, inventory: Mapping[Special, int]) -> None:
        self.store.set_value(_INVENTORY, {special.name.lower(): n for special, n in inventory.items()})
