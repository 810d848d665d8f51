"""The bots that judge a move or a booster by what can be seen. A bot has a random stream of its own."""

from collections.abc import Callable, Iterable

from game.content.campaign.playtest_tuning import BoosterTuning
from game.rules.campaign import Booster, CampaignGame, Move, Special, Swap, Tap
from game.rules.grid import EMPTY, FIRST_SPECIAL, cells_of
from game.rules.rng import Rng

Play = Swap | Tap
Bot = Callable[[CampaignGame, Rng], Play]

# Greedy is the reference for every difficulty label, so its scores are not for tuning.
# They are counted in twentieths of a point, which keeps ties exact.
POINT = 20
_NEEDED_TILE = POINT
_GOAL_HIT = 2 * POINT
_OTHER_HIT = POINT // 2
_ROW_DESCENDED = 3 * POINT // 2
_ANY_TILE = 1
_SPECIAL_MADE = {
    Special.ROW_POPPER: 20,
    Special.COLUMN_POPPER: 20,
    Special.FIRECRACKER: 24,
    Special.DRAGON_FLY: 30,
    Special.STICKY_RICE: 80,
}


def score(game: CampaignGame, move: Play) -> int:
    """Greedy's score for a move's first pass."""
    outlook = needed, tiles, _, made = game.outlook(move)
    total = needed * _NEEDED_TILE + tiles * _ANY_TILE
    total += (
        outlook.goal_hits * _GOAL_HIT + outlook.other_hits * _OTHER_HIT + outlook.descent * _ROW_DESCENDED
    )
    if made and game.moves_left > 1:
        total += sum(_SPECIAL_MADE[special] for special in made)
    return total


def best_score(game: CampaignGame, moves: Iterable[Play]) -> int:
    return max((score(game, move) for move in moves), default=0)


def rank(game: CampaignGame, move: Play) -> tuple[int, int]:
    """Greedy's order: by score, then by how low on the board the move reaches."""
    return score(game, move), move[-1].row


def after(game: CampaignGame, move: Move, seed: int) -> CampaignGame:
    fork = game.fork(seed)
    fork.play(move)
    return fork


def random_move(game: CampaignGame, rng: Rng) -> Play:
    moves = game.legal_moves()
    return moves[rng.below(len(moves))]


def greedy_move(game: CampaignGame, rng: Rng) -> Play:
    moves = game.legal_moves()
    ranks = [rank(game, move) for move in moves]
    best = max(ranks)
    tied = [move for move, its_rank in zip(moves, ranks, strict=True) if its_rank == best]
    return tied[rng.below(len(tied))]


def worst_move(game: CampaignGame, rng: Rng) -> Play:
    """Plays to lose, which shows that even a very easy stage can be lost."""
    return min(game.legal_moves(), key=lambda move: rank(game, move))


def next_booster(game: CampaignGame, tuning: BoosterTuning, rng: Rng) -> Booster | None:
    """Like most players, a bot keeps its boosters until the moves run low. It tries a few cells for each."""
    placed = game.tally.boosters
    if game.moves_left > len(tuning.kit) - placed:
        return None
    foods = [
        cell for cell, piece in cells_of(game.rows) if EMPTY < piece < FIRST_SPECIAL and game.can_move(cell)
    ]
    rng.shuffle(foods)
    choices = [Booster(tuning.kit[placed], cell) for cell in foods[: tuning.cells_tried]]
    # One with no neighbour could take the board's last move away.
    scores = {booster: score for booster in choices if (score := _best_move_score(game, booster))}
    return max(scores, key=scores.__getitem__, default=None)


def _best_move_score(game: CampaignGame, booster: Booster) -> int:
    fork = after(game, booster, 0)
    return best_score(fork, (move for move in fork.legal_moves() if booster.cell in move))
