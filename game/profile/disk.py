"""Keeps the save on disk in step with the rows in memory, whatever the disk does."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.files import replacing
from game.profile import files, schema
from game.profile.notices import Notice, NoticeKind, is_damage, why_unsaved
from game.profile.schema import Change

_WRITE_ERRORS = (OSError, sqlite3.Error)


class SaveInUseError(Exception):
    """Another window of the game holds the lock."""


class Disk:
    """No method raises. After a write that failed, each later one tries to save everything."""

    def __init__(self, folder: Path) -> None:
        """Raises SaveInUseError, and nothing else."""
        self.notices: list[Notice] = []
        self.trouble: NoticeKind | None = None
        """Why the last change is not on the disk."""
        self._folder = folder
        self._path = folder / files.SAVE
        self._lock = FileLock(folder / files.LOCK, blocking=False)
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._has_stopped = False
        with suppress(OSError):  # The first write tries again, and says why it cannot.
            self._take_lock()
        found = files.find(folder, has_lock=self._lock.is_locked)
        self._stamps = self._read_stamps()
        self.rows = found.rows
        self._damaged = found.damaged
        self._needs_full_write = found.version < schema.VERSION
        if found.version > schema.VERSION:
            self._stop(NoticeKind.NEWER, found.source)
        elif found.unreadable:
            self._stop(found.unreadable)
        else:
            self._start(found)

    @property
    def is_saving(self) -> bool:
        return self.trouble is None and not self._has_stopped

    def commit(self, changes: Sequence[Change]) -> None:
        """Repeats a transaction that `rows` already holds."""
        if self._has_stopped:
            return
        try:
            try:
                self._write(changes)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                self._disconnect()
                self.notices.append(Notice(NoticeKind.RESTORED, files.set_aside(self._path)))
                self._write(())
        except SaveInUseError:
            self._stop(NoticeKind.SECOND_COPY)
        except _WRITE_ERRORS as error:
            self._disconnect()
            self._needs_full_write = True
            self._report(why_unsaved(error))

    def keep_good_copy(self) -> None:
        if self._connection is None:
            return
        # The save itself has worked, so the player need not hear if there is no room for more.
        with suppress(*_WRITE_ERRORS):
            files.write_whole(self.rows, self._folder / files.GOOD_COPY)
            self._connection.execute("PRAGMA wal_checkpoint")

    def close(self) -> None:
        if self._needs_full_write:
            self.commit(())
        self.keep_good_copy()
        self._has_stopped = True
        self._release_files()

    def _start(self, found: files.LoadResult) -> None:
        if found.source != self._path and (found.source or found.damaged):
            damaged_file = self._path
            if self._lock.is_locked:
                with suppress(OSError):
                    damaged_file = self._set_damaged_aside() or damaged_file
            kind = NoticeKind.RESTORED if found.source else NoticeKind.RESET
            self.notices.append(Notice(kind, damaged_file))
        if found.version < schema.VERSION:
            # The older version can open this, and damage that it could not notice does not reach it.
            backup = self._folder / f"save.version-{found.version}.sqlite3"
            with suppress(OSError), replacing(backup) as draft:
                shutil.copyfile(self._folder / files.GOOD_COPY, draft)
        self.commit(())
        self.keep_good_copy()

    def _set_damaged_aside(self) -> Path | None:
        """Returns where the first of them went."""
        moved = []
        while self._damaged:
            moved.append(files.set_aside(self._damaged[0]))
            del self._damaged[0]
        return moved[0] if moved else None

    def _write(self, changes: Sequence[Change]) -> None:
        if self._connection and not self._is_in_place():
            self._release_files()
        if not self._lock.is_locked:
            self._take_lock()
            if self._path.exists() and self._read_stamps() != self._stamps:
                raise SaveInUseError  # Another window has saved since we read it, and its progress must stay.
        if self._connection is None:
            self._connection = self._connect()
        # Until this write is known to have ended, even if Ctrl-C cuts it short.
        is_full_write, self._needs_full_write = self._needs_full_write, True
        if is_full_write:
            schema.write_rows(self._connection, self.rows)
        elif changes:
            schema.write_changes(self._connection, changes)
        else:  # A write that changes nothing shows whether saving works.
            self._connection.execute(f"PRAGMA user_version = {schema.VERSION}")
        self._needs_full_write, self.trouble = False, None

    def _take_lock(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            (self._folder / files.LOCK).open("ab").close()  # On Windows a read-only folder times out too.
            raise SaveInUseError from None

    def _connect(self) -> sqlite3.Connection:
        self._set_damaged_aside()
        if not self._path.exists():
            if files.log_of(self._path).exists():
                files.set_aside(self._path)  # SQLite would apply a stray log to the new file.
            files.write_whole(self.rows, self._path)
        self._inode = self._path.stat().st_ino
        return files.connect(self._path)

    def _is_in_place(self) -> bool:
        """Writing to a file that has been deleted or replaced succeeds, and saves nothing."""
        return self._path.exists() and self._path.stat().st_ino == self._inode

    def _read_stamps(self) -> list[tuple[int, int]]:
        """They change whenever the save is written."""
        with suppress(OSError):
            statuses = (path.stat() for path in sorted(self._folder.glob(f"{files.SAVE}*")))
            return [(status.st_size, status.st_mtime_ns) for status in statuses]
        return []

    def _report(self, kind: NoticeKind, path: Path | None = None) -> None:
        if kind is not self.trouble:
            self.notices.append(Notice(kind, path or self._folder))
        self.trouble = kind

    def _stop(self, kind: NoticeKind, path: Path | None = None) -> None:
        self._report(kind, path)
        self._has_stopped = True
        self._release_files()

    def _release_files(self) -> None:
        self._disconnect()
        self._lock.release()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
