"""Writes the files that commands make, with clear errors."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.content.archive import zip_of
from game.content.faults import ContentError, Fault
from game.files import write_whole


def save(path: Path, data: bytes) -> None:
    if zip_of(path.parent):
        raise ContentError(
            [Fault(str(path), 0, "a file in a zip cannot be written", "Unzip the pack first.")]
        )
    try:
        with suppress(BrokenPipeError):  # The path may be a pipe whose reader has read enough.
            write_whole(path, data)
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror})"
        advice = "Check the path, its permissions and the free space."
        raise ContentError([Fault(str(path), 0, cause, advice)]) from None


def refuse_other_kinds(paths: Iterable[Path], kind: str, is_of_kind: Callable[[Path], bool]) -> None:
    """Raises ContentError if writing these paths would destroy anything but an earlier output."""
    cause = f"this file is there already, and is not {kind}"
    advice = "Add --force to replace it, or write somewhere else."
    if others := [path for path in paths if not _may_be_replaced(path, is_of_kind)]:
        raise ContentError(Fault(str(path), 0, cause, advice) for path in others)


def _may_be_replaced(path: Path, is_of_kind: Callable[[Path], bool]) -> bool:
    try:
        # Pipes, devices and empty files have nothing to lose.
        return not os.path.isfile(path) or not path.stat().st_size or is_of_kind(path)  # noqa: PTH113
    except (OSError, ContentError):
        return False
