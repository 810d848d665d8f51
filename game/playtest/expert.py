"""The bot that looks ahead. It plays on forks of the game, whose refills it samples for itself."""

from dataclasses import dataclass

from game.content.campaign.playtest_tuning import ExpertTuning
from game.playtest.bots import POINT, Play, after, best_score, rank
from game.playtest.trial import SEED_LIMIT
from game.rules.campaign import CampaignGame, Outcome
from game.rules.rng import Rng

_WIN_WORTH = 1000.0
"""The worth of a win, which no tile or special outweighs."""


@dataclass(frozen=True)
class Expert:
    tuning: ExpertTuning

    def __call__(self, game: CampaignGame, rng: Rng) -> Play:
        ranked = sorted(game.legal_moves(), key=lambda move: rank(game, move), reverse=True)
        if len(ranked) == 1:
            return ranked[0]
        # Every candidate is tried with the same refills, so that luck does not choose between them.
        seeds = [rng.below(SEED_LIMIT) for _ in range(self.tuning.samples)]
        urgency = _urgency(game)

        def total_worth(move: Play) -> float:
            return sum(self._worth(after(game, move, seed), urgency) for seed in seeds)

        return max(ranked[: self.tuning.candidates], key=total_worth)

    def _worth(self, game: CampaignGame, urgency: dict[int, float]) -> float:
        if game.outcome is Outcome.WON:
            return _WIN_WORTH
        tuning = self.tuning
        worth = -sum(urgency[food] * count for food, count in game.needed.items() if food in urgency)
        worth -= tuning.scooter * game.hits_needed
        if game.outcome is Outcome.PLAYING:
            worth += tuning.follow_up * best_score(game, game.legal_moves()) / POINT
            # Each takes a move to fire, and the follow-up has the next one.
            usable = sorted((tuning.specials.get(special, 0) for special in game.specials), reverse=True)
            worth += sum(usable[: game.moves_left - 1])
        return worth


def _urgency(game: CampaignGame) -> dict[int, float]:
    """What a tile of each food goal is worth: 1 on average, and most for the goal that is furthest behind."""
    weights = game.setup.weights
    waits = {food: count / weights[food] for food, count in game.needed.items() if food in weights}
    unmet = [wait for wait in waits.values() if wait]
    mean = sum(unmet) / len(unmet) if unmet else 1
    return {food: wait / mean for food, wait in waits.items()}
