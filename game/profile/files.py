"""The files in the data folder, and careful ways to read, lock, write and move them."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.profile import schema
from game.profile.image import log_of, read_image

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

SAVE = "save.sqlite3"
GOOD_COPY = "save.good.sqlite3"
LOCK = "save.lock"


@dataclass(frozen=True)
class Found:
    """The best that a folder holds."""

    database: sqlite3.Connection
    """In memory, and of today's version."""
    source: Path | None
    version: int
    damaged: tuple[Path, ...]
    unreadable: bool
    """A file is there that the system will not let us read. It may be sound, so it has to stay."""


def find(folder: Path) -> Found:
    """Reads the save or else the good copy, and changes nothing."""
    damaged: list[Path] = []
    unreadable = False
    for path in (folder / SAVE, folder / GOOD_COPY):
        try:
            if (image := read_image(path)) is not None:
                database, version = schema.load(image)
                return Found(database, path, version, tuple(damaged), unreadable)
        except schema.DamagedError:
            damaged.append(path)
        except OSError:
            unreadable = True
    return Found(schema.fresh(), None, schema.current_version(), tuple(damaged), unreadable)


def lock(folder: Path) -> BinaryIO | None:
    """None if another copy of the game has the folder. The lock ends with the file, or with the process."""
    folder.mkdir(parents=True, exist_ok=True)
    file = (folder / LOCK).open("ab")
    try:
        if sys.platform == "win32":
            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    except OSError:
        pass  # Some network drives have no locks. That is no reason not to save.
    return file


def stamp(path: Path) -> tuple[int, int] | None:
    """Changes whenever the file is written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def write_whole(database: sqlite3.Connection, path: Path) -> None:
    """The file is the old one or the new one, wherever this is cut off."""
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(database.serialize())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Moves a damaged database, with its log, to a name that nothing has."""
    names = (path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
    aside = next(name for name in names if not name.exists() and not log_of(name).exists())
    for old, new in ((path, aside), (log_of(path), log_of(aside))):
        with suppress(FileNotFoundError):
            old.rename(new)
    return aside


def connect(path: Path) -> sqlite3.Connection:
    for file in (path, log_of(path)):
        file.open("ab").close()  # The system says why a file cannot be written, and SQLite does not.
    connection = sqlite3.connect(path, isolation_level=None, timeout=0)
    try:
        # As the only user, SQLite needs no shared memory, which fails on full disks and network drives.
        connection.executescript("""
            PRAGMA locking_mode = EXCLUSIVE;
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            PRAGMA wal_autocheckpoint = 250;
        """)
    except sqlite3.Error:
        with closing(connection):
            raise
    return connection
