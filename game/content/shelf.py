"""Keeps the shipped files as they were last checked, so that a start need not parse and check them again."""

import io
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

from game import __version__
from game.content.fields import Model
from game.content.paths import ASSETS, FROZEN, STAGES

T = TypeVar("T")
_DATA_PACKAGES = ("game.content.", "game.rules.")


class Shelf:
    """It holds for one state of those files and of the code that reads them, since files name one another."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "content.shelf"
        self._state = _state_of_the_game()
        self._items: dict[str, bytes] = {}
        self._has_news = False
        with suppress(Exception):  # A damaged pickle can raise anything, and is only a cache.
            data = self._file.read_bytes()
            if data[:4] == self._seal(data[4:]):
                self._items = dict(_unpickle(data[4:]))

    def get(self, load: Callable[[Path], T], path: Path) -> T:
        if not (path.is_relative_to(ASSETS) or path.is_relative_to(STAGES)):
            return load(path)
        with suppress(Exception):
            kept: T = _unpickle(self._items[str(path)])
            return kept
        value = load(path)
        self._items[str(path)], self._has_news = pickle.dumps(value), True
        return value

    def save(self) -> None:
        if self._has_news and self._state == _state_of_the_game():
            with suppress(OSError):
                self._file.parent.mkdir(exist_ok=True)
                data = pickle.dumps(self._items)
                self._file.write_bytes(self._seal(data) + data)

    def _seal(self, data: bytes) -> bytes:
        """It no longer fits once the file is damaged, or the game has changed."""
        return zlib.crc32(data, self._state).to_bytes(4)


class _DataOnly(pickle.Unpickler):
    """People pass save folders round, so nothing in one may call a function."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None) if module.startswith(_DATA_PACKAGES) else None
        if isinstance(found, type) and (issubclass(found, Model | Enum | tuple) or is_dataclass(found)):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not data")


def _unpickle(data: bytes) -> Any:
    return _DataOnly(io.BytesIO(data)).load()


def _state_of_the_game() -> int:
    stamps, code = [__version__, sys.version, str(ASSETS)], Path(__file__).parents[1]
    for top in (ASSETS, STAGES, *([] if FROZEN else [code / "content", code / "rules"])):
        for folder, folders, names in os.walk(top):
            folders[:] = sorted(name for name in folders if name != "__pycache__")
            for name in sorted(names):
                with suppress(OSError):
                    status = os.stat(f"{folder}/{name}")  # noqa: PTH116 (pathlib would triple the time)
                    stamps.append(f"{name} {status.st_size} {status.st_mtime_ns}")
    return zlib.crc32(" ".join(stamps).encode(errors="replace"))
