"""The replays that the player has saved."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.common.spec import Header
from game.content.faults import ContentError, printable
from game.content.paths import yaml_names
from game.content.reader.document import Document
from game.content.reader.fields import Text, Translations, by_language
from game.content.reader.text import read_bytes
from game.profile.store import Store

_HEADER_BYTES = 4096
_BODY = re.compile(rb"^(?:setup|moves) *:", re.MULTILINE)


class SavedReplay(NamedTuple):
    path: Path
    saved_at: float


class _TitledHeader(Header):
    title: Translations | Text


def replays_folder(store: Store) -> Path:
    return store.folder / "replays"


def saved_replays(store: Store) -> list[SavedReplay]:
    """Newest first. It opens none of them."""
    folder, found = replays_folder(store), []
    for name in reversed(yaml_names(folder)):
        with suppress(OSError):
            found.append(SavedReplay(folder / name, (folder / name).stat().st_mtime))
    return sorted(found, key=lambda replay: -replay.saved_at)


def describe(path: Path) -> tuple[str | None, Mapping[str, str]]:
    """Its game and its title, from the lines before its moves. Failing that, no game and the file's name."""
    try:
        start = _BODY.split(read_bytes(path, _HEADER_BYTES))[0]
        header = Document(start, str(path)).validate(_TitledHeader)
    except ContentError:
        return None, by_language(printable(path.name))
    return header.game, by_language(header.title)
