"""`pho-logic tune`: the smallest change to each stage that gives a wanted win rate, and its stars."""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.cli.output_files import save
from game.cli.playtest import add_seed_and_jobs
from game.cli.stage_paths import load_stages
from game.content.campaign.lesson import CHECKED_SEEDS, move_flaws
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.faults import ContentError, Fault, printable, quoted
from game.content.reader.text import read_bytes
from game.content.stage import Stage, parse_stage
from game.errors import UserError
from game.jobs import Jobs
from game.playtest.levers import LEVERS
from game.playtest.report.terminal import progress_bar
from game.playtest.rewrite import rewritten
from game.playtest.stars import FEWEST_MOVES, StarProposal, StarTuner
from game.playtest.trial import Trial
from game.playtest.tuner import Proposal, Tuner
from game.rules.campaign import KIND_NAMES

_BAND = "band"

Changes = dict[str, tuple[object, object]]
"""`moves`, `stars`, a food's name for its weight, or `goals.NAME` → its old and its new value."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="stage files, folders or stage numbers")
    parser.add_argument(
        "--win-rate",
        type=_rate,
        metavar="R",
        help="such as 0.7 or 70%%, or band for the middle of the label's",
    )
    parser.add_argument("--lever", choices=list(LEVERS), default="moves", help="what to change (moves)")
    parser.add_argument("--stars", action="store_true", help="set the moves left for two and three stars")
    parser.add_argument("--write", action="store_true", help="make the change in the file")
    add_seed_and_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print each proposal as a line of JSON")


def _rate(text: str) -> float | str:
    number = text.strip().replace(",", ".")
    if number.lower() == _BAND:
        return _BAND
    try:
        rate = float(number.removesuffix("%"))
    except ValueError:
        rate = math.nan
    if number.endswith("%") or rate > 1:
        rate /= 100
    if not 0 <= rate <= 1:
        message = f"{quoted(text)} is not a win rate such as 0.7, 70% or band"
        raise argparse.ArgumentTypeError(printable(message))
    return rate


def run(arguments: argparse.Namespace) -> int:
    if arguments.win_rate is None and not arguments.stars:
        arguments.parser.error("give --win-rate, --stars or both")
    tuning = PlaytestTuning.load()
    stages, all_done = load_stages(arguments.paths)
    any_change = False
    with closing(Jobs(arguments.jobs)) as jobs:
        for file, stage in stages.items():
            if len(stages) > 1 and not arguments.json:
                print(printable(file), flush=True)
            try:
                any_change |= _StageTuning(file, stage, arguments, tuning, jobs).run()
            except UserError as error:
                print(error, file=sys.stderr)
                all_done = False
    if any_change and not arguments.write:
        print("Add --write to make the change.", file=sys.stderr)
    return 0 if all_done else 1


class _StageTuning:
    def __init__(
        self, file: str, stage: Stage, arguments: argparse.Namespace, tuning: PlaytestTuning, jobs: Jobs
    ) -> None:
        self._file, self._stage, self._arguments, self._tuning, self._jobs = (
            file,
            stage,
            arguments,
            tuning,
            jobs,
        )
        self._band = tuning.bands[stage.difficulty]
        self._target: float | None = self._band.middle if arguments.win_rate == _BAND else arguments.win_rate

    def run(self) -> bool:
        """Whether there is anything to change."""
        proposal = None if self._target is None else self._propose(self._target)
        tuned = replace(self._stage, setup=proposal.setup) if proposal else self._stage
        too_high = tuned.stars is not None and tuned.stars[1] >= tuned.setup.moves
        stars = self._propose_stars(tuned) if self._arguments.stars or too_high else None
        tuned = replace(tuned, stars=stars.stars) if stars else tuned
        changes = _changes(self._stage, tuned)
        if self._arguments.json:
            print(json.dumps(self._to_json(changes, proposal, stars)), flush=True)
        else:
            print(*_in_lines(changes, proposal, stars), sep="\n", flush=True)
        for warning in self._warnings(proposal, stars):
            print(printable(f"{self._file}: {warning}"), file=sys.stderr)
        if changes and self._arguments.write:
            self._write(tuned)
        return bool(changes)

    def _propose(self, target: float) -> Proposal:
        stage, lever = self._stage, self._arguments.lever
        with progress_bar(None) as advance:
            tuner = Tuner(self._tuning.tune, self._jobs, self._arguments.seed, stage.seed, advance)
            proposal = tuner.propose(LEVERS[lever](stage.setup), target)
        change = _in_words(_changes(stage, replace(stage, setup=proposal.setup)))
        if not proposal.in_reach:
            advice = f"The nearest is {proposal.confirmed}, with {change}. Try another --lever."
            raise self._error(f"no change of {lever} gives a win rate of {target:.1%}", advice)
        seeds = range(CHECKED_SEEDS) if stage.seed is None else [stage.seed]
        if flaw := next(move_flaws(stage.lesson, proposal.setup, seeds), None):
            raise self._error(f"with {change}, {flaw.cause}", "Try another --lever, or shorten the lesson.")
        return proposal

    def _propose_stars(self, stage: Stage) -> StarProposal:
        if (moves := stage.setup.moves) < FEWEST_MOVES:
            cause = f"stars take at least {FEWEST_MOVES} moves, and the stage would have {moves}"
            raise self._error(cause, "Give it more moves and higher goals, or no stars.")
        trial = Trial(stage.setup, seed=self._arguments.seed, fixed_seed=stage.seed, purpose="stars")
        with progress_bar(None) as advance:
            stars = StarTuner(self._tuning, self._jobs, advance).propose(trial)
        if stars is None:
            raise self._error("greedy won no game, so stars cannot be set", "Tune its --win-rate first.")
        return stars

    def _to_json(
        self, changes: Changes, proposal: Proposal | None, stars: StarProposal | None
    ) -> dict[str, object]:
        described: dict[str, object] = {"file": self._file, "target": self._target, "changes": changes}
        if after := proposal.confirmed if proposal else stars and stars.win_rate:
            described |= {
                "win_rate_before": (proposal.before if proposal else after).rate,
                "games": after.games,
                "win_rate": after.rate,
                "win_rate_interval": [after.low, after.high],
            }
        return described | ({"stars": stars.stars, "star_shares": stars.shares} if stars else {})

    def _warnings(self, proposal: Proposal | None, stars: StarProposal | None) -> Iterator[str]:
        stage, target, slack = self._stage, self._target, self._tuning.tune.tolerance
        if proposal and target is not None:
            confirmed, is_changed = proposal.confirmed, proposal.setup != stage.setup
            stays_short = not is_changed and abs(proposal.before.rate - target) > slack
            if stays_short or not confirmed.low - slack <= target <= confirmed.high + slack:
                yield f"That is this lever's nearest step to {target:.1%}. Another may be finer."
            if not self._band.holds(confirmed.rate):
                yield f"That is outside the {self._band} of the label {stage.difficulty}."
            if is_changed and stage.stars and not stars:
                yield "Its stars were set for the stage as it was. Add --stars to set them again."
        if stars and not stars.expert_reaches:
            yield "The expert seldom gets three stars."
        if stars and stars.shares[1] > self._tuning.stars.three:
            yield "Three stars are not rare for greedy, since a higher threshold is out of reach."

    def _write(self, tuned: Stage) -> None:
        """The file is read again, so that a comment which was saved meanwhile is kept."""
        data = read_bytes(Path(self._file))
        now, then = parse_stage(data, self._file), self._stage
        if replace(now, name=then.name, notes=then.notes) != then:
            raise self._error("the stage changed while it was tuned", "Tune it again.")
        save(Path(self._file), rewritten(data, self._file, tuned.setup, tuned.stars))
        print(printable(f"Wrote {self._file}"), file=sys.stderr)

    def _error(self, cause: str, advice: str) -> ContentError:
        return ContentError([Fault(self._file, 0, cause, advice)])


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


def _in_words(changes: Changes) -> str:
    return ", ".join(f"{name} {old or 'none'} → {new}" for name, (old, new) in changes.items()) or "no change"


def _in_lines(changes: Changes, proposal: Proposal | None, stars: StarProposal | None) -> Iterator[str]:
    if proposal:
        yield f"Now:      {proposal.before} of {proposal.before.games:,} games won"
    yield f"Proposal: {_in_words(changes)}"
    if proposal:
        yield f"Then:     {proposal.confirmed} of {proposal.confirmed.games:,} fresh games won"
    if stars:
        two, three = stars.shares
        yield f"Stars:    two or more in {two:.0%} of greedy's wins, three in {three:.0%}"
