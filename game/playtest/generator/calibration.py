"""Has bots set a draft's goals, moves and stars, or reject it. Few games are spent on one that fails."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from math import ceil
from typing import NamedTuple

from game.content.campaign.checks import check_setup
from game.content.campaign.generator.tuning import GeneratorTuning, Label
from game.content.campaign.names import FOODS
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import Difficulty
from game.playtest.bots import random_move
from game.playtest.generator.draft import Draft
from game.playtest.generator.sample import Sample
from game.playtest.trial import Trial
from game.rules.campaign import Setup

_SIDE_GOAL = 0.85
"""Beside obstacles, a counted goal takes this share of their time: it matters, but seldom decides."""
_CLOSE_ENOUGH = 0.2
_SPARE_MOVES = 2


class Rejection(Enum):
    """Each value says what such layouts did, for a refusal's message."""

    NO_ROOM = "had no room for all the obstacles"
    UNSOUND = "could not be won, as `check` would have said"
    TOO_LONG = "took too many moves"
    TOO_SHORT = "took too few moves"
    CRAMPED = "needed too many shuffles"
    CASCADES = "had cascades that ran on too long"
    LUCK = "left too much to luck"
    OFF_TARGET = "had no number of moves that suits the label"


class Calibrated(NamedTuple):
    draft: Draft
    setup: Setup
    stars: tuple[int, int]
    win_rate: float
    games: int


