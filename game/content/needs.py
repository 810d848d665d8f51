"""The strings and styles that the code asks for by name, so that `check` misses none of them.

`python -m tests.support.needs` writes the list, and a test holds it to the code.
"""

import json
from collections.abc import Collection
from functools import cache
from pathlib import Path

from game.content.faults import Fault
from game.content.paths import ASSETS
from game.content.reader.document import Document
from game.content.reader.references import missing_entries

NEEDS = ASSETS / "needs.json"


def needed(path: Path, section: str) -> list[str]:
    """Nothing, for a file of a designer's own."""
    return _all_needs().get(f"{path.parent.name}/{path.name}", {}).get(section, [])


def missing_needs(document: Document, section: str, entries: Collection[str]) -> list[Fault]:
    return missing_entries(document, section, entries, needed(Path(document.file), section))


@cache
def _all_needs() -> dict[str, dict[str, list[str]]]:
    try:
        needs: dict[str, dict[str, list[str]]] = json.loads(NEEDS.read_bytes())
    except (OSError, ValueError):
        return {}
    return needs
