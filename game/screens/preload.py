"""While the player looks at the menu, readies what the games will need, so that entering one is quick."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from game.content.games import GAMES, STALLS, spec_of
from game.content.paths import DATA, is_yaml
from game.content.ui.controls import Controls
from game.errors import UserError
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.preload import OffscreenLayer, draw_samples
from game.scene.scenery import Backdrop
from game.screens.games import screen_of


class Preloader(Node):
    """It takes a small step on each frame. An error in a file is left for its game to report."""

    def __init__(self, kit: Kit, backdrops: Iterable[Backdrop] = ()) -> None:
        super().__init__(kit)
        self._backdrops = list(backdrops)
        self._steps = self._preload_steps()
        self.every_frame(self._step)

    def _step(self, _: float) -> None:
        with suppress(UserError, StopIteration):
            next(self._steps)
            return
        self.remove()

    def _preload_steps(self) -> Iterator[object]:
        kit, offscreen = self.kit, OffscreenLayer(self)
        yield kit.pieces, kit.motion, kit.library.tuning(Controls)
        yield from draw_samples(offscreen, self._backdrops)
        yield from map(kit.layout, ("map", "stall_front", "pause"))
        for game in GAMES:
            yield (screen := screen_of(game))
            yield kit.layout(screen.LAYOUT)
            offscreen.clear()
            yield from screen.preload(offscreen)
        for stall in STALLS:
            for kind in spec_of(stall).file_kinds:
                for path in sorted(DATA.glob(str(kind.path_pattern))):
                    if is_yaml(path.name):
                        yield kit.library.get(kind.load, path)
