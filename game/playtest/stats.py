"""The statistics of one stage's playtest, derived from its totals."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from game.content.campaign.playtest_tuning import Band
from game.content.stage import Stage
from game.playtest.estimate import Estimate
from game.playtest.totals import Totals
from game.playtest.trial import Trial
from game.profile.attempts import Loss
from game.rules.campaign import SCOOTER, CampaignGame
from game.rules.campaign.obstacles import KIND_NAMES
from game.rules.grid import Cell

_DIGITS = 4


@dataclass(frozen=True)
class StageStats:
    file: str
    stage: Stage
    band: Band
    bot: str
    trial: Trial
    totals: Totals

    @property
    def win_rate(self) -> Estimate:
        return Estimate.of(self.totals.wins.counts.total(), self.totals.games)

    @property
    def boosted_win_rate(self) -> Estimate:
        return Estimate.of(self.totals.boosted_wins, self.totals.games)

    @property
    def booster_gain(self) -> float:
        return self.boosted_win_rate.rate - self.win_rate.rate

    @property
    def in_band(self) -> bool | None:
        """None for the bots that the bands say nothing about."""
        return self.band.holds(self.win_rate.rate) if self.bot == "greedy" else None

    @property
    def moves_needed(self) -> Counter[int]:
        """Moves → games that took that many to win, with up to twice the budget."""
        return self.totals.wins.counts + self.totals.late_wins

    @property
    def never_won(self) -> int:
        return self.totals.games - self.moves_needed.total()

    @property
    def median_moves_left(self) -> int | None:
        used = self.totals.wins.median
        return None if used is None else self.stage.setup.moves - used

    @property
    def scooters(self) -> int:
        return sum(row.count(SCOOTER) for row in self.stage.setup.board)

    @property
    def progress(self) -> list[float]:
        """The mean share of all tiles and obstacles to take that is taken after each move."""
        setup, totals = self.stage.setup, self.totals
        gains = (totals.gains[move + 1] for move in range(setup.moves))
        return [done / totals.to_do for done in accumulate(gains)]

    @property
    def heat(self) -> list[list[float]]:
        """Tiles cleared a game, in each cell."""
        return [
            [self.per_game(self.totals.clears[Cell(row, column)]) for column in range(len(pieces))]
            for row, pieces in enumerate(self.stage.setup.board)
        ]

    def per_game(self, total: int) -> float:
        return round(total / self.totals.games, _DIGITS)

    def typical_games(self) -> dict[str, CampaignGame]:
        """A "win" in the median number of moves and a "loss" by the median shortfall, where there is one."""
        numbers = {"win": self.totals.wins.typical_game, "loss": self.totals.losses.typical_game}
        return {ending: self.trial.play(number) for ending, number in numbers.items() if number is not None}

    def to_json(self) -> dict[str, object]:
        totals, moves = self.totals, self.stage.setup.moves
        return {
            "file": self.file,
            "name": self.stage.name["en"],
            "difficulty": self.stage.difficulty,
            "bot": self.bot,
            "seed": self.trial.seed,
            "games": totals.games,
            "wins": totals.wins.counts.total(),
            "win_rate": self.win_rate.rate,
            "win_rate_interval": [round(self.win_rate.low, _DIGITS), round(self.win_rate.high, _DIGITS)],
            "band": [self.band.low, self.band.high],
            "in_band": self.in_band,
            "turns": totals.turns,
            "moves": moves,
            "moves_needed": dict(sorted(self.moves_needed.items())),
            "never_won": self.never_won,
            "moves_left": dict(sorted((moves - used, count) for used, count in totals.wins.counts.items())),
            "median_moves_left": self.median_moves_left,
            "losses": {
                cause.value: totals.causes[cause]
                for cause in Loss
                if cause is not Loss.OVERRUN or totals.causes[cause]
            },
            "unmet_goals": {KIND_NAMES[kind]: totals.unmet_goals[kind] for kind in self.stage.setup.goals},
            "median_shortfall": totals.losses.median,
            "progress": [round(share, _DIGITS) for share in self.progress],
            "specials_made_per_game": self.per_game(totals.specials_made),
            "specials_fired_per_game": self.per_game(totals.specials_fired),
            "shuffles_per_game": self.per_game(totals.shuffles),
            "cascade_cap_hits": totals.cascade_caps,
            "boosted_win_rate": self.boosted_win_rate.rate,
            "booster_gain": round(self.booster_gain, _DIGITS),
            "boosters_per_game": self.per_game(totals.boosters_used),
            "clears_per_game": self.heat,
        }
