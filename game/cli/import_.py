"""`pho-logic import`: the original game's JSON stage files in, YAML stages out."""

import argparse
import os
import sys
import unicodedata
from pathlib import Path

from game.cli.output_files import save
from game.cli.wildcards import as_path, expand
from game.content.campaign.importer.convert import convert
from game.content.faults import ContentError, Fault, printable
from game.content.stage import dump_stage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE.json", help="stage files of the original game")
    parser.add_argument("--out", required=True, type=as_path, metavar="DIR", help="the folder to write to")
    parser.add_argument("--force", action="store_true", help="replace YAML files that are there already")


def run(arguments: argparse.Namespace) -> int:
    sources = expand(arguments.files)
    written: dict[str, Path] = {}
    for source in sources:
        target = arguments.out / f"{source.stem}.yaml"
        # Windows and macOS take names that differ only in case or in Unicode form for one file.
        identity = unicodedata.normalize("NFC", target.name).casefold()
        try:
            if identity in written:
                cause = f"{target} has just been made from {written[identity]}"
                raise ContentError([Fault(str(source), 0, cause, "Rename one of them.")])
            stage, warnings = convert(source)
            for warning in warnings:
                print(warning, file=sys.stderr)
            if not arguments.force and os.path.lexists(target):
                advice = "Add --force to replace it, or choose another --out."
                raise ContentError([Fault(str(target), 0, "this file is there already", advice)])
            save(target, dump_stage(stage).encode())
        except ContentError as error:
            print(error, file=sys.stderr)
        else:
            written[identity] = source
            print(printable(str(target)))
    print(f"Converted {len(written)} of {len(sources)}.", file=sys.stderr)
    return 0 if len(written) == len(sources) else 1
