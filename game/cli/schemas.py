"""`pho-logic schemas`: writes the JSON Schema of every kind of YAML file."""

import argparse
from pathlib import Path

from game.content.faults import printable
from game.content.schemas import schema_files
from game.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to write to")


def run(arguments: argparse.Namespace) -> int:
    for name, text in schema_files().items():
        target = arguments.out / name
        try:
            arguments.out.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text.encode())
        except OSError as error:
            raise UserError(printable(f"{target}: it cannot be written ({error.strerror}).")) from None
        print(printable(str(target)))
    return 0
