"""Greedy's games with moves to spare. One batch gives the win rate of every smaller budget."""

from dataclasses import dataclass, field
from statistics import median_high

from game.playtest.trial import Trial
from game.rules.campaign import Outcome

NEVER = 10_000
"""The moves of a game that was not won."""


@dataclass
class Sample:
    needed: list[int] = field(default_factory=list)
    """The moves that each game took to win."""
    goal_moves: dict[int, list[float]] = field(default_factory=dict)
    """Kind → the moves that its goal took in each game or, if it was not met, would have at that rate."""
    shuffles: int = 0
    cascade_caps: int = 0
    dead_boards: int = 0

    @property
    def games(self) -> int:
        return len(self.needed)

    def play(self, trial: Trial) -> None:
        """Adds the trial's next game."""
        game, rng = trial.begin(self.games)
        at_first, met = game.still_needed, dict[int, float]()
        while game.outcome is Outcome.PLAYING:
            game.play(trial.bot(game, rng))
            met = {kind: game.tally.swaps for kind, left in game.still_needed.items() if not left} | met
        tally = game.tally
        for kind, left in game.still_needed.items():
            at_that_rate = tally.swaps * at_first[kind] / max(1, at_first[kind] - left)
            self.goal_moves.setdefault(kind, []).append(met.get(kind, at_that_rate))
        self.needed.append(tally.swaps if game.outcome is Outcome.WON else NEVER)
        self.shuffles += tally.shuffles
        self.cascade_caps += tally.cascade_caps
        self.dead_boards += game.outcome is Outcome.STUCK

    def wins(self, moves: int) -> int:
        return sum(needed <= moves for needed in self.needed)

    def win_rate(self, moves: int) -> float:
        return self.wins(moves) / self.games

    def moves_for(self, win_rate: float) -> int:
        """The budget that comes nearest to a win rate, or NEVER if too few games were won."""
        enough = sorted(self.needed)[min(int(win_rate * self.games), self.games - 1)]
        if enough == NEVER:
            return NEVER
        return min((enough, enough - 1), key=lambda moves: abs(self.win_rate(moves) - win_rate))

    def typical_moves(self, kind: int) -> float:
        return median_high(self.goal_moves[kind])

    def share_with_left(self, moves: int, left: int) -> float:
        """Of the wins within a budget, those with this many moves left or more."""
        return self.wins(moves - left) / self.wins(moves)
