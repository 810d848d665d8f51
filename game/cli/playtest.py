"""`pho-logic playtest`: bots play stages, and say how it went."""

import argparse
import json
import os
import sys
import unicodedata
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path

from game.cli.output_files import refuse_other_kinds
from game.cli.stage_paths import load_stages
from game.cli.wildcards import as_path
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.campaign.spec import spec
from game.content.catalog.catalog import Catalog
from game.content.faults import printable, quoted
from game.content.reader.text import read_bytes
from game.content.reader.writer import save_file
from game.content.replay import Replay, dump_replay, load_replay
from game.jobs import Jobs, cores
from game.playtest.expert import Expert
from game.playtest.pack_gate import Verdict, judge, packs_of
from game.playtest.report import terminal
from game.playtest.report.html import is_report, report
from game.playtest.simulation import BOTS, Simulation
from game.playtest.skill import SkillTest
from game.playtest.stats import StageStats
from game.profile.attempts import Attempt, read_attempts
from game.profile.store import Store

_TITLES = {
    "win": {"en": "a typical win", "vi": "một ván thắng điển hình"},
    "loss": {"en": "a typical loss", "vi": "một ván thua điển hình"},
}
_MAX_COUNT = 10**12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="stage files, folders or stage numbers")
    parser.add_argument("--games", type=count, default=200, metavar="N", help="of each stage (200)")
    parser.add_argument("--bot", choices=BOTS, default="greedy", help="who plays (greedy)")
    add_seed_and_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each stage")
    parser.add_argument("--html", type=as_path, metavar="FILE", help="write a report, as one page")
    parser.add_argument("--replays", type=as_path, metavar="DIR", help="save a typical win and loss of each")
    parser.add_argument("--gate", action="store_true", help="fail unless every stage is fit to ship")
    parser.add_argument("--force", action="store_true", help="replace files that playtest did not write")


def add_seed_and_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="picks the games to play (0)")
    parser.add_argument("--jobs", type=count, default=cores(), metavar="J", help="processes (one a core)")


def count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= _MAX_COUNT:
        raise argparse.ArgumentTypeError(
            printable(f"{quoted(text)} is not a whole number from 1 to {_MAX_COUNT:,}")
        )
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    if arguments.gate and arguments.bot != "greedy":
        arguments.parser.error("--gate judges the greedy bot's games, so it takes no other --bot")
    if arguments.html and arguments.html.suffix.lower() in (".yaml", ".yml"):
        arguments.parser.error("--html needs a name for the report, such as report.html, and not a YAML file")
    tuning = PlaytestTuning.load()
    stages, all_loaded = load_stages(arguments.paths)
    if not stages:
        return 1
    replays = _replay_paths(stages, arguments.replays) if arguments.replays else {}
    if not arguments.force:
        reports = [arguments.html] if arguments.html else []
        refuse_other_kinds(reports, "a playtest report", lambda path: is_report(read_bytes(path)))
        refuse_other_kinds(replays.values(), "a bot's replay", _is_bots_replay)

    packs = packs_of(stages) if arguments.gate else {}

    games = arguments.games * len(stages)
    simulation = Simulation(tuning, arguments.games, arguments.bot, arguments.seed)
    with closing(Jobs(arguments.jobs)) as jobs:
        with terminal.progress_bar(games) as advance:
            results = list(simulation.run(stages, jobs, advance))
        with terminal.progress_bar(None) as advance:
            verdict = judge(results, packs, tuning.gate, SkillTest(Expert(tuning.expert), jobs, advance))

    if arguments.json:
        for figures in results:
            print(json.dumps(figures.to_json() | (verdict.to_json(figures.file) if arguments.gate else {})))
    else:
        terminal.show(results, verdict.gaps)
    sys.stdout.flush()
    if arguments.gate:
        _print_gate(verdict)
    if arguments.html:
        save_file(arguments.html, report(results, _own_attempts(results), verdict).encode())
        _say(f"Wrote {arguments.html}")
    if arguments.replays:
        _save_replays(results, replays)
        _say(f"Wrote replays to {arguments.replays}")
    return 0 if all_loaded and verdict.passes else 1


def _print_gate(verdict: Verdict) -> None:
    failures = verdict.failures
    for file, reasons in failures.items():
        for reason in reasons:
            _say(f"{file}: {reason}.")
    _say(f"Passed the gate: {sum(not reasons for reasons in failures.values())} of {len(failures)}.")
    for pack in verdict.packs:
        _say(f"{pack.folder}: {pack}.")


def _own_attempts(results: Sequence[StageStats]) -> dict[str, list[Attempt]]:
    store = Store.snapshot()
    attempts, catalog = read_attempts(store), Catalog(store.folder / "stages")
    ids = {figures.file: catalog.id_of(Path(figures.file)) for figures in results}
    return {file: [each for each in attempts if each.stage == stage] for file, stage in ids.items()}


def _replay_paths(files: Collection[str], folder: Path) -> dict[tuple[str, str], Path]:
    """By the stage's file and the game's ending."""
    stems = [Path(file).stem for file in files]
    # Stages of one name, from different folders, must not overwrite each other's replays.
    if len({unicodedata.normalize("NFC", stem).casefold() for stem in stems}) < len(stems):
        stems = [f"{place}-{stem}" for place, stem in enumerate(stems, 1)]
    return {
        (file, ending): folder / f"{stem}-{ending}.yaml"
        for file, stem in zip(files, stems, strict=True)
        for ending in _TITLES
    }


def _is_bots_replay(path: Path) -> bool:
    title = load_replay(path).title
    return any(
        all(title[language].endswith(f": {text}") for language, text in words.items())
        for words in _TITLES.values()
    )


def _save_replays(results: Sequence[StageStats], paths: dict[tuple[str, str], Path]) -> None:
    for figures in results:
        games = figures.typical_games()
        for ending, words in _TITLES.items():
            path = paths[figures.file, ending]
            if ending not in games:
                stale = f" {path} is not from this run." if os.path.lexists(path) else ""
                _say(f"{figures.file}: no game ended in a {ending}, so there is none to save.{stale}")
                continue
            title = {language: f"{figures.stage.name[language]}: {words[language]}" for language in words}
            save_file(path, dump_replay(Replay(spec.record(games[ending]), title)).encode())


def _say(message: str) -> None:
    print(printable(message), file=sys.stderr)
