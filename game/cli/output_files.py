"""Keeps a command from writing over a file of another kind."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.faults import ContentError, Fault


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
