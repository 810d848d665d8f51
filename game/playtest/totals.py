"""What many games add up to. All of it is whole numbers, so the order of adding never matters."""

import time
from collections import Counter
from dataclasses import dataclass, field, fields
from statistics import median_low

from game.content.campaign.playtest_tuning import BoosterTuning
from game.playtest.trial import Trial, derive
from game.profile.attempts import Ending, Loss, pieces_left
from game.rules.campaign import CampaignGame, Outcome
from game.rules.grid import Cell
from game.rules.rng import Rng


@dataclass
class Histogram:
    """How many games had each value, and the first game that had it."""

    counts: Counter[int] = field(default_factory=Counter)
    first_game: dict[int, int] = field(default_factory=dict)

    def add(self, value: int, number: int, count: int = 1) -> None:
        self.counts[value] += count
        self.first_game[value] = min(number, self.first_game.get(value, number))

    def __iadd__(self, other: "Histogram") -> "Histogram":
        for value, count in other.counts.items():
            self.add(value, other.first_game[value], count)
        return self

    @property
    def median(self) -> int | None:
        return median_low(self.counts.elements()) if self.counts else None

    @property
    def typical_game(self) -> int | None:
        return None if self.median is None else self.first_game[self.median]


@dataclass
class Totals:
    """Its size depends on the stage, and not on the number of games."""

    games: int = 0
    turns: int = 0
    to_do: int = 0
    """What the goals needed at the start."""
    specials_made: int = 0
    specials_fired: int = 0
    shuffles: int = 0
    cascade_caps: int = 0
    boosted_wins: int = 0
    boosters_used: int = 0
    wins: Histogram = field(default_factory=Histogram)
    """By the moves that they took."""
    losses: Histogram = field(default_factory=Histogram)
    """By the tiles and obstacles that were left."""
    late_wins: Counter[int] = field(default_factory=Counter)
    """Lost games that were won in overtime, by the moves that they took in all."""
    causes: Counter[Loss] = field(default_factory=Counter)
    unmet_goals: Counter[int] = field(default_factory=Counter)
    """Kind → the games that ended short of it."""
    gains: Counter[int] = field(default_factory=Counter)
    """Move, from 1 → the needed tiles and obstacles that it took, less those that grew."""
    clears: Counter[Cell] = field(default_factory=Counter)

    def __iadd__(self, other: "Totals") -> "Totals":
        for part in fields(self):
            total = getattr(self, part.name)
            if isinstance(total, Counter):
                total.update(getattr(other, part.name))  # Its += would drop counts below 0.
            else:
                total += getattr(other, part.name)
            setattr(self, part.name, total)
        return self


def left_to_do(game: CampaignGame) -> int:
    return sum(game.still_needed.values())


def play_batch(trial: Trial, boosters: BoosterTuning, numbers: range) -> Totals:
    """Plays these games of a trial, and adds up their statistics."""
    totals = Totals()
    for number in numbers:
        game, rng = trial.begin(number)
        totals.to_do += left_to_do(game)
        while game.outcome is Outcome.PLAYING:
            before = left_to_do(game)
            game.play(trial.bot(game, rng))
            totals.gains[game.tally.swaps] += before - left_to_do(game)
        _count(totals, game, number)
        if game.outcome is Outcome.LOST and not game.is_overrun:
            _play_overtime(totals, trial, game, rng)
        # A game that ends before the first booster is due would go just the same.
        boosted = game if game.moves_left >= len(boosters.kit) else trial.play(number, boosters)
        totals.boosted_wins += boosted.outcome is Outcome.WON
        totals.boosters_used += boosted.tally.boosters
    return totals


def play_plainly(trial: Trial, numbers: range, seconds: float) -> Totals:
    """The first of those games, until the time is up. With no overtime and no boosters, they are quick."""
    totals, deadline = Totals(), time.monotonic() + seconds
    for number in numbers:
        _count(totals, trial.play(number), number)
        if time.monotonic() >= deadline:
            break
    return totals


def _count(totals: Totals, game: CampaignGame, number: int) -> None:
    tally = game.tally
    totals.games += 1
    totals.turns += tally.swaps
    totals.specials_made += tally.specials_made
    totals.specials_fired += tally.specials_fired
    totals.shuffles += tally.shuffles
    totals.cascade_caps += tally.cascade_caps
    totals.clears.update(game.clears)
    if game.outcome is Outcome.WON:
        totals.wins.add(tally.swaps, number)
    else:
        totals.losses.add(left_to_do(game), number)
        totals.causes[Loss.of(pieces_left(game), Ending(game.outcome), game.moves_left)] += 1
        totals.unmet_goals.update(food for food, count in game.needed.items() if count)


def _play_overtime(totals: Totals, trial: Trial, lost: CampaignGame, rng: Rng) -> None:
    """Gives a lost game its budget once more."""
    game = lost.overtime(derive(lost.seed, "overtime"), trial.setup.moves)
    while game.outcome is Outcome.PLAYING:
        game.play(trial.bot(game, rng))
    if game.outcome is Outcome.WON:
        totals.late_wins[game.tally.swaps] += 1
