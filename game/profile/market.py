"""The stars that light up the menu's market, and how much of that the player has watched."""

from game.content.games import STALLS
from game.profile.daily import DailyProfile
from game.profile.journey import stars_in
from game.profile.stages import StageProfile
from game.profile.stalls import StallProfile
from game.profile.store import Store, validated

_STARS_SEEN = "market.stars_seen"


def market_stars(store: Store) -> int:
    """The Journey's stars, and those of the stalls' medals and of the daily challenges."""
    journey = stars_in(StageProfile(store).results())
    return journey + DailyProfile(store).stars() + sum(StallProfile(store, stall).stars() for stall in STALLS)


def stars_seen(store: Store) -> int:
    return validated(store.value(_STARS_SEEN), int) or 0


def set_stars_seen(store: Store, stars: int) -> None:
    store.set_value(_STARS_SEEN, stars)
