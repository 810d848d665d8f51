"""A save with Journey stars in it."""

from game.profile.attempts import StageResult
from game.rules.campaign import Outcome


def give_stars(store, stars):
    won = {
        f"journey/{1 + before // 3:03}": vars(
            StageResult(Outcome.WON, won=True, stars=min(3, stars - before))
        )
        for before in range(0, stars, 3)
    }
    store.set_value("campaign.results", won)
