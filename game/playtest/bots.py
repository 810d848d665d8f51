"""The bots that judge a swap by what can be seen. A bot has a random stream of its own."""

from collections.abc import Callable, Iterable

from game.rules.campaign import CampaignGame, Special, Swap
from game.rules.rng import Rng

Bot = Callable[[CampaignGame, Rng], Swap]

# Greedy is the reference for every difficulty label, so its scores are not for tuning.
# They are counted in twentieths of a point, which keeps ties exact.
POINT = 20
_NEEDED_TILE = POINT
_SCOOTER = 2 * POINT
_ANY_TILE = 1
_SPECIAL_MADE = {
    Special.ROW_POPPER: 20,
    Special.COLUMN_POPPER: 20,
    Special.FIRECRACKER: 24,
    Special.DRAGON_FLY: 30,
    Special.STICKY_RICE: 80,
}


def score(game: CampaignGame, swap: Swap) -> int:
    """Greedy's score for a swap's first pass."""
    needed, tiles, scooters, made = game.outlook(swap)
    total = needed * _NEEDED_TILE + scooters * _SCOOTER + tiles * _ANY_TILE
    if made and game.moves_left > 1:
        total += sum(_SPECIAL_MADE[special] for special in made)
    return total


def best_score(game: CampaignGame, swaps: Iterable[Swap]) -> int:
    return max((score(game, swap) for swap in swaps), default=0)


def rank(game: CampaignGame, swap: Swap) -> tuple[int, int]:
    """Greedy's order: by score, then by how low on the board the swap reaches."""
    return score(game, swap), swap.second.row


def random_swap(game: CampaignGame, rng: Rng) -> Swap:
    swaps = game.legal_swaps()
    return swaps[rng.below(len(swaps))]


def greedy_swap(game: CampaignGame, rng: Rng) -> Swap:
    swaps = game.legal_swaps()
    ranks = [rank(game, swap) for swap in swaps]
    best = max(ranks)
    tied = [swap for swap, its_rank in zip(swaps, ranks, strict=True) if its_rank == best]
    return tied[rng.below(len(tied))]


def worst_swap(game: CampaignGame, rng: Rng) -> Swap:
    """Plays to lose, which shows that even a very easy stage can be lost."""
    return min(game.legal_swaps(), key=lambda swap: rank(game, swap))
