"""A packaged build lists its data files, since a damaged shader, sound or font would fail silently.

The list is in SFV format: a line for each file, with its path and its CRC-32.
"""

import zlib
from collections.abc import Iterable
from pathlib import Path

from game.content.faults import ContentError, Fault

CHECKSUMS = "checksums.sfv"
_EDITABLE = (".yaml", ".json")
"""Designers change these, so they only have to be there."""


def write_checksums(folder: Path, files: Iterable[Path]) -> None:
    lines = sorted(f"{file.relative_to(folder).as_posix()} {_checksum(file)}\n" for file in files)
    (folder / CHECKSUMS).write_text("".join(lines), encoding="utf-8")


def verify_files(folder: Path) -> None:
    """Raises ContentError for all that is missing or damaged. A folder with no list passes."""
    try:
        lines = (folder / CHECKSUMS).read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError:
        return
    faults = []
    for line in filter(str.strip, lines):
        name, _, expected = line.strip().rpartition(" ")
        if cause := _what_is_wrong(folder / name, expected):
            faults.append(Fault(str(folder / name), 0, cause, "Unpack Pho Logic again."))
    if faults:
        raise ContentError(faults)


def _what_is_wrong(file: Path, expected: str) -> str | None:
    try:
        if not file.is_file():
            return "this file is missing"
        if file.suffix not in _EDITABLE and _checksum(file) != expected:
            return "this file is damaged"
    except OSError:
        return "this file cannot be read"
    return None


def _checksum(file: Path) -> str:
    return f"{zlib.crc32(file.read_bytes()):08X}"
