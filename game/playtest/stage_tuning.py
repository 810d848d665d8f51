"""Tunes a whole stage, for `pho-logic tune` and the editor alike: its win rate, and then its stars."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.content.campaign.lesson import CHECKED_SEEDS, move_flaws
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import Stage
from game.errors import UserError
from game.jobs import Jobs
from game.playtest.levers import LEVERS
from game.playtest.stars import FEWEST_MOVES, StarProposal, StarTuner
from game.playtest.trial import Trial
from game.playtest.tuner import Proposal, Tuner
from game.rules.campaign import KIND_NAMES

Changes = dict[str, tuple[object, object]]
"""`moves`, `stars`, a food's name for its weight, or `goals.NAME` → its old and its new value."""


class CannotTuneError(UserError):
    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(cause, advice)
        self.cause, self.advice = cause, advice


@dataclass(frozen=True)
class Tuned:
    stage: Stage
    changes: Changes
    proposal: Proposal | None
    stars: StarProposal | None


@dataclass(frozen=True)
class StageTuner:
    tuning: PlaytestTuning
    jobs: Jobs
    seed: int = 0
    advance: Callable[[int], object] = int

    def tune(self, stage: Stage, target: float | None, lever: str, *, sets_stars: bool) -> Tuned:
        """Stars that the new moves put out of reach are always set again."""
        proposal = None if target is None else self._propose(stage, target, lever)
        tuned = replace(stage, setup=proposal.setup) if proposal else stage
        too_high = tuned.stars is not None and tuned.stars[1] >= tuned.setup.moves
        stars = self._propose_stars(tuned) if sets_stars or too_high else None
        tuned = replace(tuned, stars=stars.stars) if stars else tuned
        return Tuned(tuned, _changes(stage, tuned), proposal, stars)

    def _propose(self, stage: Stage, target: float, lever: str) -> Proposal:
        tuner = Tuner(self.tuning.tune, self.jobs, self.seed, stage.seed, self.advance)
        proposal = tuner.propose(LEVERS[lever](stage.setup), target)
        change = in_words(_changes(stage, replace(stage, setup=proposal.setup)))
        if not proposal.in_reach:
            advice = f"The nearest is {proposal.confirmed}, with {change}. Try another --lever."
            raise CannotTuneError(f"no change of {lever} gives a win rate of {target:.1%}", advice)
        seeds = range(CHECKED_SEEDS) if stage.seed is None else [stage.seed]
        if flaw := next(move_flaws(stage.lesson, proposal.setup, seeds), None):
            raise CannotTuneError(
                f"with {change}, {flaw.cause}", "Try another --lever, or shorten the lesson."
            )
        return proposal

    def _propose_stars(self, stage: Stage) -> StarProposal:
        if (moves := stage.setup.moves) < FEWEST_MOVES:
            cause = f"stars take at least {FEWEST_MOVES} moves, and the stage would have {moves}"
            raise CannotTuneError(cause, "Give it more moves and higher goals, or no stars.")
        trial = Trial(stage.setup, seed=self.seed, fixed_seed=stage.seed, purpose="stars")
        stars = StarTuner(self.tuning, self.jobs, self.advance).propose(trial)
        if stars is None:
            raise CannotTuneError("greedy won no game, so stars cannot be set", "Tune its --win-rate first.")
        return stars


def in_words(changes: Changes) -> str:
    return ", ".join(f"{name} {old or 'none'} → {new}" for name, (old, new) in changes.items()) or "no change"


def _changes(old: Stage, new: Stage) -> Changes:
    pairs: Changes = {
        **{KIND_NAMES[food]: (weight, new.setup.weights[food]) for food, weight in old.setup.weights.items()},
        **{
            f"goals.{KIND_NAMES[kind]}": (count, new.setup.goals[kind])
            for kind, count in old.setup.goals.items()
        },
        "moves": (old.setup.moves, new.setup.moves),
        "stars": (old.stars and list(old.stars), new.stars and list(new.stars)),
    }
    return {name: (before, after) for name, (before, after) in pairs.items() if before != after}
