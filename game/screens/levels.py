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
        self._kit = context.kit
        self._load = load
        self._rank = rank
        self._paths = level_paths(game)
        if launch and launch.level is not None:
            self._kit.library.get(load, level_path(game, launch.level))
        faults = []
        for name, path in list(self._paths.items()):
            try:
                self._kit.library.get(load, path)
            except ContentError as error:
                faults.append(error)
                del self._paths[name]
        if not self._paths:
            raise next(iter(faults), UserError(printable(f"{level_folder(game)}: there is no level here.")))
        for fault in faults:
            context.router.notices.tell(str(fault), style="fault")

    def __getitem__(self, name: str) -> L:
        return self._kit.library.get(self._load, self._paths[name])

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._paths, key=lambda name: self._rank(name, self[name])))

    def __len__(self) -> int:
        return len(self._paths)

    def title(self, name: str) -> Phrase:
        """A saved game or a replay may outlast its level's file."""
        return lambda: self[name].name_in(self._kit.preferences.language) if name in self else name
