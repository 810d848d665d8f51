"""The levels that a stall offers."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from game.content.common.levels import NamedLevel, book_of, is_shipped, level_folder
from game.content.faults import ContentError, printable
from game.content.levels import all_levels, find_level
from game.content.reader.library import Library
from game.errors import UserError

L = TypeVar("L", bound=NamedLevel)


class Levels(Mapping[str, L]):
    """Name → level, as the library last read it.

    The `basic` levels lie directly in the stall's folder. Any other is read only when it is asked for.
    A broken file does not close the stall: it counts as missing, and `faults` says why.
    """

    def __init__(
        self, library: Library, game: str, model: type[L], rank: Callable[[str, L], int], own_folder: Path
    ) -> None:
        self.faults: dict[str, ContentError] = {}
        self.paths: dict[str, Path] = {}
        self._library = library
        self._game = game
        self._load = model.load
        self._rank = rank
        self._own_folder = own_folder
        self._read: set[str] = set()

    def __getitem__(self, name: str) -> L:
        try:
            return self.load(name)
        except ContentError as error:
            self.faults[name] = error
            raise KeyError(name) from error

    def __iter__(self) -> Iterator[str]:
        return (name for names in self.books().values() for name in names)

    def __len__(self) -> int:
        return sum(map(len, self.books().values()))

    @property
    def basic(self) -> list[str]:
        """In the order of `rank`."""
        names = [name for name in self.paths if not book_of(name) and name in self]
        return sorted(names, key=lambda name: self._rank(name, self[name]))

    def books(self) -> dict[str, list[str]]:
        """Book → its levels, in the order of their files' names. The basic ones come first."""
        books = {"": self.basic}
        for name in filter(book_of, self.paths):
            books.setdefault(book_of(name), []).append(name)
        return books

    def after(self, name: str) -> str | None:
        """The next level of its book that can be played. The basic levels are no series."""
        book = [other for other in self.paths if book_of(name) and book_of(other) == book_of(name)]
        later = book[book.index(name) + 1 :] if name in book else []
        return next((other for other in later if other in self), None)

    def load(self, name: str) -> L:
        """Raises ContentError if its file is broken."""
        if name in self.faults:
            raise self.faults[name]
        path = self.paths[name]
        # The player may have edited a level of their own since the last game.
        if not is_shipped(name) and name not in self._read:
            self._library.forget(path)
            self._read.add(name)
        return self._library.get(self._load, path)

    def name_in(self, name: str, language: str) -> str:
        """A saved game or a replay may outlast its level's file."""
        return self[name].name_in(language) if name in self else name.rpartition("/")[2]

    def require(self, text: str) -> str:
        """The name of the level that `--level` means. Raises UserError if it is missing or broken."""
        name, self.paths[name] = find_level(self._game, text, self.paths)
        self.load(name)
        return name

    def scan(self) -> None:
        """Raises UserError if there is no basic level."""
        self.faults = {}
        self.paths |= all_levels(self._game, self._own_folder)
        if not self.basic:
            empty = UserError(printable(f"{level_folder(self._game)}: there is no level here."))
            raise next(iter(self.faults.values()), empty)
