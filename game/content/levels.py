"""Finds a stall's levels: those that ship, the player's own, and a file anywhere."""

import os
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.content.catalog.folders import folders_in
from game.content.common.levels import LOOSE, OWN, full_name, level_paths, levels_in
from game.content.faults import ContentError, Fault, printable, quoted
from game.content.games import STALLS
from game.content.paths import is_yaml, natural_key
from game.content.reader.fields import fold


def all_levels(game: str, own_folder: Path) -> dict[str, Path]:
    """Name → file, book by book. It reads none of them."""
    paths = level_paths(game)
    for folder in sorted(folders_in(own_folder), key=natural_key):
        parts = list(map(_folded, folder.relative_to(own_folder).parts))
        if _stall_among(parts) == game:
            # A pack keeps its records when it is unzipped.
            book = "/".join(part.removesuffix(".zip") for part in (OWN, *parts))
            for name, path in levels_in(folder, book).items():
                paths.setdefault(name, path)
    return paths


def find_level(game: str, text: str, paths: Mapping[str, Path]) -> tuple[str, Path]:
    """The name and the file that `--level` means."""
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises where there is no home folder)
    if fold(text) in paths or not (is_yaml(path.name) or os.path.isfile(path)):  # noqa: PTH113 (likewise)
        name = full_name(game, text, paths)
        return name, paths[name]
    real = os.path.realpath(path)
    for name, known in paths.items():
        if known.name == path.name and os.path.realpath(known) == real:
            return name, known
    return f"{LOOSE}/{zlib.crc32(os.fsencode(real)):08x}/{_folded(path.stem)}", path.absolute()


def stall_of(path: Path) -> str | None:
    """The stall whose folder holds this file, at any depth below a folder called `stages`."""
    parts = path.absolute().parent.parts
    below = next(
        (parts[index + 1 :] for index in reversed(range(len(parts))) if parts[index] == "stages"), ()
    )
    return _stall_among(list(map(fold, below)))


def refuse_duplicate_name(path: Path) -> None:
    """Of two files in a stall's folder that `--level` cannot tell apart, only one would ever be played."""
    played = levels_in(path.parent, "").get(fold(path.stem))
    if played and played.name != path.name and stall_of(path):
        cause = f"{quoted(played.name)} beside it has the same name, and is played in its place"
        raise ContentError([Fault(str(path), 0, cause, "Rename one.")])


def _stall_among(folders: Sequence[str]) -> str | None:
    return next((name for name in reversed(folders) if name in STALLS), None)


def _folded(name: str) -> str:
    """A name is saved, and a file's may not be valid text."""
    return fold(printable(name))
