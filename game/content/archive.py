"""Reads a zip in place, as if it were a folder: `packs/kites.zip/01.yaml` is a file in it.

A zip may be a stranger's. Nothing in it is ever written to disk, and all of it is held to limits.
"""

import io
import os
import unicodedata
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.faults import ContentError, Fault, LimitError, quoted

if TYPE_CHECKING:
    from zipfile import ZipInfo

MAX_ZIP_BYTES = 8 * 2**20
MAX_UNPACKED_BYTES = 16 * 2**20
MAX_ENTRIES = 2500
"""Enough for 1,000 stages, to each of which macOS adds a hidden file."""
MAX_DEPTH = 8

_ENTRY_MARK = b"PK\x01\x02"
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
_AGAIN = "Zip the pack's folder again."

Parts = tuple[str, ...]


def is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX"))


def is_zip(path: Path) -> bool:
    return path.name.lower().endswith(".zip") and os.path.isfile(path)  # noqa: PTH113 (never raises)


def zip_of(path: Path) -> Path | None:
    """The zip that a path is, or lies in."""
    return next(filter(is_zip, (path, *path.parents)), None)


def folder_in_zip(path: Path) -> dict[str, bool] | None:
    """Each name in it, and whether that is a folder. None if the path is no folder in a zip."""
    file = zip_of(path)
    return _archive(file).folders.get(_parts(path, file)) if file else None


def read_from_zip(path: Path, size: int) -> bytes | None:
    """At most `size` bytes. None if the path is no file in a zip."""
    file = zip_of(path)
    return _archive(file).read(_parts(path, file), size) if file else None


def _parts(path: Path, file: Path) -> Parts:
    return tuple(unicodedata.normalize("NFC", part) for part in path.relative_to(file).parts)


def _archive(file: Path) -> "_Archive":
    try:
        status = file.stat()
        return _opened(file, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise _error(file, f"it cannot be read ({error.strerror})", "Check its permissions.") from None


@lru_cache(maxsize=4)
def _opened(file: Path, *_stamp: int) -> "_Archive":
    """Its list of entries is read once, and not for each stage."""
    with file.open("rb") as stream:  # It is not kept open, or Windows would not let the player remove it.
        return _Archive(file, stream.read(MAX_ZIP_BYTES + 1))


class _Archive:
    def __init__(self, file: Path, data: bytes) -> None:
        import zipfile  # Imported late, to shorten start-up.

        self._file = file
        self._refuse_over(len(data), MAX_ZIP_BYTES, f"is larger than the limit of {MAX_ZIP_BYTES >> 20} MB")
        # Counted in the bytes, since parsing a huge list of entries is slow.
        self._refuse_over(
            data.count(_ENTRY_MARK), MAX_ENTRIES, f"has over the limit of {MAX_ENTRIES:,} entries"
        )
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
            raise _error(file, "this is not a zip, or it is cut short", "Download or zip it again.") from None
        unpacked = sum(entry.file_size for entry in self._zip.infolist())
        self._refuse_over(
            unpacked, MAX_UNPACKED_BYTES, f"unpacks to over the limit of {MAX_UNPACKED_BYTES >> 20} MB"
        )
        self.folders: dict[Parts, dict[str, bool]] = {(): {}}
        self._entries: dict[Parts, ZipInfo] = {}
        for entry in self._zip.infolist():
            self._add(entry)

    def read(self, parts: Parts, size: int) -> bytes | None:
        import zipfile

        if (entry := self._entries.get(parts)) is None:
            return None
        path = self._file.joinpath(*parts)
        if entry.flag_bits & _ENCRYPTED_FLAG:
            raise _error(path, "it is locked with a password", "Zip the pack's folder without one.")
        if entry.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):  # Others unpack without limit.
            raise _error(path, "it is compressed by an unusual method", "Zip it with the system's own tool.")
        try:
            with self._zip.open(entry) as stream:
                return stream.read(size)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
            raise _error(path, "it is damaged in the zip", "Download or zip it again.") from None

    def _add(self, entry: "ZipInfo") -> None:
        name = _name_of(entry)
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or any(part == ".." or part[1:2] == ":" for part in parts):
            raise _error(self._file, f"its entry {quoted(name)} leads outside the zip", _AGAIN)
        self._refuse_over(len(parts), MAX_DEPTH, f"has folders nested deeper than the limit of {MAX_DEPTH}")
        if name.endswith("/") or not parts or any(map(is_hidden, parts)):
            return
        if self._entries.setdefault(parts, entry) is not entry:
            raise _error(self._file, f"it holds {quoted(name)} twice", _AGAIN)
        for depth, part in enumerate(parts):
            self.folders.setdefault(parts[:depth], {})[part] = depth < len(parts) - 1

    def _refuse_over(self, amount: int, limit: int, cause: str) -> None:
        if amount > limit:
            raise LimitError(
                [Fault(str(self._file), 0, f"the zip {cause}", "Zip only the pack's YAML files.")]
            )


def _name_of(entry: "ZipInfo") -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8, and does not say so.
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _error(path: Path, cause: str, advice: str) -> ContentError:
    return ContentError([Fault(str(path), 0, cause, advice)])
