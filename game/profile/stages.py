"""What is saved of playing stages. The campaign and the Journey share the results, attempts and lessons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from game.content.catalog.pack import Pack, PackStage
from game.profile.attempts import ATTEMPT_LOG, Attempt, Ending, StageResult, result_after
from game.profile.store import SavedGame, Store, valid_entries, validated
from game.rules.campaign import Special
from game.rules.events import IllegalMoveError

_RESULTS = "campaign.results"
_TRIES = "campaign.tries"
_LESSONS = "campaign.lessons"


class StageProfile:
    """Stages are known by their ids in the catalog."""

    SLOT: ClassVar[str]
    """Names its own saved game and its own belt."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def inventory(self) -> dict[Special, int]:
        counts = valid_entries(self.store.value(f"{self.SLOT}.inventory"), int)
        return {special: max(0, counts.get(special.name.lower(), 0)) for special in Special}

    def spend(self, special: Special) -> None:
        inventory = self.inventory()
        if not inventory.get(special):
            raise IllegalMoveError("there is no such booster left")
        self.set_inventory({**inventory, special: inventory[special] - 1})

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
                self.store.set_value(f"{self.SLOT}.last_game", saved.to_json())
                self.store.keep_good_copy()

    def rename(self, old: str, new: str) -> None:
        """A stage's file has moved, and its result goes with it."""
        results = {
            new if name == old else name: vars(result)
            for name, result in self.results().items()
            if name != new
        }
        self.store.set_value(_RESULTS, results)

    def waiting_stage(self) -> str | None:
        """Of the game in progress."""
        saved = self.store.saved_game(self.SLOT)
        return saved.about.get("stage") if saved else None

    def last_game(self) -> SavedGame | None:
        """The game in progress, or else the last that was played to its end."""
        return self.store.saved_game(self.SLOT) or validated(
            self.store.value(f"{self.SLOT}.last_game"), SavedGame
        )

    def results(self) -> dict[str, StageResult]:
        """Only for stages that have been played to an end."""
        return valid_entries(self.store.value(_RESULTS), StageResult)

    def first_not_won(self, pack: Pack) -> PackStage | None:
        won = {stage for stage, result in self.results().items() if result.won}
        return next((stage for stage in pack.stages if stage.id not in won), None)

    def next_stage(self, pack: Pack) -> PackStage | None:
        """The one that the map points at."""
        return self.first_not_won(pack)

    def open_stages(self, pack: Pack) -> Sequence[PackStage]:
        return pack.stages

    def taught(self) -> frozenset[str]:
        return validated(self.store.value(_LESSONS), frozenset[str]) or frozenset()

    def mark_taught(self, lesson: str) -> None:
        self.store.set_value(_LESSONS, sorted({*self.taught(), lesson}))

    def forget_lessons(self) -> None:
        self.store.set_value(_LESSONS, [])

    def set_inventory(self, inventory: Mapping[Special, int]) -> None:
        self.store.set_value(
            f"{self.SLOT}.inventory", {special.name.lower(): n for special, n in inventory.items()}
        )
