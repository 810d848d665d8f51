"""The Journey's saved data: its own belt, the envelopes that stars have opened, and the way so far."""

from collections.abc import Mapping

from game.content.campaign.journey_tuning import Envelope, Gift, JourneyTuning
from game.content.catalog.catalog import JOURNEY
from game.content.catalog.pack import Pack, PackStage
from game.profile.attempts import StageResult
from game.profile.stages import StageProfile
from game.profile.store import Store, validated
from game.rules.campaign import Special
from game.rules.events import IllegalMoveError

_ENVELOPES = "journey.envelopes"
_EXTRA_MOVES = "journey.extra_moves"
_VISITED = "journey.visited"


def stars_in(results: Mapping[str, StageResult]) -> int:
    """The sum of each Journey stage's best."""
    return sum(result.stars for stage, result in results.items() if stage.startswith(f"{JOURNEY}/"))


class JourneyProfile(StageProfile):
    SLOT = JOURNEY

    def __init__(self, store: Store, tuning: JourneyTuning) -> None:
        super().__init__(store)
        self.tuning = tuning

    def stars(self) -> int:
        return stars_in(self.results())

    def stars_to_envelope(self) -> int:
        """How many more open the next one."""
        return max(0, (self._count(_ENVELOPES) + 1) * self.tuning.stars_per_envelope - self.stars())

    def next_envelope(self) -> Envelope:
        return self.tuning.envelopes[self._count(_ENVELOPES) % len(self.tuning.envelopes)]

    def open_envelopes(self) -> list[Gift]:
        """All that the stars have earned. Each is opened once, since the count is saved with its gifts."""
        gifts: list[Gift] = []
        with self.store.transaction():
            while not self.stars_to_envelope():
                gifts += self.next_envelope()
                self.store.set_value(_ENVELOPES, self._count(_ENVELOPES) + 1)
            for gift in gifts:
                if gift is Gift.EXTRA_MOVES:
                    self.store.set_value(_EXTRA_MOVES, self.extra_moves() + 1)
                else:
                    inventory, special = self.inventory(), Special[gift.name]
                    self.set_inventory({**inventory, special: inventory[special] + 1})
        return gifts

    def extra_moves(self) -> int:
        """How many times the player can have them."""
        return self._count(_EXTRA_MOVES)

    def spend_extra_moves(self) -> None:
        if not self.extra_moves():
            raise IllegalMoveError("there are no extra moves left")
        self.store.set_value(_EXTRA_MOVES, self.extra_moves() - 1)

    def open_stages(self, pack: Pack) -> list[PackStage]:
        """The first, those that were played, and each that follows a win or enough losses."""
        results, found, follows_a_pass = self.results(), [], True
        for stage in pack.stages:
            result = results.get(stage.id)
            if follows_a_pass or result:
                found.append(stage)
            follows_a_pass = result is not None and (
                result.won or result.attempts >= self.tuning.losses_to_skip
            )
        return found

    def next_stage(self, pack: Pack) -> PackStage | None:
        """The first that is neither won nor skipped. After the last, the first that was skipped."""
        results = self.results()
        for stage, following in zip(pack.stages, (*pack.stages[1:], None), strict=False):
            is_won = stage.id in results and results[stage.id].won
            if not is_won and not (stage.id in results and following and following.id in results):
                return stage
        return self.first_not_won(pack)

    def has_visited(self, place: str) -> bool:
        return place in self._visited()

    def visit(self, place: str) -> None:
        self.store.set_value(_VISITED, sorted({*self._visited(), place}))

    def _visited(self) -> frozenset[str]:
        return validated(self.store.value(_VISITED), frozenset[str]) or frozenset()

    def _count(self, key: str) -> int:
        return max(0, validated(self.store.value(key), int) or 0)
