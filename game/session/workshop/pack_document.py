"""A pack in the player's folder, as the workshop arranges it. Each change is written at once."""

import io
import uuid
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from game.content.archive import MAX_ENTRIES, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES
from game.content.campaign.draft import dump_draft
from game.content.catalog.catalog import OWN, Catalog
from game.content.catalog.pack import (
    Pack,
    PackFile,
    PackStage,
    Place,
    file_stem,
    is_pack_file,
    load_pack,
    stage_name,
)
from game.content.checking import check_file, files_in
from game.content.faults import ContentError, Fault
from game.content.paths import yaml_names
from game.content.reader.document import Document
from game.content.reader.fields import by_language, one_or_both
from game.content.reader.rewrite import rewrite
from game.content.reader.text import read_bytes
from game.content.reader.writer import dump_yaml, save_file
from game.content.stage import load_stage
from game.files import unused_path
from game.profile.drafts import Drafts
from game.profile.stages import StageProfile
from game.profile.store import Store
from game.session.workshop.stage_document import blank_draft, own_folder

_Values = dict[str, Any]


class PackDocument:
    """The folder is read again before each change, so nothing that another program wrote is lost."""

    def __init__(self, store: Store, folder: Path) -> None:
        self.folder = folder
        self._store = store
        self.pack = self._load()

    @classmethod
    def create(cls, store: Store, name: Mapping[str, str]) -> "PackDocument":
        folder = unused_path(own_folder(store) / file_stem(name["en"]))
        # The id is random, so that no friend's pack of the same name shares its results.
        values = {"version": 1, "id": f"pack_{uuid.uuid4().hex[:10]}", "name": one_or_both(name)}
        save_file(folder / "pack.yaml", dump_yaml(values).encode())
        return cls(store, folder)

    def remove_if_empty(self) -> None:
        with suppress(OSError):
            if list(self.folder.iterdir()) == [manifest := self.folder / "pack.yaml"]:
                manifest.unlink()
                self.folder.rmdir()

    def stages_in(self, chapter: int) -> list[PackStage]:
        return [stage for stage in self.pack.stages if stage.chapter == chapter]

    def rename(self, name: Mapping[str, str]) -> None:
        with self._changing() as values:
            values["name"] = one_or_both(name)

    def rename_chapter(self, index: int, name: Mapping[str, str] | None) -> None:
        with self._changing_chapters() as chapters:
            chapters[index]["name"] = name and one_or_both(name)

    def set_place(self, index: int, name: str, place: Place | None = None) -> None:
        """A `place` from another pack is copied into this one."""
        with self._changing(chapters=True) as values:
            values["chapters"][index]["place"] = name
            if place:
                values["places"] = {name: _written_place(place), **values.get("places", {})}

    def add_chapter(self, index: int) -> None:
        with self._changing_chapters() as chapters:
            chapters.insert(index, {"stages": []})

    def remove_chapter(self, index: int) -> None:
        """Its stages join the chapter before it, or else the next."""
        with self._changing_chapters() as chapters:
            stages, heir = chapters.pop(index)["stages"], chapters[max(index - 1, 0)]
            heir["stages"] = heir["stages"] + stages if index else stages + heir["stages"]

    def new_stage(self, index: int) -> Path:
        target = unused_path(self.folder / f"stage-{len(self.pack.stages) + 1}.yaml")
        with self._changing_chapters() as chapters:
            save_file(target, dump_draft(blank_draft(self._store)))
            chapters[index]["stages"].append(stage_name(target.name))
        return target

    def add_stage(self, index: int, source: Path) -> Path:
        """One of the player's loose stages moves in. Any other is copied."""
        target = unused_path(self.folder / f"{file_stem(source.stem)}.yaml")
        with self._changing_chapters() as chapters:
            if source.parent == own_folder(self._store):
                self._move(source, target)
            else:
                save_file(target, read_bytes(source))
            chapters[index]["stages"].append(stage_name(target.name))
        return target

    def remove_stage(self, stage: PackStage) -> None:
        """Its file joins the player's loose stages."""
        with self._changing_chapters() as chapters:
            self._move(stage.path, unused_path(own_folder(self._store) / stage.file_name))
            for chapter in chapters:
                chapter["stages"] = [
                    name for name in chapter["stages"] if name != stage_name(stage.file_name)
                ]

    def move_stage(self, stage: PackStage, step: int) -> None:
        """One place earlier or later. From a chapter's end it goes into the next chapter."""
        name = stage_name(stage.file_name)
        with self._changing_chapters() as chapters:
            for index, stages in enumerate(chapter["stages"] for chapter in chapters):
                if name in stages:
                    if 0 <= (place := stages.index(name) + step) < len(stages):
                        stages.insert(place, stages.pop(place - step))
                    elif 0 <= index + step < len(chapters):
                        stages.remove(name)
                        beside = chapters[index + step]["stages"]
                        beside.insert(0 if step > 0 else len(beside), name)
                    break

    def export(self) -> Path:
        """Writes one zip into the player's `exports` folder. Raises ContentError if a file has a fault."""
        stem = file_stem(self.pack.name["en"] if self.pack.name else self.folder.name)
        files, buffer = {path: read_bytes(path) for path in files_in(self.folder)}, io.BytesIO()
        stages = {stage.path for stage in self._load().stages}
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, data in files.items():
                # `check_file` would guess a broken stage's kind from the keys that it has left.
                (load_stage if path in stages else check_file)(path)
                archive.writestr(f"{stem}/{path.relative_to(self.folder).as_posix()}", data)
        unpacked = sum(map(len, files.values()))
        if len(files) > MAX_ENTRIES or unpacked > MAX_UNPACKED_BYTES or buffer.tell() > MAX_ZIP_BYTES:
            raise ContentError(
                [Fault(str(self.folder), 0, "it is over the limits of a zip", "Split it in two.")]
            )
        save_file(target := unused_path(self._store.folder / "exports" / f"{stem}.zip"), buffer.getvalue())
        return target

    def _load(self) -> Pack:
        return load_pack(self.folder, Path(OWN, self.folder.relative_to(own_folder(self._store))).as_posix())

    def _move(self, source: Path, target: Path) -> None:
        """Its results and its unsaved changes go with it."""
        catalog = Catalog(own_folder(self._store))
        try:
            source.rename(target)
        except OSError as error:
            cause = f"it cannot be moved ({error.strerror})"
            raise ContentError([Fault(str(source), 0, cause, "Check its permissions.")]) from None
        Drafts(self._store).move(source, target)
        StageProfile(self._store).rename(catalog.id_of(source), catalog.id_of(target))

    @contextmanager
    def _changing_chapters(self) -> Iterator[list[_Values]]:
        with self._changing(chapters=True) as values:
            yield values["chapters"]

    @contextmanager
    def _changing(self, *, chapters: bool = False) -> Iterator[_Values]:
        """With `chapters`, they list every stage that is in the folder, as it is played."""
        shown, self.pack = self.pack, self._load()
        manifest = next((name for name in yaml_names(self.folder) if is_pack_file(Path(name))), None)
        path = self.folder / (manifest or "pack.yaml")
        if len(shown.chapters) != len(self.pack.chapters):
            raise ContentError([Fault(str(path), 0, "its chapters have changed on disk", "Try again.")])
        data = read_bytes(path) if manifest else b"version: 1\n"
        old, new = _values_in(data, path), _values_in(data, path)
        if chapters:
            listed: list[_Values] = new.get("chapters") or [{}]
            new["chapters"] = [
                {**chapter, "stages": [stage_name(stage.file_name) for stage in self.stages_in(index)]}
                for index, chapter in enumerate(listed)
            ]
        yield new
        if chapters:
            new["chapters"] = [_chapter(**chapter) for chapter in new["chapters"]]
        save_file(path, rewrite(data, str(path), old, new, lambda result: _values_in(result, path) == new))
        self.pack = self._load()


def _values_in(data: bytes, path: Path) -> _Values:
    """Those that the workshop can change."""
    file = Document(data, str(path)).validate(PackFile)
    values = {
        "name": file.name and one_or_both(by_language(file.name)),
        "places": {name: _written_place(place) for name, place in file.places.items()},
        "chapters": [
            _chapter(list(each.stages), each.name and one_or_both(by_language(each.name)), each.place)
            for each in file.chapters
        ],
    }
    return {key: value for key, value in values.items() if value}


def _chapter(stages: list[str], name: object = None, place: str | None = None) -> _Values:
    return {**({"name": name} if name else {}), **({"place": place} if place else {}), "stages": stages}


def _written_place(place: Place) -> _Values:
    colour = "#" + bytes(round(255 * channel) for channel in place.lantern).hex().removesuffix("ff")
    return {**dict(place), "name": one_or_both(by_language(place.name)), "lantern": colour}
