"""The bots that judge a swap or a booster by what can be seen. A bot has a random stream of its own."""

from collections.abc import Callable, Iterable

from game.content.campaign.playtest_tuning import BoosterTuning
from game.rules.campaign import Booster, CampaignGame, Move, Special, Swap
from game.rules.grid import EMPTY, FIRST_SPECIAL, cells_of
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


def after(game: CampaignGame, move: Move, seed: int) -> CampaignGame:
    fork = game.fork(seed)
    fork.play(move)
    return fork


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


def next_booster(game: CampaignGame, tuning: BoosterTuning, rng: Rng) -> Booster | None:
    """Like most players, a bot keeps its boosters until the moves run low. It tries a few cells for each."""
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
    fork = after(game, booster, 0)
    return best_score(fork, (swap for swap in fork.legal_swaps() if booster.cell in swap))
