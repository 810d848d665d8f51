"""What a game's help shows, in order: assets/help/GAME.yaml. Its words are in strings/GAME_help.yaml."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt

from game.content.faults import ContentError
from game.content.paths import ASSETS, MODELS
from game.content.reader.document import read
from game.content.reader.fields import Model, Name, Version1
from game.content.reader.library import Library
from game.content.reader.references import missing_file, unknown_name
from game.content.ui.strings import Strings

HELP = ASSETS / "help"
_EMPTY = "."


class Entry(Model):
    """A card with the strings NAME and NAME_text. With neither board nor icon, it is a heading."""

    board: str | None = None
    """Letters from the legend, with spaces between them, and `.` for an empty cell."""
    move: tuple[tuple[NonNegativeInt, NonNegativeInt], ...] = ()
    """The cells that are picked. The game's own rules then mark what that clears."""
    icon: Name | None = None

    @property
    def letters(self) -> list[list[str]]:
        return [line.split() for line in (self.board or "").splitlines() if line.strip()]


class Help(Model):
    version: Version1
    legend: dict[Annotated[str, Field(min_length=1, max_length=4)], Name]
    entries: dict[Name, Entry]

    def models(self, entry: Entry) -> list[list[str | None]]:
        return [[self.legend.get(letter) for letter in row] for row in entry.letters]


def load_help(path: Path) -> Help:
    document = read(path)
    pages = document.validate(Help)
    topic = f"{path.stem}_help"
    strings = Strings(Library()).keys(topic)
    faults = []
    for letter, model in pages.legend.items():
        faults += missing_file(document, ["legend", letter], MODELS / f"{model}.glb")
    for name, entry in pages.entries.items():
        keys, rows = ["entries", name], entry.letters
        for string in (name, f"{name}_text") if rows or entry.icon else (name,):
            faults += unknown_name(document, keys, "string", f"{topic}.{string}", strings)
        if entry.icon:
            faults += missing_file(document, keys, ASSETS / "pictures" / "icons" / f"{entry.icon}.png")
        for number, row in enumerate(rows):
            for letter in row:
                faults += unknown_name(
                    document, [*keys, "board", number], "letter", letter, [*pages.legend, _EMPTY]
                )
            if len(row) != len(rows[0]):
                faults.append(
                    document.fault([*keys, "board", number], "this row's length differs", "Even it up.")
                )
        if any(row >= len(rows) or column >= len(rows[0]) for row, column in entry.move):
            faults.append(document.fault([*keys, "move"], "the move is off the board", "Count from 0."))
    if faults:
        raise ContentError(faults)
    return pages
