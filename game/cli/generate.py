"""`pho-logic generate`: new stages for a difficulty, each from a seed of its own."""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from game.cli.playtest import count
from game.cli.wildcards import as_path
from game.content.campaign.generator.fields import OBSTACLE_NAMES
from game.content.faults import ContentError, Fault, printable
from game.content.reader.document import capped
from game.content.reader.fields import fold
from game.content.reader.writer import save_file
from game.content.stage import Difficulty, dump_stage
from game.errors import UserError
from game.jobs import Jobs, cores
from game.playtest.generator import Request, generate
from game.playtest.generator.search import shipped_sources
from game.playtest.report.terminal import progress_bar

_MOST_STAGES = 10_000
_MOST_DIGITS = 18
_REFUSALS_IN_A_ROW = 3
"""After so many, the request is taken to be impossible."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    labels = [label.value for label in Difficulty]
    parser.add_argument("--difficulty", required=True, type=fold, choices=labels, help="the stages' label")
    parser.add_argument(
        "--with",
        dest="obstacles",
        action="extend",
        nargs="+",
        default=[],
        metavar="OBSTACLE,...",
        help=f"what every stage must hold, of {', '.join(sorted(OBSTACLE_NAMES))}",
    )
    parser.add_argument("--only", action="store_true", help="add no obstacle that --with does not name")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="of the first stage (0)")
    parser.add_argument(
        "--count", type=count, default=1, metavar="N", help="stages, for S, S+1 and so on (1)"
    )
    parser.add_argument("--jobs", type=count, default=cores(), metavar="J", help="processes (one a core)")
    parser.add_argument("--out", required=True, type=as_path, metavar="DIR", help="the folder to write to")
    parser.add_argument("--force", action="store_true", help="replace files that are there already")


def run(arguments: argparse.Namespace) -> int:
    if arguments.count > _MOST_STAGES:
        arguments.parser.error(f"--count can be at most {_MOST_STAGES:,}")
    if len(str(abs(arguments.seed))) > _MOST_DIGITS:
        arguments.parser.error(f"--seed can have at most {_MOST_DIGITS} digits")
    required = tuple(word for word in ",".join(arguments.obstacles).split(",") if word.strip())
    request = Request(arguments.difficulty, required, required if arguments.only else None).normalised()
    shipped_sources()  # A fault in them is reported once, and not for each stage.
    stem = "-".join([request.difficulty.value, *request.required, *["only"] * arguments.only])
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    paths = {seed: arguments.out / f"{stem}-{seed}.yaml" for seed in seeds}
    _refuse_if_taken(list(paths.values()), arguments.out, force=arguments.force)

    written: list[Path] = []
    refusals: list[str] = []
    try:
        with (
            closing(Jobs(min(arguments.jobs, len(seeds)))) as jobs,
            progress_bar(len(seeds), "Generating") if len(seeds) > 1 else progress_bar(None) as advance,
        ):
            # A single stage is made in this process, so the bar can count its games.
            on_games, on_stage = (int, advance) if len(seeds) > 1 else (advance, int)
            results = jobs.map(partial(_text_or_refusal, request, seed, on_games) for seed in seeds)
            for path, result in zip(paths.values(), results, strict=True):
                if isinstance(result, UserError):
                    refusals.append(str(result))
                    if not written and len(refusals) >= _REFUSALS_IN_A_ROW:
                        break
                else:
                    _refuse_if_taken([path], arguments.out, force=arguments.force)
                    save_file(path, result.encode())
                    written.append(path)
                on_stage(1)
    finally:  # The bar has gone by now, so the lines do not run into it.
        for path in written:
            print(printable(str(path)))
        print(*refusals, f"Generated {len(written)} of {len(seeds)}.", sep="\n", file=sys.stderr)
    return 0 if len(written) == len(seeds) else 1


def _refuse_if_taken(paths: list[Path], folder: Path, *, force: bool) -> None:
    if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112 (is_dir raises for a long name)
        raise ContentError(
            [Fault(str(folder), 0, "this is a file, and not a folder", "Choose another --out.")]
        )
    advice = "Add --force to replace it, or choose another --out or --seed."
    if taken := [path for path in paths if not force and os.path.lexists(path)]:
        raise ContentError(
            capped([Fault(str(path), 0, "this file is there already", advice) for path in taken])
        )


def _text_or_refusal(request: Request, seed: int, advance: Callable[[int], object]) -> str | UserError:
    try:
        return dump_stage(generate(request, seed, advance))
    except UserError as refusal:
        return refusal
