"""How a bot spends boosters: like most players, it keeps them until the moves run low."""

from game.content.campaign.playtest_tuning import BoosterTuning
from game.playtest.bots import best_score
from game.rules.campaign import Booster, CampaignGame
from game.rules.grid import EMPTY, FIRST_SPECIAL, cells_of
from game.rules.rng import Rng


def next_booster(game: CampaignGame, tuning: BoosterTuning, rng: Rng) -> Booster | None:
    """The booster to place before the coming swap, on the best of a few cells."""
    placed = game.tally.boosters
    if game.moves_left > len(tuning.kit) - placed:
        return None
    foods = [cell for cell, piece in cells_of(game.rows) if EMPTY < piece < FIRST_SPECIAL]
    rng.shuffle(foods)
    choices = [Booster(tuning.kit[placed], cell) for cell in foods[: tuning.cells_tried]]
    # One with no neighbour could take the board's last move away.
    promises = {booster: promise for booster in choices if (promise := _promise(game, booster))}
    return max(promises, key=promises.__getitem__, default=None)


def _promise(game: CampaignGame, booster: Booster) -> int:
    twin = game.fork(0)
    twin.play(booster)
    return best_score(twin, (swap for swap in twin.legal_swaps() if booster.cell in swap))
