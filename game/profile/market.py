"""How much of the menu's market the player has watched light up."""

from game.profile.store import Store, validated

_STARS_SEEN = "market.stars_seen"


def stars_seen(store: Store) -> int:
    return validated(store.value(_STARS_SEEN), int) or 0


def set_stars_seen(store: Store, stars: int) -> None:
    store.set_value(_STARS_SEEN, stars)
