"""A pack: a folder of stages, with an optional pack.yaml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field, StringConstraints

from game.content.campaign.tuning import CampaignTuning
from game.content.faults import Flaw, quoted
from game.content.paths import ASSETS, yaml_names
from game.content.reader.document import FileModel, load
from game.content.reader.fields import (
    Colour,
    Fraction,
    Model,
    Name,
    Text,
    Title,
    Titles,
    Version1,
    by_language,
    fold,
)
from game.content.reader.references import missing_asset, missing_backdrop, unknown_name

PACK_FILES = ("pack.yaml", "pack.yml")
STALL_FOLDERS = ("link", "tray", "scoops", "2048")
"""They hold that stall's levels, and no stages."""

_LONGEST_STEM = 40
_RESERVED = re.compile("|".join(("con|prn|aux|nul|com[0-9]|lpt[0-9]|pack", *STALL_FOLDERS)))
"""Windows keeps the first of these for its devices."""


class Place(Model):
    name: Titles | Title
    backdrop: Name = Field(description="A picture in assets/pictures/backdrops.")
    lantern: Colour = Field(description="The colour of its lanterns on the map.")
    board: Name = Field(default="bamboo", description="Its board's colours: one of the theme's boards.")
    music: Name = Field(default="play", description="What plays in its stages: a track of tuning/sound.yaml.")


class ChapterFile(Model):
    name: Titles | Title | None = Field(default=None, description="Without it, the name of its place.")
    place: Name | None = Field(default=None, description="One of this pack's places, or of the game's own.")
    stages: tuple[Text, ...] = Field(
        description="File names, in the order of play. The .yaml may be left out."
    )


class PackGate(Model):
    """What `playtest --gate` asks of this pack's stages. A skill gap is expert's win rate less random's."""

    max_shuffles_per_game: float | None = Field(
        default=None, ge=0, le=1000, description="In place of the limit in tuning/playtest.yaml."
    )
    min_skill_gap: Fraction | None = Field(
        default=None, description="On each stage that is not easy. 0.3 is 30 points."
    )
    mean_skill_gap: Fraction | None = Field(default=None, description="On average over those stages.")
    skill_games: int = Field(default=100, ge=1, le=100_000, description="The most that expert plays of each.")


class PackFile(FileModel):
    """A pack of campaign stages in Pho Logic."""

    version: Version1 = Field(description="The version of this format.")
    id: Annotated[Name, StringConstraints(pattern=r"^[^/]+$")] | None = Field(
        default=None, description="Results are saved under it, so the folder can then be renamed or moved."
    )
    name: Titles | Title | None = Field(default=None, description="Without it, the folder's name.")
    order: int = Field(default=100, description="Its place among the packs on the map.")
    places: dict[Name, Place] = Field(default={})
    chapters: tuple[ChapterFile, ...] = ()
    gate: PackGate = Field(default_factory=PackGate)

    def flaws(self) -> Iterator[Flaw]:
        for name, place in self.places.items():
            yield from missing_backdrop(("places", name, "backdrop"), place.backdrop)
            yield from missing_asset(
                ("places", name, "music"), ASSETS / "audio" / "music", f"{place.music}.ogg"
            )
        places = [*self.places, *(place.name for place in load(CampaignTuning.PATH, CampaignTuning).places)]
        seen = set()
        for index, chapter in enumerate(self.chapters):
            if chapter.place:
                yield from unknown_name(("chapters", index, "place"), "place", chapter.place, places)
            for position, stage in enumerate(map(stage_name, chapter.stages)):
                if stage in seen:
                    cause = f"the stage {quoted(stage)} is listed twice"
                    yield Flaw(("chapters", index, "stages", position), cause, "Keep one.")
                seen.add(stage)


class PackStage(NamedTuple):
    id: str
    """It never changes when other stages come or go, or when the game is moved."""
    folder: Path
    file_name: str
    number: int
    """Its place in its pack, from 1."""
    chapter: int

    @property
    def path(self) -> Path:
        """Made on demand, since a Path for each of 1,000 stages would slow the listing."""
        return self.folder / self.file_name


@dataclass(frozen=True)
class Chapter:
    name: Mapping[str, str] | None = None
    place: str | None = None


@dataclass(frozen=True)
class Pack:
    id: str
    folder: Path
    name: Mapping[str, str] | None
    order: int
    places: Mapping[str, Place]
    chapters: tuple[Chapter, ...]
    stages: tuple[PackStage, ...] = field(repr=False)
    gate: PackGate = field(default_factory=PackGate)


def stage_name(file_name: str) -> str:
    """A stage's part of its id. Only the usual ending is dropped, so no two files of a folder share one."""
    return file_name.removesuffix(".yaml")


def file_stem(title: str) -> str:
    """A name for a stage's file or a pack's folder that every system takes, and that means nothing else."""
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(title)))[:_LONGEST_STEM].rstrip("-") or "stage"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def is_pack_file(path: Path) -> bool:
    return path.name.lower() in PACK_FILES


def listed_files(pack: PackFile, names: list[str]) -> dict[str, str]:
    """The file name that each stage in the chapters means, if there is one. An exact spelling comes first."""
    entries = [entry for chapter in pack.chapters for entry in chapter.stages]
    exact = {spelling: name for name in reversed(names) for spelling in (name, name.rpartition(".")[0])}
    files = {entry: exact[entry] for entry in entries if entry in exact}
    if unmatched := [entry for entry in entries if entry not in files]:
        taken = set(files.values())
        loose = {_loose_name(name): name for name in reversed(names) if name not in taken}
        files |= {entry: loose[key] for entry in unmatched if (key := _loose_name(entry)) in loose}
    return files


def _loose_name(name: str) -> str:
    """People type `1` for 01.yaml and `Chợ Đêm` for cho-dem.yml."""
    return re.sub(r"(?<!\d)0+(?=\d)|\.ya?ml$", "", fold(name))


def load_pack(folder: Path, default_id: str) -> Pack:
    """No stage is read. One that no chapter lists follows the file before it, in natural order."""
    names = yaml_names(folder)
    manifest = next((name for name in names if name.lower() in PACK_FILES), None)
    file = PackFile.load(folder / manifest) if manifest else PackFile(version=1)
    files = listed_files(file, names)
    listed = [(chapter, name) for chapter, entry in enumerate(file.chapters) for name in entry.stages]
    positions = {files.get(name): (chapter, index) for index, (chapter, name) in enumerate(listed)}

    position, ordered = (0, -1), []
    for name in names:
        if name.lower() not in PACK_FILES:
            position = positions.get(name, position)
            ordered.append((position, name))
    ordered.sort(key=lambda entry: entry[0])

    pack_id = file.id or default_id
    return Pack(
        id=pack_id,
        folder=folder,
        name=by_language(file.name) if file.name else None,
        order=file.order,
        places=file.places,
        chapters=tuple(
            Chapter(by_language(entry.name) if entry.name else None, entry.place) for entry in file.chapters
        )
        or (Chapter(),),
        stages=tuple(
            PackStage(f"{pack_id}/{stage_name(name)}", folder, name, number, chapter)
            for number, ((chapter, _), name) in enumerate(ordered, start=1)
        ),
        gate=file.gate,
    )
