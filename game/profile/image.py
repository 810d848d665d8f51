"""Reads a database as it stands, without SQLite, which cannot open one in WAL mode and leave it untouched.

The write-ahead log's format is fixed for good: see "The Write-Ahead Log" in SQLite's file format.
"""

import struct
from pathlib import Path

_LOG_HEADER = struct.Struct(">4I8s2I")
_FRAME_HEADER = struct.Struct(">2I8s2I")
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}
_JOURNAL_MODE = slice(18, 20)
_WAL, _ROLLBACK = b"\2\2", b"\1\1"
_TRIES = 20


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def read_image(path: Path) -> bytes | None:
    """The database with its log's whole transactions applied, or None if there is no such file."""
    for _ in range(_TRIES):
        log_before = _read(log_of(path), _LOG_HEADER.size)
        database = _read(path)
        log = _read(log_of(path)) or b""
        # A running game that starts its log afresh changes the header. The two files may then not agree.
        if log[: _LOG_HEADER.size] == (log_before or b""):
            break
    if database is None:
        return None
    image = bytearray(database)
    if image:
        _apply(log, image)
    if image[_JOURNAL_MODE] == _WAL:
        image[_JOURNAL_MODE] = _ROLLBACK  # A database in memory can have no log.
    return bytes(image)


def _read(path: Path, size: int = -1) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _apply(log: bytes, image: bytearray) -> None:
    if len(log) < _LOG_HEADER.size:
        return
    magic, _, page_size, _, log_salt, *expected = _LOG_HEADER.unpack_from(log)
    order = _BYTE_ORDERS.get(magic)
    if order is None or (sums := _checksum(log[:24], order, [0, 0])) != expected:
        return
    frame_size = _FRAME_HEADER.size + page_size
    uncommitted = {}
    for start in range(_LOG_HEADER.size, len(log) - frame_size + 1, frame_size):
        number, pages_after_commit, salt, *expected = _FRAME_HEADER.unpack_from(log, start)
        page = log[start + _FRAME_HEADER.size : start + frame_size]
        if salt != log_salt or (sums := _checksum(log[start : start + 8] + page, order, sums)) != expected:
            return
        uncommitted[number] = page
        if pages_after_commit:
            size = pages_after_commit * page_size
            image.extend(bytes(max(0, size - len(image))))
            for number, page in uncommitted.items():
                image[(number - 1) * page_size : number * page_size] = page
            del image[size:]
            uncommitted.clear()


def _checksum(data: bytes, order: str, sums: list[int]) -> list[int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}2I", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return [first, second]
