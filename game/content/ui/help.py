"""What a game's help shows, in order: assets/help/GAME.yaml. Its words are in strings/GAME_help.yaml."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt

from game.content.faults import Flaw
from game.content.paths import ASSETS, MODELS, PICTURES
from game.content.reader.document import load
from game.content.reader.fields import Model, Name, Version1
from game.content.reader.library import Library
from game.content.reader.references import missing_file, unknown_name
from game.content.ui.strings import Strings

HELP = ASSETS / "help"
_EMPTY = "."


class Entry(Model):
    """A card with the strings NAME and NAME_text. With neither board nor icon, it is a heading."""

    board: str | None = None
    """Letters from the legend, with spaces between them, and `.` for an empty cell. `a+b` draws b over a."""
    move: tuple[tuple[NonNegativeInt, NonNegativeInt], ...] = ()
    """The cells that are picked. The game's own rules then mark what that clears."""
    icon: Name | None = None

    @property
    def letters(self) -> list[list[str]]:
        return [line.split() for line in (self.board or "").splitlines() if line.strip()]


class Help(Model):
    version: Version1
    legend: dict[Annotated[str, Field(min_length=1, max_length=4)], Name]
    icons: dict[Annotated[str, Field(min_length=1, max_length=4)], Name] = Field(default={})
    """Letters for the icons that a board shows."""
    entries: dict[Name, Entry]

    def models(self, entry: Entry) -> list[list[str | None]]:
        names = self.legend | {letter: f"icons/{icon}" for letter, icon in self.icons.items()}
        return [
            ["+".join(filter(None, map(names.get, cell.split("+")))) or None for cell in row]
            for row in entry.letters
        ]


def load_help(path: Path) -> Help:
    return load(path, Help, lambda pages: _flaws(pages, f"{path.stem}_help"))


def _flaws(pages: Help, topic: str) -> Iterator[Flaw]:
    strings = Strings(Library()).keys(topic)
    for letter, model in pages.legend.items():
        yield from missing_file(("legend", letter), MODELS / f"{model}.glb")
    for letter, icon in pages.icons.items():
        yield from missing_file(("icons", letter), PICTURES / "icons" / f"{icon}.png")
    for name, entry in pages.entries.items():
        keys, rows = ("entries", name), entry.letters
        for string in (name, f"{name}_text") if rows or entry.icon else (name,):
            yield from unknown_name(keys, "string", f"{topic}.{string}", strings)
        if entry.icon:
            yield from missing_file(keys, PICTURES / "icons" / f"{entry.icon}.png")
        for number, row in enumerate(rows):
            for letter in "+".join(row).split("+"):
                yield from unknown_name(
                    (*keys, "board", number), "letter", letter, [*pages.legend, *pages.icons, _EMPTY]
                )
            if len(row) != len(rows[0]):
                yield Flaw((*keys, "board", number), "this row's length differs", "Even it up.")
        if any(row >= len(rows) or column >= len(rows[0]) for row, column in entry.move):
            yield Flaw((*keys, "move"), "the move is off the board", "Count from 0.")
