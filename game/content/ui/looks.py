"""A stall's own styles and pieces, in assets/looks. They are merged into the theme and the pieces."""

from collections.abc import Iterator, Mapping
from typing import cast

from pydantic import Field

from game.content.faults import ContentError, Fault, Flaw, quoted
from game.content.paths import ASSETS, is_yaml
from game.content.reader.document import FileModel
from game.content.reader.fields import Name
from game.content.reader.library import F, Library
from game.content.ui.pieces import Look, Pieces, Spray, missing_art
from game.content.ui.theme import BoardStyle, Surface, TextStyle, Theme

LOOKS = ASSETS / "looks"


class LooksFile(FileModel):
    surfaces: dict[Name, Surface] = Field(default={})
    marks: dict[Name, Surface] = Field(default={})
    texts: dict[Name, TextStyle] = Field(default={})
    boards: dict[Name, BoardStyle] = Field(default={})
    pieces: dict[Name, Look] = Field(default={})
    sprays: dict[Name, tuple[Spray, ...]] = Field(default={})

    def flaws(self) -> Iterator[Flaw]:
        return missing_art(self.pieces, self.sprays)


class _Section(dict[str, object]):
    """A missing entry is a ContentError, not a KeyError."""

    def __init__(self, name: str, entries: Mapping[str, object]) -> None:
        super().__init__(entries)
        self._name = name

    def __missing__(self, key: str) -> object:
        cause = f"no file here has {quoted(key)} under {self._name}, which the game needs"
        raise ContentError([Fault(str(LOOKS), 0, cause, "Put it back.")])


class Looks:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._paths = sorted(path for path in LOOKS.glob("*.yaml") if is_yaml(path.name))
        self._merged: dict[object, tuple[int, FileModel]] = {}

    @property
    def theme(self) -> Theme:
        return self._with_looks(Theme)

    @property
    def pieces(self) -> Pieces:
        return self._with_looks(Pieces)

    def _with_looks(self, model: type[F]) -> F:
        revision, merged = self._merged.get(model, (-1, None))
        if revision != self._library.revision:
            base = self._library.tuning(model)
            # An entry removed while watching is kept until restart, since a screen may be using it.
            sections = {
                name: _Section(name, {**getattr(merged or base, name), **entries})
                for name, entries in base
                if isinstance(entries, dict)
            }
            for looks in (self._library.get(LooksFile.load, path) for path in self._paths):
                for name, entries in sections.items():
                    entries.update(getattr(looks, name))
            merged = base.model_copy(update=sections)
            self._merged[model] = self._library.revision, merged
        return cast(F, merged)
