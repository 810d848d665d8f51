"""`pho-logic edit`: opens the stage editor."""

import argparse
import os
from pathlib import Path
from typing import Any

from game.cli.options import add_size
from game.cli.play import play
from game.cli.wildcards import as_path
from game.content.archive import zip_of
from game.content.campaign.draft import Draft, read_draft
from game.content.faults import ContentError, Fault
from game.content.paths import is_yaml
from game.content.reader.text import read_bytes
from game.content.stage import find_stage, load_stage
from game.profile.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a stage's file, new or not; or a number, for a copy"
    )
    add_size(parser)


def run(arguments: argparse.Namespace) -> int:
    given = editor_arguments(arguments.file)
    return play("editor", arguments.size, Store.open(), **given)


def editor_arguments(word: str | None) -> dict[str, Any]:
    """A file that the editor cannot show is reported before any window opens."""
    if word is None:
        return {}
    if word.strip().isdecimal():
        return {"copy": Draft.of(load_stage(find_stage(word)))}
    path = Path(os.path.expanduser(as_path(word)))  # noqa: PTH111 (never raises)
    if os.path.lexists(path) or zip_of(path):
        read_draft(read_bytes(path), str(path))
    elif not is_yaml(path.name):
        raise ContentError(
            [Fault(word, 0, "there is no such file", "To make a new stage, end its name in .yaml.")]
        )
    return {"path": path}
