"""The campaign's saved data: what all stages have, and Boost."""

import time
from collections.abc import Callable

from game.content.campaign.tuning import Boost
from game.profile.stages import StageProfile
from game.profile.store import Store

_BOOSTED_AT = "campaign.boosted_at"


class CampaignProfile(StageProfile):
    SLOT = "campaign"

    def __init__(self, store: Store, boost: Boost, now: Callable[[], float] = time.time) -> None:
        super().__init__(store)
        self._boost = boost
        self.now = now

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
            self.set_inventory(inventory)
            self.store.set_value(_BOOSTED_AT, self.now())
        return True
