"""The levels that a stall offers."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from game.content.faults import ContentError, printable
from game.content.levels import NamedLevel, level_folder, level_path, level_paths
from game.errors import UserError
from game.flow.context import Context
from game.scene.kit import Phrase
from game.screens.launch import Launch

L = TypeVar("L", bound=NamedLevel)


class Levels(Mapping[str, L]):
    """Name → level, as the library last read it, in the order of `rank`.

    A broken file does not close the stall. It is left out with a notice, unless the launch asks for it.
    """

    def __init__(
        self,
        context: Context,
        game: str,
        launch: Launch | None,
        load: Callable[[Path], L],
        rank: Callable[[str, L], int],
    ) -> None:
        self._context = context
        self._game = game
        self._load = load
        self._rank = rank
        self._paths: dict[str, Path] = {}
        self._told: set[str] = set()
        if launch and launch.level is not None:
            context.kit.library.get(load, level_path(game, launch.level))
        self._look_in_the_folder()

    def __getitem__(self, name: str) -> L:
        return self._context.kit.library.get(self._load, self._paths[name])

    def __iter__(self) -> Iterator[str]:
        if self._context.watching:
            self._look_in_the_folder()
        return iter(sorted(self._paths, key=lambda name: self._rank(name, self[name])))

    def __len__(self) -> int:
        return len(self._paths)

    def title(self, name: str) -> Phrase:
        """A saved game or a replay may outlast its level's file."""
        kit = self._context.kit
        return lambda: self[name].name_in(kit.preferences.language) if name in self else name

    def _look_in_the_folder(self) -> None:
        faults = []
        for name, path in level_paths(self._game).items():
            try:
                self._context.kit.library.get(self._load, path)
                self._paths[name] = path
            except ContentError as error:
                faults.append(error)
        if not self._paths:
            empty = UserError(printable(f"{level_folder(self._game)}: there is no level here."))
            raise next(iter(faults), empty)
        for fault in map(str, faults):
            if fault not in self._told:
                self._told.add(fault)
                self._context.router.notices.tell(fault, style="fault")
