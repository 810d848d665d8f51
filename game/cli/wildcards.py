"""Paths from the command line. Windows shells leave `*` for the program to expand."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from game.content.paths import natural_key
from game.errors import UserError


def as_path(word: str) -> Path:
    """Path("") is the current folder, which an unset shell variable must not select."""
    if not word:
        raise UserError("A path on the command line is empty. Name a file or a folder; . is the current one.")
    return Path(word)


def expand(words: Iterable[str]) -> list[Path]:
    """Each path once, in order. A word that matches nothing is kept, to be reported as missing."""
    paths: list[Path] = []
    for word in words:
        is_pattern = ("*" in word or "?" in word) and not os.path.lexists(word)
        found = glob.glob(word) if is_pattern else []  # noqa: PTH207 (it may be absolute)
        paths += sorted(map(Path, found), key=natural_key) or [as_path(word)]
    return list(dict.fromkeys(paths))
