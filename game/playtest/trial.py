"""A stage, a bot and a seed: an endless, numbered series of games.

A game's seed depends on its number alone, not on who plays it or when.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b

from game.content.campaign.playtest_tuning import BoosterTuning
from game.playtest.bots import Bot, greedy_move, next_booster
from game.rules.campaign import CampaignGame, Outcome, Setup
from game.rules.rng import Rng

_SEED_BYTES = 6
SEED_LIMIT = 1 << 8 * _SEED_BYTES


def derive(*parts: int | str) -> int:
    """A seed that has nothing in common with that of any other parts, however alike they are."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=_SEED_BYTES).digest())


@dataclass(frozen=True)
class Trial:
    setup: Setup
    bot: Bot = greedy_move
    seed: int = 0
    fixed_seed: int | None = None
    """The stage's own seed, if it has one. Then only the bot's choices vary, as only a player's would."""
    purpose: str = "playtest"
    """Trials for different purposes share no game, so no stage is judged on the seeds it was tuned on."""

    def begin(self, number: int) -> tuple[CampaignGame, Rng]:
        """A game as dealt, and the bot's random stream for it."""
        seed = derive(self.purpose, self.seed, number) if self.fixed_seed is None else self.fixed_seed
        rng = Rng(derive(self.purpose, self.seed, number, "bot"))
        return CampaignGame(self.setup, seed, events=False), rng

    def play(self, number: int, boosters: BoosterTuning | None = None) -> CampaignGame:
        game, rng = self.begin(number)
        while game.outcome is Outcome.PLAYING:
            if boosters and (booster := next_booster(game, boosters, rng)):
                game.play(booster)
            game.play(self.bot(game, rng))
        return game

    def wins(self, numbers: range) -> int:
        return len(self.moves_left(numbers))

    def moves_left(self, numbers: range) -> list[int]:
        """For each of these games that is won."""
        return [game.moves_left for game in map(self.play, numbers) if game.outcome is Outcome.WON]


def batches(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))
