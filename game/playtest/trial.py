"""A stage, a bot and a seed: an endless, numbered series of games."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.campaign.playtest_tuning import BoosterTuning
from game.playtest.boosters import next_booster
from game.playtest.bots import Bot, greedy_swap
from game.playtest.seeds import derive
from game.rules.campaign import CampaignGame, Outcome, Setup
from game.rules.rng import Rng


@dataclass(frozen=True)
class Trial:
    setup: Setup
    bot: Bot = greedy_swap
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
        return sum(self.play(number).outcome is Outcome.WON for number in numbers)


def batches(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))
