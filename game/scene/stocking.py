"""What a second process does for the pantry. If it fails, the game does it itself, and tells of any fault."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.scene.art import Art
from game.scene.baking import Baker
from game.scene.pantry import Pantry
from game.scene.sprites import Sprites
from game.scene.window import Window, configure


def bake_sprite(folder: Path, model: str, size: int) -> None:
    if _has_its_own_process():
        with suppress(Exception):
            _sprites_of(folder).bake(model, size)


def decode_backdrops(folder: Path, names: Iterable[str]) -> None:
    if _has_its_own_process():
        configure()
        for name in names:
            with suppress(Exception):
                Art(Pantry(folder)).backdrop(name)


def _has_its_own_process() -> bool:
    """A job for which no process can be had is run on a thread, which must not call into Panda3D."""
    return threading.current_thread() is threading.main_thread()


@cache
def _sprites_of(folder: Path) -> Sprites:
    window, pantry = Window((16, 16), offscreen=True), Pantry(folder)
    return Sprites(window, Baker(window, pantry), pantry)
