"""Writes a file whole or not at all."""

import os
import shutil
from pathlib import Path

from game.content.faults import ContentError, Fault


def save(path: Path, data: bytes) -> None:
    """A link stays a link, and a file keeps its permissions."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced. A folder refuses.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror})"
        raise ContentError([Fault(str(path), 0, cause, "Check the path and its permissions.")]) from None


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # Replacing would ignore that it is read-only.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
