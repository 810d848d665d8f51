"""Packs a build, with the same permissions whichever system does the packing."""

import stat
import tarfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from building.target import PROGRAM, BuildError, Target
from game import __version__

MOST_BYTES = 90_000_000
_TOP = f"{PROGRAM}-{__version__}"


def pack(target: Target) -> Path:
    archive = target.archive
    archive.parent.mkdir(exist_ok=True)
    draft = archive.with_name(f"{archive.name}.part")
    files = sorted(file for file in target.folder.rglob("*") if file.is_file())
    try:
        (_pack_tar if target.system == "linux" else _pack_zip)(target, files, draft)
        if (size := draft.stat().st_size) > MOST_BYTES:
            raise BuildError(f"{archive.name} would be {size / 1e6:.1f} MB, over {MOST_BYTES / 1e6:.0f} MB.")
        draft.replace(archive)
    finally:
        draft.unlink(missing_ok=True)
    return archive


def _pack_tar(target: Target, files: list[Path], path: Path) -> None:
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for file in files:
            entry = tarfile.TarInfo(_name(target, file))
            entry.size, entry.mtime = file.stat().st_size, int(file.stat().st_mtime)
            entry.mode = _mode(target, file)
            with file.open("rb") as contents:
                archive.addfile(entry, contents)


def _pack_zip(target: Target, files: list[Path], path: Path) -> None:
    with ZipFile(path, "w") as archive:
        for file in files:
            entry = ZipInfo.from_file(file, _name(target, file), strict_timestamps=False)
            entry.create_system = 3  # Unix, or a Mac would ignore the permissions.
            entry.external_attr = (stat.S_IFREG | _mode(target, file)) << 16
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)


def _name(target: Target, file: Path) -> str:
    return f"{_TOP}/{file.relative_to(target.folder).as_posix()}"


def _mode(target: Target, file: Path) -> int:
    return 0o755 if file in target.programs else 0o644
