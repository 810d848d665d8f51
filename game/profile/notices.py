"""What the player is told when saving does not go as usual."""

import errno
import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class NoticeKind(StrEnum):
    RESTORED = "restored"
    """The save was damaged, and the last good copy has taken its place."""
    RESET = "reset"
    """The save was damaged, and there was no good copy."""
    NEWER = "newer"
    READ_ONLY = "read_only"
    DISK_FULL = "disk_full"
    SECOND_COPY = "second_copy"
    """Another program has the save open, or has written to it since it was read."""


@dataclass(frozen=True)
class Notice:
    kind: NoticeKind
    path: Path
    """Where the damaged file now lies, the newer save, or else the folder."""


_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: NoticeKind.DISK_FULL,
    # A quota or a limit on file size reaches SQLite as a plain failure to write.
    sqlite3.SQLITE_IOERR: NoticeKind.DISK_FULL,
    sqlite3.SQLITE_BUSY: NoticeKind.SECOND_COPY,
    sqlite3.SQLITE_LOCKED: NoticeKind.SECOND_COPY,
}
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_READONLY,  # The system has let us open it to write, so its header is what refuses.
)


def is_damage(error: Exception) -> bool:
    """Whether a write failed because of what is in the file."""
    return _code(error) in _DAMAGE


def why_unsaved(error: Exception) -> NoticeKind:
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        return NoticeKind.DISK_FULL
    return _BY_SQLITE_CODE.get(_code(error), NoticeKind.READ_ONLY)


def _code(error: Exception) -> int:
    extended: int = getattr(error, "sqlite_errorcode", 0)
    return extended & 0xFF
