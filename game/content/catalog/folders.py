"""Walks folders and zips alike."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.content.archive import folder_in_zip, is_hidden, is_zip
from game.content.faults import ContentError, Fault


def is_folder(path: Path) -> bool:
    """A zip is one too. Raises ContentError for a zip that cannot be used."""
    return os.path.isdir(path) or folder_in_zip(path) is not None  # noqa: PTH112 (never raises)


def folders_in(top: Path, faults: list[Fault] | None = None) -> Iterator[Path]:
    """`top`, and the folders and zips below it that are not hidden. Unreadable ones go into `faults`."""
    faults = [] if faults is None else faults

    def note(error: OSError) -> None:
        cause = f"it cannot be read ({error.strerror})"
        faults.append(Fault(str(error.filename), 0, cause, "Check its permissions."))

    if not os.path.isdir(top):  # noqa: PTH112
        yield from _folders_in_zip(top, faults)
        return
    for folder, folders, names in os.walk(top, onerror=note):
        folders[:] = [name for name in folders if not is_hidden(name)]
        yield Path(folder)
        for name in names:
            if name.lower().endswith(".zip") and not is_hidden(name) and is_zip(path := Path(folder, name)):
                yield from _folders_in_zip(path, faults)


def _folders_in_zip(top: Path, faults: list[Fault]) -> Iterator[Path]:
    try:
        names = folder_in_zip(top)
    except ContentError as error:
        faults += error.faults
        return
    if names is not None:
        yield top
        for name in filter(names.__getitem__, names):
            yield from _folders_in_zip(top / name, faults)
