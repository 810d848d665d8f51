"""The one store of saved data, shared by all the games.

It lives in memory, and each transaction is repeated on disk. So no fault of the disk can fail a call.
"""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path
from pydantic import TypeAdapter, ValidationError

from game.profile import files
from game.profile.disk import Disk, Write
from game.profile.notices import Notice, NoticeKind
from game.rules.record import Record

__all__ = ["JSON", "Notice", "NoticeKind", "SavedGame", "Store", "data_folder", "shaped"]

JSON = Any
"""Whatever `json.dumps` takes. A tuple comes back as a list, and a key as text."""

T = TypeVar("T")


@dataclass(frozen=True)
class SavedGame:
    record: Record
    """Its seed and moves are the random state."""
    about: Mapping[str, JSON]
    """What the screen needs in order to offer the game again."""

    def to_json(self) -> JSON:
        return {"record": {**vars(self.record), "setup": dict(self.record.setup)}, "about": dict(self.about)}

    @classmethod
    def from_json(cls, value: JSON) -> "SavedGame | None":
        """The menu asks this, and `shaped` would cost the launch 25 ms."""
        match value:
            case {
                "about": dict(about),
                "record": {
                    "game": str(game),
                    "rules_version": int(rules_version),
                    "setup": dict(setup),
                    "seed": int(seed),
                    "moves": list(moves),
                },
            } if all(isinstance(move, str) for move in moves):
                return cls(Record(game, rules_version, setup, seed, tuple(moves)), about)
        return None


def data_folder() -> Path:
    if home := os.environ.get("PHO_LOGIC_HOME", "").strip():
        # Path.expanduser would raise where there is no home folder.
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    return user_data_path("pho-logic", appauthor=False)


def shaped(value: JSON, shape: type[T]) -> T | None:
    """A saved value as the type that it should be, or None if it is anything else."""
    if value is None:  # Most values at a first start, which then need not wait for an adapter.
        return None
    try:
        result: T = _adapter(shape).validate_python(value)  # type: ignore[arg-type]
    except ValidationError:
        return None
    return result


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


class Store:
    """Get one from `open` or `snapshot`, and use it from one thread."""

    def __init__(self, folder: Path, memory: sqlite3.Connection, disk: Disk | None) -> None:
        self.folder = folder
        self._memory = memory
        self._disk = disk
        self._writes: list[Write] = []
        self._good_copy_is_due = False

    @classmethod
    def open(cls, folder: Path | None = None) -> "Store":
        """Never raises. What went wrong is in `take_notices`."""
        folder = (folder or data_folder()).absolute()
        disk = Disk(folder)
        return cls(folder, disk.memory, disk)

    @classmethod
    def snapshot(cls, folder: Path | None = None) -> "Store":
        """A copy of what is saved. It creates, changes and locks nothing, even while a game is running."""
        folder = (folder or data_folder()).absolute()
        return cls(folder, files.find(folder).database, None)

    def close(self) -> None:
        """Lets go of the folder. Later calls still work, and save nothing."""
        if self._disk:
            self._disk.close()

    @property
    def is_saving(self) -> bool:
        """Whether the last change reached the disk."""
        return self._disk is not None and self._disk.is_saving

    def take_notices(self) -> list[Notice]:
        """What the player has yet to be told. A fault that lasts is told once."""
        if self._disk is None:
            return []
        notices, self._disk.notices = self._disk.notices, []
        return notices

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is changed inside is saved together. An exception undoes it, at any depth."""
        earlier_writes = len(self._writes)
        self._memory.execute("SAVEPOINT change")
        try:
            yield
        except BaseException:
            self._memory.execute("ROLLBACK TO change")
            del self._writes[earlier_writes:]
            raise
        finally:
            self._memory.execute("RELEASE change")
        if not self._memory.in_transaction:
            self._save()

    def keep_good_copy(self) -> None:
        """Refreshes the copy that would replace a damaged save. It waits for the disk: not for every move."""
        with self.transaction():
            self._good_copy_is_due = True

    def value(self, key: str, default: JSON = None) -> JSON:
        found = self._read("value", key)
        return found[0] if found else default

    def set_value(self, key: str, value: JSON) -> None:
        self._write("INSERT OR REPLACE INTO value (name, json) VALUES (?, ?)", key, _text(value))

    def save_game(self, game: str, saved: SavedGame) -> None:
        self._write("INSERT OR REPLACE INTO game (name, json) VALUES (?, ?)", game, _text(saved.to_json()))

    def saved_game(self, game: str) -> SavedGame | None:
        found = self._read("game", game)
        return SavedGame.from_json(found[0]) if found else None

    def drop_game(self, game: str) -> None:
        self._write("DELETE FROM game WHERE name = ?", game)

    def add_entry(self, log: str, entry: JSON) -> None:
        self._write("INSERT INTO log (name, json) VALUES (?, ?)", log, _text(entry))

    def entries(self, log: str) -> list[JSON]:
        """Oldest first."""
        return self._read("log", log)

    def _read(self, table: str, name: str) -> list[JSON]:
        rows = self._memory.execute(f"SELECT json FROM {table} WHERE name = ? ORDER BY rowid", (name,))
        return [json.loads(text) for (text,) in rows]

    def _write(self, statement: str, *parameters: str) -> None:
        with self.transaction():
            self._memory.execute(statement, parameters)
            self._writes.append((statement, parameters))

    def _save(self) -> None:
        writes, self._writes = self._writes, []
        good_copy_is_due, self._good_copy_is_due = self._good_copy_is_due, False
        if self._disk and writes:
            self._disk.commit(writes)
        if self._disk and good_copy_is_due:
            self._disk.keep_good_copy()


def _text(value: JSON) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)
