"""The editor's unsaved work. It is in the save, so that a crash or a closed window loses none of it."""

from dataclasses import dataclass
from pathlib import Path

from game.profile.store import Store, valid_entries, validated

_DRAFTS = "workshop.drafts"
_LAST = "workshop.last"


@dataclass(frozen=True)
class SavedDraft:
    text: str
    """As a stage's file."""
    base: str | None
    """The bytes of its file when it was read, as Latin-1. None if there was no file."""
    has_file: bool
    """Otherwise its key is only the folder that it will be saved in, and an id."""


class Drafts:
    """Each is known by its file's path."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[Path, SavedDraft]:
        entries = valid_entries(self._store.value(_DRAFTS), SavedDraft)
        return {self._store.folder / name: draft for name, draft in entries.items()}

    def put(self, path: Path, draft: SavedDraft | None) -> None:
        drafts = {**self.all(), path: draft}
        self._store.set_value(_DRAFTS, {self._name(key): vars(each) for key, each in drafts.items() if each})

    def move(self, old: Path, new: Path) -> None:
        with self._store.transaction():
            self.put(new, self.all().get(old))
            self.put(old, None)
            if self.last() == old:
                self.set_last(new)

    def last(self) -> Path | None:
        """What was in the editor most recently."""
        name = validated(self._store.value(_LAST), str)
        return self._store.folder / name if name else None

    def set_last(self, path: Path) -> None:
        self._store.set_value(_LAST, self._name(path))

    def _name(self, path: Path) -> str:
        """Relative where it can be, so that the player's folder can be moved."""
        folder = self._store.folder
        return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
