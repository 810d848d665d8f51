"""Writes a file whole or not at all. Every file but the save's own database goes through here."""

import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Makes missing folders. A link stays a link, and a file keeps its permissions. Raises OSError."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced. A folder refuses.
        return
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path to write. If the block ends well, that file takes the place of `path` in one step."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.getpid()}.draft")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # Replacing would ignore that it is read-only.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def unused_path(path: Path) -> Path:
    """`path` or, if it is taken, the first of NAME-2, NAME-3 and so on that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(free for free in itertools.chain([path], numbered) if not os.path.lexists(free))
