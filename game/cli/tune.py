"""`pho-logic tune`: the smallest change to a stage that gives the greedy bot a wanted win rate."""

import argparse
import json
import math
import os
import sys
from contextlib import closing
from pathlib import Path

from game.cli.output_files import save
from game.cli.playtest import add_seed_and_jobs
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.faults import ContentError, Fault, printable, quoted
from game.content.reader.text import read_bytes
from game.content.stage import Stage, find_stage, load_stage, parse_stage
from game.jobs import Jobs
from game.playtest.levers import LEVERS
from game.playtest.report.terminal import progress_bar
from game.playtest.rewrite import rewritten
from game.playtest.tuner import Proposal, Tuner
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import PIECE_NAMES

Changes = dict[str, tuple[int, int]]
"""`moves`, or a food's name → its old and its new value."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a stage file, or a stage's number")
    parser.add_argument("--win-rate", required=True, type=_rate, metavar="R", help="such as 0.7, 70 or 70%%")
    parser.add_argument("--lever", choices=list(LEVERS), default="moves", help="what to change (moves)")
    parser.add_argument("--write", action="store_true", help="make the change in the file")
    add_seed_and_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print the proposal as a line of JSON")


def _rate(text: str) -> float:
    number = text.strip().replace(",", ".")
    try:
        rate = float(number.removesuffix("%"))
    except ValueError:
        rate = math.nan
    if number.endswith("%") or rate > 1:
        rate /= 100
    if not 0 <= rate <= 1:
        raise argparse.ArgumentTypeError(printable(f"{quoted(text)} is not a win rate such as 0.7 or 70%"))
    return rate


def run(arguments: argparse.Namespace) -> int:
    tuning, target = PlaytestTuning.load(), arguments.win_rate
    if os.path.isdir(arguments.file) and not arguments.file.isdecimal():  # noqa: PTH112 (it never raises)
        cause = "this is a folder, and tune changes one stage at a time"
        raise ContentError([Fault(arguments.file, 0, cause, "Name one stage file in it.")])
    path = find_stage(arguments.file)
    stage = load_stage(path)
    with closing(Jobs(arguments.jobs)) as jobs, progress_bar(None) as advance:
        tuner = Tuner(tuning.tune, jobs, arguments.seed, stage.seed, advance)
        proposal = tuner.propose(LEVERS[arguments.lever](stage.setup), target)
    changes = _changes(stage.setup, proposal.setup)

    if not proposal.in_reach:
        nearest = f"The nearest is {proposal.confirmed}, with {_in_words(changes)}."
        cause = f"no change of {arguments.lever} gives a win rate of {target:.1%}"
        raise ContentError([Fault(str(path), 0, cause, f"{nearest} Try the other --lever, or other goals.")])
    if arguments.json:
        print(json.dumps(_to_json(path, target, proposal, changes)))
    else:
        print(f"Now:      {proposal.before} of {proposal.before.games:,} games won")
        print(f"Proposal: {_in_words(changes)}")
        print(f"Then:     {proposal.confirmed} of {proposal.confirmed.games:,} fresh games won")
    sys.stdout.flush()
    _warn(stage, proposal, target, tuning)
    if changes and arguments.write:
        _write(path, stage, proposal.setup)
    elif changes:
        print("Add --write to make the change.", file=sys.stderr)
    return 0


def _changes(old: Setup, new: Setup) -> Changes:
    pairs = {PIECE_NAMES[food]: (weight, new.weights[food]) for food, weight in old.weights.items()}
    pairs["moves"] = old.moves, new.moves
    return {name: (before, after) for name, (before, after) in pairs.items() if before != after}


def _in_words(changes: Changes) -> str:
    return ", ".join(f"{name} {old} → {new}" for name, (old, new) in changes.items()) or "no change"


def _to_json(path: Path, target: float, proposal: Proposal, changes: Changes) -> dict[str, object]:
    confirmed = proposal.confirmed
    return {
        "file": str(path),
        "target": target,
        "win_rate_before": proposal.before.rate,
        "changes": changes,
        "games": confirmed.games,
        "win_rate": confirmed.rate,
        "win_rate_interval": [confirmed.low, confirmed.high],
    }


def _warn(stage: Stage, proposal: Proposal, target: float, tuning: PlaytestTuning) -> None:
    confirmed, slack, band = proposal.confirmed, tuning.tune.tolerance, tuning.bands[stage.difficulty]
    stays_short = proposal.setup == stage.setup and abs(proposal.before.rate - target) > slack
    if stays_short or not confirmed.low - slack <= target <= confirmed.high + slack:
        print(f"That is this lever's nearest step to {target:.1%}. The other may be finer.", file=sys.stderr)
    if not band.holds(confirmed.rate):
        print(f"That is outside the {band} of the label {stage.difficulty}.", file=sys.stderr)


def _write(path: Path, tuned: Stage, wanted: Setup) -> None:
    """The file is read again, so that a comment which was saved meanwhile is kept."""
    data = read_bytes(path)
    now = parse_stage(data, str(path))
    if (now.setup, now.seed) != (tuned.setup, tuned.seed):
        raise ContentError([Fault(str(path), 0, "the stage changed while it was tuned", "Tune it again.")])
    save(path, rewritten(data, str(path), wanted))
    print(printable(f"Wrote {path}"), file=sys.stderr)