@dataclass
class Calibrator:
    tuning: GeneratorTuning
    playtest: PlaytestTuning
    difficulty: Difficulty
    advance: Callable[[int], object] = int
    games_played: int = 0

    def calibrate(self, draft: Draft, seed: int) -> Calibrated | Rejection:
        setup = draft.setup(self.tuning, 1)
        if check_setup(setup) or bool(setup.currents) != ("current" in draft.layout.marks):
            return Rejection.UNSOUND
        for adjustments_left in range(self.tuning.effort.adjustments, -1, -1):
            sample = self._glance(draft, seed)
            rejection = self._rejection(sample, self._label.moves)
            if not adjustments_left or (adjusted := self._adjusted(draft, sample, rejection)) == draft:
                break
            draft = adjusted
        return rejection or self._confirm(draft, sample, seed)

    @property
    def _label(self) -> Label:
        return self.tuning.labels[self.difficulty]

    @property
    def _target(self) -> float:
        return self.playtest.bands[self.difficulty].middle

    def _as_expert(self, moves: int) -> int:
        """With this many, greedy still wins a little less often than the expert does with `moves`."""
        return ceil(moves * self.tuning.limits.expert_moves)

    def _trial(self, draft: Draft, moves: int, seed: int) -> Trial:
        return Trial(draft.setup(self.tuning, moves), seed=seed, purpose="generate")

    def _count(self, games: int) -> None:
        self.games_played += games
        self.advance(games)

    def _glance(self, draft: Draft, seed: int) -> Sample:
        """It stops as soon as too many games are lost for the target to be reached."""
        sample, most, games = Sample(), self._label.moves[1], self.tuning.effort.glance
        trial = self._trial(draft, self._as_expert(most), seed)
        while sample.games < games and sample.games - sample.wins(most) <= ceil((1 - self._target) * games):
            sample.play(trial)
            self._count(1)
        return sample

    def _adjusted(self, draft: Draft, sample: Sample, rejection: Rejection | None) -> Draft:
        """One step towards a stage of the right length, whose goals are met at about the same time."""
        if rejection not in (None, Rejection.TOO_LONG, Rejection.TOO_SHORT):
            return draft
        is_overloaded = rejection is Rejection.TOO_LONG and draft.goal_count > self._label.goals
        if is_overloaded and (lighter := draft.without_a_goal()) != draft:
            return lighter
        if (balanced := self._balanced(draft, sample)) != draft or rejection is None:
            return balanced
        step = 1 if rejection is Rejection.TOO_SHORT else -1
        level, setup = draft.level + step, draft.setup(self.tuning, 1)
        while level in range(len(self.tuning.levels)):
            if (changed := replace(draft, level=level)).setup(self.tuning, 1) != setup:
                return changed
            level += step
        scale = 1 + step * _CLOSE_ENOUGH
        scaled = draft.with_counts({kind: count * scale for kind, count in draft.counts.items()}, self.tuning)
        if scaled != draft:
            return replace(scaled, pace=round(draft.pace * scale))
        return draft.with_food_goal(self.tuning) if step > 0 and draft.spare_food_goals else draft

    def _balanced(self, draft: Draft, sample: Sample) -> Draft:
        """Scales the counted goals that are met much too early or too late. All foods keep one count."""
        others = [sample.typical_moves(kind) for kind in sample.goal_moves if kind not in draft.counts]
        longest = min(max(others, default=0), self._label.moves[1])
        wanted = _SIDE_GOAL * max(longest, draft.pace)
        foods = [kind for kind in draft.counts if kind in FOODS]
        for group in filter(None, (foods, [kind for kind in draft.counts if kind not in foods])):
            scale = wanted / max(map(sample.typical_moves, group))
            if abs(scale - 1) > _CLOSE_ENOUGH:
                draft = draft.with_counts(dict.fromkeys(group, draft.counts[group[0]] * scale), self.tuning)
        return draft

    def _rejection(self, sample: Sample, span: tuple[int, int]) -> Rejection | None:
        limits, moves = self.tuning.limits, sample.moves_for(self._target)
        if sample.dead_boards or sample.shuffles > ceil(limits.shuffles * sample.games):
            return Rejection.CRAMPED
        if sample.cascade_caps > ceil(limits.cascade_caps * sample.games):
            return Rejection.CASCADES
        if moves > span[1]:
            return Rejection.TOO_LONG
        # On an easy stage, a few unlucky games can make the budget look long enough.
        is_short = moves < span[0] or sample.moves_for(self._target / 2) < limits.typical_win
        return Rejection.TOO_SHORT if is_short else None

    def _confirm(self, draft: Draft, sample: Sample, seed: int) -> Calibrated | Rejection:
        """Plays on in rounds of doubling size, and judges the draft after each."""
        limits, effort = self.tuning.limits, self.tuning.effort
        games, most_games = effort.first_round, self._label.games
        moves, unskilled = self._label.moves[1], None
        while True:
            trial = self._trial(draft, self._as_expert(moves) + _SPARE_MOVES, seed)
            while sample.games < min(games, most_games):
                sample.play(trial)
                self._count(1)
            if rejection := self._rejection(sample, limits.moves):
                return rejection
            moves = sample.moves_for(self._target)
            if self.difficulty is not Difficulty.EASY:
                unskilled = unskilled or self._random_games(draft, moves + _SPARE_MOVES, seed)
                if sample.win_rate(self._as_expert(moves)) - unskilled.win_rate(moves) < limits.skill_gap:
                    return Rejection.LUCK
            if sample.games >= most_games:
                break
            games *= 2
        band, win_rate = self.playtest.bands[self.difficulty], sample.win_rate(moves)
        if not win_rate or abs(win_rate - self._target) > limits.off_target * (band.high - band.low):
            return Rejection.OFF_TARGET
        setup = draft.setup(self.tuning, moves)
        return Calibrated(draft, setup, self._stars(sample, moves), win_rate, sample.games)

    def _random_games(self, draft: Draft, moves: int, seed: int) -> Sample:
        sample, trial = Sample(), replace(self._trial(draft, moves, seed), bot=random_move)
        for _ in range(self.tuning.effort.random_games):
            sample.play(trial)
        self._count(sample.games)
        return sample

    def _stars(self, sample: Sample, moves: int) -> tuple[int, int]:
        """As `tune --stars` sets them, but three stars are within greedy's own reach, not the expert's."""
        wanted = self.playtest.stars
        shares = [sample.share_with_left(moves, left) for left in range(moves)]
        rare = next((left for left in range(moves) if shares[left] <= wanted.three), moves - 1)
        three = max(2, min(rare, moves - min(sample.needed)))
        return min(range(three - 1, 0, -1), key=lambda left: abs(shares[left] - wanted.two)), three
