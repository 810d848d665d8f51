"""The levels that a stall offers."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from game.content.common.levels import NamedLevel, level_folder, level_path, level_paths
from game.content.faults import ContentError, printable
from game.content.reader.library import Library
from game.errors import UserError

L = TypeVar("L", bound=NamedLevel)


class Levels(Mapping[str, L]):
    """Name → level, as the library last read it, in the order of `rank`.

    A broken file does not close the stall: it is left out, and `faults` says why.
    """

    def __init__(self, library: Library, game: str, model: type[L], rank: Callable[[str, L], int]) -> None:
        self.faults: list[ContentError] = []
        self.paths: dict[str, Path] = {}
        self._library = library
        self._game = game
        self._load = model.load
        self._rank = rank

    def __getitem__(self, name: str) -> L:
        return self._library.get(self._load, self.paths[name])

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.paths, key=lambda name: self._rank(name, self[name])))

    def __len__(self) -> int:
        return len(self.paths)

    def name_in(self, name: str, language: str) -> str:
        """A saved game or a replay may outlast its level's file."""
        return self[name].name_in(language) if name in self else name

    def scan(self, required: str | None = None) -> None:
        """Raises UserError if there is no level, or if the `required` one is missing or broken."""
        if required is not None:
            self._library.get(self._load, level_path(self._game, required))
        self.faults = []
        for name, path in level_paths(self._game).items():
            try:
                self._library.get(self._load, path)
                self.paths[name] = path
            except ContentError as error:
                self.faults.append(error)
        if not self.paths:
            empty = UserError(printable(f"{level_folder(self._game)}: there is no level here."))
            raise next(iter(self.faults), empty)
