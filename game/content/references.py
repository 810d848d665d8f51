"""Faults for names that point at nothing."""

from collections.abc import Collection, Sequence
from pathlib import Path

from game.content.document import Document
from game.content.faults import Fault, did_you_mean, quoted


def missing_file(document: Document, keys: Sequence[object], path: Path) -> list[Fault]:
    others = {other.stem for other in path.parent.glob(f"*{path.suffix}")}
    if path.stem in others:
        return []
    cause = f"there is no {quoted(path.name)} in {path.parent.name}/"
    return [document.fault(keys, cause, did_you_mean(path.stem, sorted(others)))]


def unknown_name(
    document: Document, keys: Sequence[object], what: str, name: str, known: Collection[str]
) -> list[Fault]:
    if name in known:
        return []
    return [document.fault(keys, f"there is no {what} {quoted(name)}", did_you_mean(name, known))]
