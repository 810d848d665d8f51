"""`pho-logic check`: every fault of every file, one a line."""

import argparse
import json
import sys
from pathlib import Path

from game.cli.check_warnings import warnings_of
from game.cli.wildcards import expand
from game.content.campaign.setup_file import OPTIONS
from game.content.checking import SHIPPED, check_file, files_in
from game.content.faults import ContentError, Fault
from game.content.stage import Stage, find_stage
from game.rules.campaign.obstacles import GOALS, KIND_NAMES, LAYERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="YAML files, folders or zips of them, or stage numbers"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each valid stage")


def run(arguments: argparse.Namespace) -> int:
    faults: set[Fault] = set()
    files: list[Path] = []
    for path in expand(arguments.paths) or SHIPPED:
        try:
            is_number = str(path).isdecimal() and not path.exists()
            unreadable: list[Fault] = []
            files += files_in(find_stage(str(path)) if is_number else path, unreadable)
            _report(ContentError(unreadable), faults)
        except ContentError as error:
            _report(error, faults)
    files = list(dict.fromkeys(files))
    for file in files:
        try:
            content = check_file(file)
            for warning in warnings_of(file, content):
                print(warning, file=sys.stderr)
        except ContentError as error:
            _report(error, faults)
        else:
            if arguments.json and isinstance(content, Stage):
                print(json.dumps(_described(content, file)))
    print(f"Checked {_count(len(files), 'file')}: {_count(len(faults), 'fault')}.", file=sys.stderr)
    return 1 if faults else 0


def _report(error: ContentError, reported: set[Fault]) -> None:
    """Two files can lead to the same fault in a third."""
    for fault in error.faults:
        if fault not in reported:
            reported.add(fault)
            print(fault, file=sys.stderr)


def _described(stage: Stage, file: Path) -> dict[str, object]:
    setup = stage.setup
    return {
        "file": str(file),
        "name": stage.name["en"],
        "difficulty": stage.difficulty,
        "moves": setup.moves,
        "board": setup.board,
        "weights": setup.weights,
        "goals": {KIND_NAMES[kind] if kind in GOALS else kind: count for kind, count in setup.goals.items()},
        "names": stage.name,
        **{option: getattr(setup, option) for option in OPTIONS},
        "seed": stage.seed,
        "refill": setup.refill,
        "arena": stage.arena,
        "stars": stage.stars,
        "lesson": [{"text": text, "move": move and str(move)} for text, move in stage.lesson],
        **{LAYERS[name].json_key: rows for name, rows in setup.layers.items()},
        **({"currents": setup.currents} if setup.currents else {}),
    }


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number or 'no'} {noun}s"
