"""The one store of saved data, shared by all the games.

It lives in memory, and each transaction is repeated on disk. So no fault of the disk can fail a call.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from game.content.reader.shapes import valid_or
from game.profile import files
from game.profile.disk import Disk, SaveInUseError
from game.profile.notices import Notice, NoticeKind
from game.profile.schema import Change, Key, Rows, encode
from game.rules.record import Record

JSON = Any
"""Whatever `json.dumps` takes. A tuple comes back as a list, and a key as text."""

T = TypeVar("T")


@dataclass(frozen=True)
class SavedGame:
    record: Record
    """Its seed and moves are the random state."""
    about: Mapping[str, JSON]
    """What the screen needs in order to offer the game again."""

    @property
    def in_progress(self) -> bool:
        """It has moves in it, and has not ended."""
        return bool(self.about.get("in_progress"))

    def to_json(self) -> JSON:
        return {"record": {**vars(self.record), "setup": dict(self.record.setup)}, "about": dict(self.about)}


def data_folder() -> Path:
    if home := os.environ.get("PHO_LOGIC_HOME", "").strip():
        # Path.expanduser would raise where there is no home folder.
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    return user_data_path("pho-logic", appauthor=False)


def validated(value: JSON, shape: type[T]) -> T | None:
    """A saved value as the type that it should be, or None if it is anything else."""
    if value is None:  # Most values at a first start, which then need not wait for an adapter.
        return None
    result: T | None = valid_or(None, value, shape)
    return result


def valid_entries(value: JSON, shape: type[T]) -> dict[str, T]:
    """A saved mapping, without the entries that are not of that type."""
    entries = value.items() if isinstance(value, dict) else ()
    return {name: valid for name, entry in entries if (valid := validated(entry, shape)) is not None}


class Store:
    """Use it from one thread. It saves nothing until `claim` has succeeded."""

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        self.folder = (folder or data_folder()).absolute()
        self.read_only = read_only
        self._disk: Disk | None = None
        self._changes: list[Change] = []
        self._undo: list[Change] = []
        self._depth = 0
        self._good_copy_is_due = False

    @classmethod
    def open(cls, folder: Path | None = None) -> "Store":
        """Claims the save if it can. Never raises: what went wrong is in `take_notices`."""
        store = cls(folder)
        store.claim()
        return store

    @classmethod
    def snapshot(cls, folder: Path | None = None) -> "Store":
        """A copy of what is saved now. It creates, changes and locks nothing, even while a game runs."""
        store = cls(folder, read_only=True)
        store._rows = files.find(store.folder).rows
        return store

    def claim(self) -> bool:
        """Takes the lock, and reads the save afresh. False while another window holds it."""
        if self._disk is None and not self.read_only:
            try:
                self._disk = Disk(self.folder)
            except SaveInUseError:
                return False
            self._rows = self._disk.rows
        return True

    def close(self) -> None:
        """Releases the lock. Later calls still work, and save nothing."""
        if self._disk:
            self._disk.close()

    @property
    def is_claimed(self) -> bool:
        return self._disk is not None

    @property
    def is_saving(self) -> bool:
        """Whether the last change reached the disk."""
        return self._disk is not None and self._disk.is_saving

    @property
    def trouble(self) -> NoticeKind | None:
        """Why a claimed save is not being written."""
        return self._disk.trouble if self._disk else None

    def retry(self) -> None:
        """Tries again to write what could not be written."""
        if self._disk and self._disk.trouble:
            self._disk.commit(())

    def take_notices(self) -> list[Notice]:
        """What the player has yet to be told. A fault that lasts is told once."""
        if self._disk is None:
            return []
        notices, self._disk.notices = self._disk.notices, []
        return notices

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is changed inside is saved together. An exception undoes it, at any depth."""
        earlier = len(self._changes)
        self._depth += 1
        try:
            yield
        except BaseException:
            while len(self._changes) > earlier:
                self._changes.pop()
                key, kept, texts = self._undo.pop()
                self._rows[key][kept:] = texts
            raise
        finally:
            self._depth -= 1
        if not self._depth:
            self._commit()

    def keep_good_copy(self) -> None:
        """Refreshes the copy that would replace a damaged save. It waits for the disk: not for every move."""
        with self.transaction():
            self._good_copy_is_due = True

    def value(self, key: str) -> JSON:
        return next(iter(self._read("value", key)), None)

    def set_value(self, key: str, value: JSON) -> None:
        self._write(("value", key), 0, [encode(value)])

    def save_game(self, game: str, saved: SavedGame) -> None:
        """Only the last moves are written, if the earlier ones are saved already."""
        moves, written = list(saved.record.moves), self._rows.get(("move", game), [])
        kept = max(len(written) - 1, 0)  # A timed game replaces its last move as the clock runs.
        if moves[:kept] != written[:kept]:
            kept = 0
        header = saved.to_json()
        del header["record"]["moves"]
        with self.transaction():
            self._write(("game", game), 0, [encode(header)])
            self._write(("move", game), kept, moves[kept:])

    def saved_game(self, game: str) -> SavedGame | None:
        for header in self._read("game", game):
            header["record"]["moves"] = self._rows.get(("move", game), [])
            return validated(header, SavedGame)
        return None

    def drop_game(self, game: str) -> None:
        with self.transaction():
            self._write(("game", game), 0, [])
            self._write(("move", game), 0, [])

    def add_entry(self, log: str, entry: JSON) -> None:
        self._write(("log", log), len(self._rows.get(("log", log), [])), [encode(entry)])

    def entries(self, log: str) -> list[JSON]:
        """Oldest first."""
        return self._read("log", log)

    @cached_property
    def _rows(self) -> Rows:
        return files.find(self.folder).rows

    def _read(self, table: str, name: str) -> list[JSON]:
        return [json.loads(text) for text in self._rows.get((table, name), [])]

    def _write(self, key: Key, kept: int, texts: list[str]) -> None:
        stored = self._rows.setdefault(key, [])
        if stored[kept:] != texts:
            with self.transaction():
                self._undo.append(Change(key, kept, stored[kept:]))
                self._changes.append(Change(key, kept, texts))
                stored[kept:] = texts

    def _commit(self) -> None:
        changes, self._changes, self._undo = self._changes, [], []
        good_copy_is_due, self._good_copy_is_due = self._good_copy_is_due, False
        if self._disk and changes:
            self._disk.commit(changes)
        if self._disk and good_copy_is_due:
            self._disk.keep_good_copy()
