"""`pho-logic schemas`: writes the JSON Schema of every kind of YAML file."""

import argparse
import json
from pathlib import Path

from game.cli.output_files import refuse_other_kinds
from game.cli.wildcards import as_path
from game.content.faults import printable
from game.content.reader.text import read_bytes
from game.content.reader.writer import save_file
from game.content.schemas import schema_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=as_path, metavar="DIR", help="the folder to write to")
    parser.add_argument("--force", action="store_true", help="replace files that are not these schemas")


def run(arguments: argparse.Namespace) -> int:
    texts = {arguments.out / name: text for name, text in schema_files().items()}
    if not arguments.force:
        refuse_other_kinds(texts, "this game's schema", lambda path: _is_version_of(texts[path], path))
    for path, text in texts.items():
        save_file(path, text.encode())
        print(printable(str(path)))
    return 0


def _is_version_of(schema: str, path: Path) -> bool:
    """Its title or its description may have changed since the file was written."""
    try:
        old, new = json.loads(read_bytes(path)), json.loads(schema)
    except (ValueError, RecursionError):
        return False
    if not isinstance(old, dict) or "$schema" not in old:
        return False
    return any(key in old and old[key] == new.get(key) for key in ("title", "description"))
