"""What the levels of every stall have in common. Each is a file, stages/GAME/NAME.yaml.

A folder of levels is a book. A level in a subfolder is named by its path there, such as `puzzles/01`.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import Field

from game.content.faults import ContentError, Flaw, did_you_mean, printable, quoted
from game.content.paths import STAGES, natural_key, yaml_names
from game.content.reader.document import FileModel, read
from game.content.reader.fields import Title, Titles, Version1, fold
from game.errors import UserError

OWN = "own"
"""Begins the name of each level in the player's own folder."""
LOOSE = "file"
"""Begins the name of a level in a file that lies anywhere else."""


class NamedLevel(FileModel):
    version: Version1 = Field(description="The version of this format.")
    name: Titles | Title = Field(description="One text, or one for each of en and vi.")

    def name_in(self, language: str) -> str:
        return self.name if isinstance(self.name, str) else str(getattr(self.name, language))


L = TypeVar("L", bound=NamedLevel)


def load_drawn_level(path: Path, model: type[L]) -> L:
    """For a kind of level that may have a `board` picture."""
    document = read(path)
    level = document.validate(model)
    # Joined, the rows of a small picture would pass for a board of one row.
    is_joined = "\n" not in (dict(level)["board"] or "").strip() and document.loses_line_breaks("board")
    joined = Flaw(("board",), "YAML joins the rows into one", "Write `board: |` above them.")
    if faults := document.faults([joined] if is_joined else level.flaws()):
        raise ContentError(faults)
    return level


def level_folder(game: str) -> Path:
    return STAGES / game


def level_paths(game: str) -> dict[str, Path]:
    """Those that ship, by the name that `--level` takes. It reads none of them."""
    top = level_folder(game)
    paths = levels_in(top, "")
    for folder in sorted(top.glob("[!.]*/"), key=natural_key):
        paths |= levels_in(folder, fold(folder.name))
    return paths


def levels_in(folder: Path, book: str) -> dict[str, Path]:
    prefix = f"{book}/" if book else ""
    return {prefix + fold(Path(name).stem): folder / name for name in yaml_names(folder)}


def book_of(level: str) -> str:
    """Empty for a level that lies directly in its stall's folder."""
    return level.rpartition("/")[0]


def is_shipped(level: str) -> bool:
    return not level.startswith((f"{OWN}/", f"{LOOSE}/"))


def level_path(game: str, name: str) -> Path:
    paths = level_paths(game)
    return paths[full_name(game, name, paths)]


def full_name(game: str, name: str, paths: Mapping[str, Path]) -> str:
    """The end of a name is enough, if only one level has it."""
    wanted = fold(name).replace("\\", "/")
    found = [wanted] if wanted in paths else [known for known in paths if known.endswith(f"/{wanted}")]
    if len(found) == 1:
        return found[0]
    if found:
        raise UserError(printable(f"{game} has several levels {quoted(name)}. {did_you_mean('', found)}"))
    raise UserError(printable(f"{game} has no level {quoted(name)}. {did_you_mean(name, paths)}"))
