"""What the levels of every stall have in common. Each is a file, stages/GAME/NAME.yaml."""

from pathlib import Path

from pydantic import Field

from game.content.faults import ContentError, Fault, did_you_mean, printable, quoted
from game.content.paths import STAGES, yaml_names
from game.content.reader.document import FileModel
from game.content.reader.fields import Title, Titles, Version1, fold
from game.errors import UserError


class NamedLevel(FileModel):
    version: Version1 = Field(description="The version of this format.")
    name: Titles | Title = Field(description="One text, or one for each of en and vi.")

    def name_in(self, language: str) -> str:
        return self.name if isinstance(self.name, str) else str(getattr(self.name, language))


def level_folder(game: str) -> Path:
    return STAGES / game


def level_paths(game: str) -> dict[str, Path]:
    """By the name that `--level` takes."""
    folder = level_folder(game)
    return {fold(Path(name).stem): folder / name for name in yaml_names(folder)}


def level_path(game: str, name: str) -> Path:
    paths = level_paths(game)
    if fold(name) not in paths:
        raise UserError(printable(f"{game} has no level {quoted(name)}. {did_you_mean(name, paths)}"))
    return paths[fold(name)]


def refuse_duplicate_name(path: Path) -> None:
    """Of two files in a stall's folder that `--level` cannot tell apart, only one would ever be played."""
    played = level_paths(path.parent.name).get(fold(path.stem))
    if played and played.name != path.name and played.parent.resolve() == path.parent.resolve():
        cause = f"{quoted(played.name)} beside it has the same name, and is played in its place"
        raise ContentError([Fault(str(path), 0, cause, "Rename one.")])
