"""The database files in the data folder: reading one untouched, writing one whole, and setting one aside."""

import json
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from urllib.parse import quote

from game.files import replacing
from game.profile import schema
from game.profile.migration import read_version_1
from game.profile.notices import NoticeKind, why_unsaved
from game.profile.schema import DamagedError, Rows

SAVE = "save.sqlite3"
GOOD_COPY = "save.good.sqlite3"
LOCK = "save.lock"

# Bytes that are no save can fail in any of these ways, depending on where they are wrong.
_DAMAGE = (DamagedError, sqlite3.Error, ValueError, TypeError, LookupError, AttributeError, MemoryError)
_LOG_HEADER_SIZE = 32
_COPY_TRIES = 20


@dataclass
class LoadResult:
    """The rows of the save or of its good copy, and what was wrong with the files."""

    rows: Rows = field(default_factory=dict)
    source: Path | None = None
    version: int = schema.VERSION
    damaged: list[Path] = field(default_factory=list)
    unreadable: NoticeKind | None = None
    """Why the system will not let us read a file. It may be intact, so it has to stay."""


def find(folder: Path, *, has_lock: bool = False) -> LoadResult:
    """Reads the save or else the good copy."""
    found = LoadResult()
    for path in (folder / SAVE, folder / GOOD_COPY):
        try:
            with _open_untouched(path, has_lock) as database:
                found.version, found.rows = _read(database)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            found.unreadable = why_unsaved(error)
        except _DAMAGE:
            found.damaged.append(path)
        else:
            found.source = path
            break
    return found


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def write_whole(rows: Rows, path: Path) -> None:
    with replacing(path) as draft:
        draft.touch()  # The system says why a file cannot be made, and SQLite does not.
        with closing(sqlite3.connect(draft, isolation_level=None)) as database:
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            schema.write_rows(database, rows)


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


def _read(database: sqlite3.Connection) -> tuple[int, Rows]:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > schema.VERSION:
        return version, _read_newer(database, version)
    if version < 1 or database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedError
    return version, read_version_1(database) if version == 1 else schema.read_rows(database)


def _read_newer(database: sqlite3.Connection, version: int) -> Rows:
    """Its values, as far as they can be understood: the player's language, at least."""
    if (version ^ schema.VERSION).bit_count() == 1 and _has_our_checksums(database):
        raise DamagedError  # It is not newer: a bit of its version has flipped.
    try:
        values = database.execute("SELECT name, json FROM value")
        return {("value", name): [json.dumps(json.loads(text))] for name, text in values}
    except _DAMAGE:
        return {}


def _has_our_checksums(database: sqlite3.Connection) -> bool:
    try:
        return bool(schema.read_rows(database))
    except _DAMAGE:
        return False


@contextmanager
def _open_untouched(path: Path, has_lock: bool) -> Iterator[sqlite3.Connection]:
    """SQLite writes to a database that has a log, even to read it, so such a one is read from a copy."""
    path.open("rb").close()  # The system says why a file cannot be read, and SQLite does not.
    if not _log_header(path):
        with closing(sqlite3.connect(f"file:{quote(os.fsencode(path))}?immutable=1", uri=True)) as database:
            yield database
        return
    with tempfile.TemporaryDirectory(prefix="pho-logic-") as scratch:
        try:
            source = _copy_with_log(path, Path(scratch, SAVE))
        except OSError:
            if not has_lock:
                raise
            source = path  # The disk is full, and the game must still open.
        with closing(connect(source)) as database:
            yield database


def _copy_with_log(path: Path, copy: Path) -> Path:
    for _ in range(_COPY_TRIES):
        header = _log_header(path)
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(log_of(path), log_of(copy))
        # A running game that starts its log afresh changes the header. The two files may then not agree.
        if _log_header(path) == header:
            break
    return copy


def _log_header(path: Path) -> bytes:
    try:
        with log_of(path).open("rb") as log:
            return log.read(_LOG_HEADER_SIZE)
    except FileNotFoundError:
        return b""
