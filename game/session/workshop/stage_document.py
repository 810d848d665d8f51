"""The stage in the editor: its history, its file, and the draft that the save keeps of it."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from game.content.archive import zip_of
from game.content.campaign.draft import Draft, dump_draft, read_draft, rewrite_draft
from game.content.campaign.workshop_tuning import BLANK_STAGE
from game.content.catalog.pack import file_stem
from game.content.faults import ContentError
from game.content.reader.text import read_bytes
from game.content.reader.writer import save_file
from game.content.stage import Stage, dump_stage, load_stage
from game.errors import UserError
from game.files import unused_path
from game.profile.drafts import Drafts, SavedDraft
from game.profile.settings import load_settings
from game.profile.store import Store


class ChangedOnDiskError(UserError):
    """Saving would overwrite what another program has written."""


def own_folder(store: Store) -> Path:
    return store.folder / "stages"


def blank_draft(store: Store) -> Draft:
    """It has one name, in the player's language, so that typing over that leaves no other behind."""
    stage = load_stage(BLANK_STAGE)
    return Draft.of(stage).with_stage(
        name=dict.fromkeys(stage.name, stage.name[load_settings(store).language])
    )


def add_own_stage(store: Store, stage: Stage) -> Path:
    """Among the player's loose stages, unless it is there already."""
    path, data = own_folder(store) / f"{file_stem(stage.name['en'])}.yaml", dump_stage(stage).encode()
    for earlier in path.parent.glob(f"{path.stem}*.yaml"):
        with suppress(ContentError):
            if read_bytes(earlier) == data:
                return earlier
    save_file(path := unused_path(path), data)
    return path


class StageDocument:
    def __init__(
        self, store: Store, key: Path, draft: Draft, *, has_file: bool, base: bytes | None = None
    ) -> None:
        self.draft = draft
        self.key = key
        """Its file or, until it has one, an unused path in the folder that it will be saved in."""
        self.has_file = has_file
        self._store, self._drafts = store, Drafts(store)
        self._base = base
        self._unchanged: Draft | None = draft if base is None else read_draft(base, str(key))
        self._undo: list[Draft] = []
        self._redo: list[Draft] = []
        self._gesture: object = None
        self._drafts.set_last(key)

    @classmethod
    def new(cls, store: Store, draft: Draft | None = None, folder: Path | None = None) -> "StageDocument":
        """Blank, or a copy."""
        key = (folder or own_folder(store)) / uuid.uuid4().hex
        return cls(store, key, draft or blank_draft(store), has_file=False)

    @classmethod
    def open(cls, store: Store, path: Path) -> "StageDocument":
        """With its unsaved changes, if it has any. A missing file starts blank; one in a zip is copied."""
        path = Path(os.path.abspath(path))  # noqa: PTH100 (a link must stay a link)
        if saved := Drafts(store).all().get(path):
            base = None if saved.base is None else saved.base.encode("latin-1")
            document = cls(
                store, path, read_draft(saved.text.encode(), str(path)), has_file=saved.has_file, base=base
            )
            if base is None:
                document._unchanged = None
            elif document._unchanged:
                document._undo.append(document._unchanged)
            return document
        if zip_of(path.parent):
            return cls.copy_of(store, path)
        if not os.path.lexists(path):
            return cls(store, path, blank_draft(store), has_file=True)
        data = read_bytes(path)
        return cls(store, path, read_draft(data, str(path)), has_file=True, base=data)

    @classmethod
    def copy_of(cls, store: Store, path: Path) -> "StageDocument":
        return cls.new(store, read_draft(read_bytes(path), str(path)))

    @classmethod
    def resume(cls, store: Store) -> "StageDocument":
        """What was last in the editor, if it can still be opened."""
        last = (drafts := Drafts(store)).last()
        if last and (last in drafts.all() or os.path.isfile(last)):  # noqa: PTH113 (never raises)
            with suppress(ContentError):
                return cls.open(store, last)
        return cls.new(store)

    @property
    def is_modified(self) -> bool:
        return self.draft != self._unchanged

    @property
    def is_on_disk(self) -> bool:
        return self._base is not None and not self.is_modified

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def before(self, gesture: object) -> Draft:
        """The draft as it was when that gesture began, or as it is now."""
        return self._undo[-1] if gesture == self._gesture and self._undo else self.draft

    def change(self, draft: Draft, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, such as one stroke, are undone together."""
        if draft != self.draft:
            if gesture is None or gesture != self._gesture:
                self._undo.append(self.draft)
            self._redo.clear()
            self._show(draft, gesture)

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.draft)
            self._show(self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.draft)
            self._show(self._redo.pop())

    def save(self, *, overwrite: bool = False) -> None:
        if not self.has_file:
            self.save_copy()
            return
        on_disk = self._read()
        if on_disk not in (None, self._base) and not overwrite:
            raise ChangedOnDiskError(str(self.key))
        source = on_disk if on_disk and _is_readable(on_disk) else self._base
        self._write(
            self.key, rewrite_draft(source, str(self.key), self.draft) if source else dump_draft(self.draft)
        )

    def save_copy(self) -> None:
        """Under a free name. The editor then has the copy, and the old file stays as it is."""
        data = dump_draft(self.draft)
        with suppress(ContentError):
            data = rewrite_draft(self._base, str(self.key), self.draft) if self._base else data
        folder = self.key.parent if os.access(self.key.parent, os.W_OK) else own_folder(self._store)
        self._write(unused_path(folder / f"{file_stem(self.draft.stage.name['en'])}.yaml"), data)

    def revert(self) -> None:
        """To the file as it is now, or else to a blank stage. It can be undone."""
        data = self._read()
        draft = blank_draft(self._store) if data is None else read_draft(data, str(self.key))
        self._base, self._unchanged = data, draft
        self.change(draft)
        self._keep()

    def follow_file(self) -> bool:
        """Takes up another program's changes, unless there are unsaved ones. True if it did."""
        with suppress(ContentError):  # Saving will ask what to do.
            if not self.is_modified and self._read() not in (None, self._base):
                self.revert()
                return True
        return False

    def _read(self) -> bytes | None:
        return read_bytes(self.key) if self.has_file and os.path.exists(self.key) else None  # noqa: PTH110

    def _write(self, path: Path, data: bytes) -> None:
        save_file(path, data)
        self._drafts.move(self.key, path)
        self.key, self.has_file, self._base, self._unchanged = path, True, data, self.draft
        self._keep()

    def _show(self, draft: Draft, gesture: object = None) -> None:
        self.draft, self._gesture = draft, gesture
        self._keep()

    def _keep(self) -> None:
        base = None if self._base is None else self._base.decode("latin-1")
        saved = SavedDraft(dump_draft(self.draft).decode(), base, self.has_file) if self.is_modified else None
        self._drafts.put(self.key, saved)


def _is_readable(data: bytes) -> bool:
    try:
        read_draft(data, "")
    except ContentError:
        return False
    return True
