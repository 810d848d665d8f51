"""Faults for names that point at nothing."""

import os
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from game.content.faults import Fault, did_you_mean, quoted
from game.content.paths import ASSETS
from game.content.reader.document import Document


def missing_file(document: Document, keys: Sequence[object], path: Path) -> list[Fault]:
    if (folder := path.parent.name) not in (folders := _names_in(path.parent.parent)):
        return [document.fault(keys, f"there is no folder {quoted(folder)}", did_you_mean(folder, folders))]
    # Only a listing tells letter case apart on every system.
    others = {name.removesuffix(path.suffix) for name in _names_in(path.parent) if name.endswith(path.suffix)}
    if path.stem in others:
        return []
    cause = f"there is no {quoted(path.name)} in {path.parent.name}/"
    return [document.fault(keys, cause, did_you_mean(path.stem, sorted(others)))]


def missing_backdrop(document: Document, keys: Sequence[object], name: str) -> list[Fault]:
    wide, tall = (ASSETS / "pictures" / "backdrops" / f"{name}_{shape}.jpg" for shape in ("wide", "tall"))
    return missing_file(document, keys, wide) or missing_file(document, keys, tall)


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 (a Path for each name is slow, and this runs at start-up)
    except (OSError, ValueError):
        return []


def unknown_name(
    document: Document, keys: Sequence[object], what: str, name: str, known: Collection[str]
) -> list[Fault]:
    if name in known:
        return []
    return [document.fault(keys, f"there is no {what} {quoted(name)}", did_you_mean(name, known))]


def missing_entries(
    document: Document, section: str, entries: Collection[str], wanted: Iterable[str]
) -> list[Fault]:
    return [
        document.fault([section], f"{section} has no '{name}', which the game needs", "Put it back.")
        for name in wanted
        if name not in entries
    ]
