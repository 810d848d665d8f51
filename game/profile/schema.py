"""The save's tables, and the way from any older version to today's."""

import json
import sqlite3
from contextlib import closing, suppress
from typing import NamedTuple

MIGRATIONS = (
    """
    CREATE TABLE value (name TEXT PRIMARY KEY NOT NULL, json TEXT NOT NULL);
    CREATE TABLE game (name TEXT PRIMARY KEY NOT NULL, json TEXT NOT NULL);
    CREATE TABLE log (id INTEGER PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL);
    """,
)
"""Script N turns version N into version N + 1. Add to the end, and never change one that is released."""

_TABLES = ("value", "game", "log")
# Bytes that are no database can fail in any of these ways, depending on where they are wrong.
_UNREADABLE = (sqlite3.Error, ValueError, TypeError, MemoryError, OverflowError, RecursionError)


class DamagedError(Exception):
    pass


class Loaded(NamedTuple):
    database: sqlite3.Connection
    """In memory, and of today's version."""
    version: int
    """The version that it was saved in."""


def current_version() -> int:
    return len(MIGRATIONS)


def fresh() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    _migrate(database)
    return database


def load(image: bytes) -> Loaded:
    """Checks a database file's bytes through and through. Of a newer one, it takes what it understands."""
    database = fresh()
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as saved:
            saved.deserialize(image)
            version = _version_of(saved)
            if version > current_version():
                with suppress(*_UNREADABLE):
                    _copy_rows(saved, database)
                return Loaded(database, version)
            if version < 1 or saved.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise ValueError("it fails SQLite's check")
            _migrate(saved)
            _copy_rows(saved, database)
    except _UNREADABLE as error:
        database.close()
        raise DamagedError from error
    return Loaded(database, version)


def _version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    for version in range(_version_of(database), current_version()):
        database.executescript(f"{MIGRATIONS[version]}; PRAGMA user_version = {version + 1};")


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table in _TABLES:
        rows = source.execute(f"SELECT name, json FROM {table} ORDER BY rowid").fetchall()
        for _, text in rows:
            json.loads(text)
        target.executemany(f"INSERT INTO {table} (name, json) VALUES (?, ?)", rows)
