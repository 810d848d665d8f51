"""Paths from the command line. Windows shells leave `*` for the program to expand."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path


def expand(words: Iterable[str]) -> list[Path]:
    """Each path once, in order. A word that matches nothing is kept, to be reported as missing."""
    paths: list[str] = []
    for word in words:
        is_pattern = ("*" in word or "?" in word) and not os.path.lexists(word)
        paths += (is_pattern and sorted(glob.glob(word))) or [word]  # noqa: PTH207 (it may be absolute)
    return list(dict.fromkeys(map(Path, paths)))
