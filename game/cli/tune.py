"""`pho-logic tune`: the smallest change to each stage that gives a wanted win rate, and its stars."""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.cli.playtest import add_seed_and_jobs
from game.cli.stage_paths import load_stages
from game.content.campaign.draft import rewritten
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.faults import ContentError, Fault, printable, quoted
from game.content.reader.text import read_bytes
from game.content.reader.writer import save_file
from game.content.stage import Stage, parse_stage
from game.errors import UserError
from game.jobs import Jobs
from game.playtest.levers import LEVERS
from game.playtest.report.terminal import progress_bar
from game.playtest.stage_tuning import CannotTuneError, Changes, StageTuner, in_words
from game.playtest.stars import StarProposal
from game.playtest.tuner import Proposal

_BAND = "band"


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
        arguments = self._arguments
        with progress_bar(None) as advance:
            tuner = StageTuner(self._tuning, self._jobs, arguments.seed, advance)
            try:
                tuned = tuner.tune(self._stage, self._target, arguments.lever, sets_stars=arguments.stars)
            except CannotTuneError as error:
                raise self._error(error.cause, error.advice) from None
        changes, proposal, stars = tuned.changes, tuned.proposal, tuned.stars
        if self._arguments.json:
            print(json.dumps(self._to_json(changes, proposal, stars)), flush=True)
        else:
            print(*_in_lines(changes, proposal, stars), sep="\n", flush=True)
        for warning in self._warnings(proposal, stars):
            print(printable(f"{self._file}: {warning}"), file=sys.stderr)
        if changes and self._arguments.write:
            self._write(tuned.stage)
        return bool(changes)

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
        save_file(Path(self._file), rewritten(data, self._file, tuned.setup, tuned.stars))
        print(printable(f"Wrote {self._file}"), file=sys.stderr)

    def _error(self, cause: str, advice: str) -> ContentError:
        return ContentError([Fault(self._file, 0, cause, advice)])


def _in_lines(changes: Changes, proposal: Proposal | None, stars: StarProposal | None) -> Iterator[str]:
    if proposal:
        yield f"Now:      {proposal.before} of {proposal.before.games:,} games won"
    yield f"Proposal: {in_words(changes)}"
    if proposal:
        yield f"Then:     {proposal.confirmed} of {proposal.confirmed.games:,} fresh games won"
    if stars:
        two, three = stars.shares
        yield f"Stars:    two or more in {two:.0%} of greedy's wins, three in {three:.0%}"
