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
    scores = {booster: score for booster in choices if (score := _best_swap_score(game, booster))}
    return max(scores, key=scores.__getitem__, default=None)


def _best_swap_score(game: CampaignGame, booster: Booster) -> int:
    fork = game.fork(0)
    fork.play(booster)
    return best_score(fork, (swap for swap in fork.legal_swaps() if booster.cell in swap))
