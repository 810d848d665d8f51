"""`pho-logic import`: a share code or the original game's JSON stage files in, YAML stages out."""

import argparse
import json
import os
import sys
import unicodedata
from pathlib import Path

from game.cli.wildcards import as_path, expand
from game.content.campaign.importer.convert import convert
from game.content.catalog import share_code
from game.content.catalog.pack import file_stem
from game.content.faults import ContentError, Fault, printable
from game.content.reader.writer import save_file
from game.content.stage import Stage, dump_stage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE.json", help="stage files of the original game")
    parser.add_argument("--code", help="what `share` printed, or - to read it from standard input")
    parser.add_argument("--out", required=True, type=as_path, metavar="DIR", help="the folder to write to")
    parser.add_argument("--force", action="store_true", help="replace YAML files that are there already")


def run(arguments: argparse.Namespace) -> int:
    if bool(arguments.files) == (arguments.code is not None):
        arguments.parser.error("give either JSON files or --code")
    if arguments.code is not None:
        return _import_code(arguments)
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
            _write(target, stage, force=arguments.force)
        except ContentError as error:
            print(error, file=sys.stderr)
        else:
            written[identity] = source
            print(printable(str(target)))
    print(f"Converted {len(written)} of {len(sources)}.", file=sys.stderr)
    return 0 if len(written) == len(sources) else 1


def _import_code(arguments: argparse.Namespace) -> int:
    code = arguments.code
    if code == "-" and sys.stdin:
        data = sys.stdin.buffer.read(4 * share_code.MAX_PASTED)
        code = data.decode(json.detect_encoding(data), "replace")
    stage = share_code.decode(code)
    target = arguments.out / f"{file_stem(stage.name['en'])}.yaml"
    _write(target, stage, force=arguments.force)
    print(printable(str(target)))
    return 0


def _write(target: Path, stage: Stage, *, force: bool) -> None:
    if not force and os.path.lexists(target):
        advice = "Add --force to replace it, or choose another --out."
        raise ContentError([Fault(str(target), 0, "this file is there already", advice)])
    save_file(target, dump_stage(stage).encode())
