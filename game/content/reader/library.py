"""Keeps each file's last good contents, and reads again the ones that change."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from game.content.faults import ContentError, Fault
from game.content.reader.document import FileModel

T = TypeVar("T")
F = TypeVar("F", bound=FileModel)
_Stamp = tuple[int, int] | None


@dataclass
class _Entry:
    load: Callable[[Path], Any]
    value: Any
    stamp: _Stamp
    settled: _Stamp
    names_others: bool
    faults: tuple[Fault, ...] = ()


class Library:
    def __init__(self) -> None:
        self._entries: dict[Path, _Entry] = {}
        self.revision = 0
        """Goes up whenever files are read again."""

    def get(self, load: Callable[[Path], T], path: Path, *, names_others: bool = False) -> T:
        """Raises ContentError only for a file that has never been good.

        One that `names_others` is checked again whenever any file changes.
        """
        entry = self._entries.get(path)
        if entry is None:
            stamp = _stamp(path)
            entry = self._entries[path] = _Entry(load, load(path), stamp, stamp, names_others)
        value: T = entry.value
        return value

    def tuning(self, model: type[F]) -> F:
        return self.get(model.load, model.PATH)

    def forget(self, path: Path) -> None:
        self._entries.pop(path, None)

    @property
    def faults(self) -> list[Fault]:
        """What is wrong with the files whose last good version is standing in for them."""
        return [fault for entry in self._entries.values() for fault in entry.faults]

    def refresh(self) -> list[Path]:
        """Returns the files that were read again, well or not.

        A file is read once it has looked the same twice running, so that a save in progress is left alone.
        """
        changed = []
        for path, entry in self._entries.items():
            stamp, previous = _stamp(path), entry.settled
            entry.settled = stamp
            if stamp == previous and stamp != entry.stamp:
                entry.stamp = stamp
                changed.append(path)
        if changed:
            self.revision += 1
            # One file's fault may be made or mended in another: a layout can name a string that is missing.
            changed += [
                path
                for path, entry in self._entries.items()
                if (entry.faults or entry.names_others) and path not in changed
            ]
        for path in changed:
            entry = self._entries[path]
            try:
                entry.value, entry.faults = entry.load(path), ()
            except ContentError as error:
                entry.faults = error.faults
        return changed


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
