"""The save's tables, and their checksums."""

import json
import sqlite3
import zlib
from collections.abc import Iterable
from typing import NamedTuple

VERSION = 2

Key = tuple[str, str]
"""A table, and a name in it."""
Rows = dict[Key, list[str]]
"""A whole save. A value or a game has one text; a log and a game's moves have many."""

_TABLES = {
    table: f"CREATE TABLE {table} (name TEXT, number INTEGER, {column} TEXT, checksum INTEGER,"
    " PRIMARY KEY (name, number)) WITHOUT ROWID"
    for table, column in {"value": "json", "game": "json", "move": "move", "log": "json"}.items()
}


class DamagedError(Exception):
    pass


class Change(NamedTuple):
    """Under `key`, `texts` replace all that follows the first `kept` texts."""

    key: Key
    kept: int
    texts: list[str]


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def read_rows(database: sqlite3.Connection) -> Rows:
    """Raises DamagedError unless every table and every row is as this version writes it."""
    if dict(database.execute("SELECT name, sql FROM sqlite_master")) != _TABLES:
        raise DamagedError
    rows: Rows = {}
    for table in _TABLES:
        for name, number, text, checksum in database.execute(f"SELECT * FROM {table} ORDER BY name, number"):
            texts = rows.setdefault((table, name), [])
            if number != len(texts) or checksum != _checksum((table, name), number, text):
                raise DamagedError
            texts.append(text)
    return rows


def write_changes(database: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for change in changes:
            _apply(database, change)


def write_rows(database: sqlite3.Connection, rows: Rows) -> None:
    """Replaces all that the database holds, of whichever version, in one transaction."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for table, definition in _TABLES.items():
            database.execute(f"DROP TABLE IF EXISTS {table}")
            database.execute(definition)
        database.execute(f"PRAGMA user_version = {VERSION}")
        for key, texts in rows.items():
            _apply(database, Change(key, 0, texts))


def _apply(database: sqlite3.Connection, change: Change) -> None:
    table, name = change.key
    database.execute(f"DELETE FROM {table} WHERE name = ? AND number >= ?", (name, change.kept))
    numbered = enumerate(change.texts, change.kept)
    database.executemany(
        f"INSERT INTO {table} VALUES (?, ?, ?, ?)",
        ((name, number, text, _checksum(change.key, number, text)) for number, text in numbered),
    )


def _checksum(key: Key, number: int, text: str) -> int:
    """It covers the version too, which tells a damaged header from a newer save."""
    return zlib.crc32(f"{VERSION} {key[0]} {key[1]} {number} {text}".encode())
