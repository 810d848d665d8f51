"""Every text that a player reads. `menu.play` is the entry `play` in assets/strings/menu.yaml."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pydantic import model_validator

from game.content.paths import ASSETS, is_yaml
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Name, Text
from game.content.reader.library import Library

FOLDER = ASSETS / "strings"
LANGUAGES = ("en", "vi")
BLANK = re.compile(r"\{(\w+)\}")


class Wording(Model):
    """One text in both languages. `{name}` is a blank that the game fills."""

    en: Text
    vi: Text

    @model_validator(mode="after")
    def _same_blanks(self) -> Self:
        if odd := set(BLANK.findall(self.en)) ^ set(BLANK.findall(self.vi)):
            raise ValueError(f"{{{min(odd)}}} is in only one language. Use the same blanks in both.")
        return self


class StringsFile(FileModel):
    strings: dict[Name, Wording]


class Strings:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.topics: dict[str, Path] = {}
        self.missing: set[str] = set()
        """Keys that were asked for and not found. Each was shown as itself."""

    def keys(self, topic: str) -> list[str]:
        return [f"{topic}.{name}" for name in self._entries(topic)]

    def has(self, key: str) -> bool:
        topic, _, name = key.partition(".")
        return name in self._entries(topic)

    def text(self, key: str, language: str, blanks: Mapping[str, object]) -> str:
        topic, _, name = key.partition(".")
        wording = self._entries(topic).get(name)
        if wording is None:
            self.missing.add(key)
            return key
        return BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), getattr(wording, language))

    def _entries(self, topic: str) -> Mapping[str, Wording]:
        if topic not in self.topics:  # A designer may just have added it.
            self.topics = {path.stem: path for path in FOLDER.glob("*.yaml") if is_yaml(path.name)}
        path = self.topics.get(topic)
        return self._library.get(StringsFile.load, path).strings if path else {}
