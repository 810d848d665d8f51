"""The bake worker's jobs. If one fails, the game redoes it in its own process and reports the error."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.scene.render.art import Art
from game.scene.render.atlas import Atlas
from game.scene.render.baking import Baker
from game.scene.render.sprite_cache import SpriteCache
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window, configure


def bake_sprite(folder: Path, model: str, size: int) -> None:
    if _has_its_own_process():
        with suppress(Exception):
            _sprites_of(folder).bake(model, size)


def decode_backdrops(folder: Path, names: Iterable[str]) -> None:
    if _has_its_own_process():
        configure()
        for name in names:
            with suppress(Exception):
                Art(TextureCache(folder)).backdrop(name)


def _has_its_own_process() -> bool:
    """If no process can be started, a job runs on a thread, which must not call into Panda3D."""
    return threading.current_thread() is threading.main_thread()


@cache
def _sprites_of(folder: Path) -> SpriteCache:
    window, texture_cache = Window((16, 16), offscreen=True), TextureCache(folder)
    return SpriteCache(Atlas(window), Baker(window), texture_cache)
