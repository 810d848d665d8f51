"""Keeps the save on disk in step with the database in memory, whatever the disk does."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.profile import files, schema
from game.profile.image import log_of
from game.profile.notices import Notice, NoticeKind, is_damage, why_unsaved

Write = tuple[str, tuple[str, ...]]
"""A statement and its parameters."""

_FAULTS = (OSError, sqlite3.Error)


class Disk:
    """No method raises. After a write that failed, each later one tries to save everything."""

    def __init__(self, folder: Path) -> None:
        self.notices: list[Notice] = []
        self._folder = folder
        self._path = folder / files.SAVE
        self._lock: BinaryIO | None = None
        self._connection: sqlite3.Connection | None = None
        self._identity = 0
        self._trouble: NoticeKind | None = None
        self._given_up = False

        with suppress(OSError):  # The first write tries again, and says why it cannot.
            self._lock = files.lock(folder)
        self._stamps = self._read_stamps()
        found = files.find(folder)
        self.memory = found.database
        self._damaged = list(found.damaged)
        self._behind = found.version < schema.current_version()
        if found.version > schema.current_version():
            self._give_up(NoticeKind.NEWER, found.source)
        elif found.unreadable:
            self._give_up(NoticeKind.READ_ONLY)
        else:
            self._start(found)

    @property
    def is_saving(self) -> bool:
        return self._trouble is None and not self._given_up

    def commit(self, writes: Sequence[Write]) -> None:
        """Repeats a transaction that the memory has committed."""
        if self._given_up:
            return
        try:
            try:
                self._write(writes)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                self._disconnect()
                self.notices.append(Notice(NoticeKind.RESTORED, files.set_aside(self._path)))
                self._write(())
        except _FAULTS as error:
            self._disconnect()
            self._behind = True
            self._report(why_unsaved(error))

    def keep_good_copy(self) -> None:
        if self._connection is None:
            return
        # The save itself has worked, so the player need not hear if there is no room for more.
        with suppress(*_FAULTS):
            files.write_whole(self.memory, self._folder / files.GOOD_COPY)
            self._connection.execute("PRAGMA wal_checkpoint")

    def close(self) -> None:
        self.commit(())
        self.keep_good_copy()
        self._release()

    def _start(self, found: files.Found) -> None:
        if found.source != self._path and (found.source or found.damaged):
            damaged_file = self._path
            if self._lock:
                with suppress(OSError):
                    damaged_file = self._set_damaged_aside() or damaged_file
            self.notices.append(
                Notice(NoticeKind.RESTORED if found.source else NoticeKind.RESET, damaged_file)
            )
        # A write that changes nothing shows at once whether saving works.
        self.commit([(f"PRAGMA user_version = {schema.current_version()}", ())])
        self.keep_good_copy()

    def _set_damaged_aside(self) -> Path | None:
        """Returns where the first of them went."""
        moved = []
        for path in self._damaged[:]:
            moved.append(files.set_aside(path))
            self._damaged.remove(path)
        return moved[0] if moved else None

    def _write(self, writes: Sequence[Write]) -> None:
        if self._connection and not self._is_in_place():
            self._release_files()
        if self._lock is None and not self._take_lock():
            self._give_up(NoticeKind.SECOND_COPY)
            return
        connection = self._connection or self._connect()
        if self._behind:
            self.memory.backup(connection, progress=_refuse_to_wait)
        elif writes:
            connection.execute("BEGIN IMMEDIATE")
            for statement, parameters in writes:
                connection.execute(statement, parameters)
            connection.execute("COMMIT")
        self._behind, self._trouble = False, None

    def _take_lock(self) -> bool:
        """Fails too if another copy has saved since we read the folder: its progress must stay."""
        self._lock = files.lock(self._folder)
        return self._lock is not None and (self._read_stamps() == self._stamps or not self._path.exists())

    def _connect(self) -> sqlite3.Connection:
        self._set_damaged_aside()
        if not self._path.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            if log_of(self._path).exists():
                files.set_aside(self._path)  # SQLite would apply a stray log to the new file.
            files.write_whole(self.memory, self._path)
            self._behind = True
        self._connection = files.connect(self._path)
        self._identity = self._path.stat().st_ino
        return self._connection

    def _is_in_place(self) -> bool:
        """Writing to a file that has been deleted or replaced succeeds, and saves nothing."""
        return self._path.exists() and self._path.stat().st_ino == self._identity

    def _read_stamps(self) -> tuple[object, object]:
        return files.stamp(self._path), files.stamp(log_of(self._path))

    def _report(self, kind: NoticeKind, path: Path | None = None) -> None:
        if kind is not self._trouble:
            self.notices.append(Notice(kind, path or self._folder))
        self._trouble = kind

    def _give_up(self, kind: NoticeKind, path: Path | None = None) -> None:
        self._report(kind, path)
        self._release()

    def _release(self) -> None:
        self._given_up = True
        self._release_files()

    def _release_files(self) -> None:
        self._disconnect()
        if self._lock:
            self._lock.close()
            self._lock = None

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


def _refuse_to_wait(status: int, _remaining: int, _total: int) -> None:
    """Python would otherwise wait for ever on a file that another program has locked."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("the save is locked")
        error.sqlite_errorcode = status
        raise error
