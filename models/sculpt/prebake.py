"""Bake the sprites that ship: `python -m models.sculpt.prebake [NAME...]`."""

import argparse
import sys
from collections.abc import Iterable
from contextlib import closing

from game.content.paths import MODELS
from game.scene.render.baking import Baker, halved
from game.scene.render.prebaked import SMALLEST, write_prebaked
from game.scene.render.window import NoOpenGLError, Window

_TILE_SIZE = 256
"""Enough for any board in a window up to about 1,000 pixels high."""
_LARGE_SIZE = 512
_SHOWN_LARGE = ("cart", "dragon", "dragon_fruit", "lantern", "lucky_cat", "paper_lantern", "tea_set")


def prebake(names: Iterable[str]) -> None:
    try:
        window = Window((16, 16), offscreen=True)
    except NoOpenGLError as error:
        sys.exit(f"No sprite was baked. {error}")
    baker = Baker(window)
    with closing(window):
        for name in names:
            size = _LARGE_SIZE if name in _SHOWN_LARGE or name.startswith("customer") else _TILE_SIZE
            baked, halvings = baker.bake(name, size), range((size // SMALLEST).bit_length())
            textures = [halved(half, times) for times in reversed(halvings) for half in baked]
            path = write_prebaked(name, [bytes(texture.get_ram_image()) for texture in textures])
            print(f"{path.name}: {path.stat().st_size / 1000:.0f} KB", flush=True)


def main() -> None:
    known = sorted(path.stem for path in MODELS.glob("*.glb"))
    parser = argparse.ArgumentParser(
        prog="python -m models.sculpt.prebake", description="Bake the game's sprites."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every model")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no model {unknown[0]!r}. The models are: {', '.join(known)}")
    prebake(names or known)


if __name__ == "__main__":
    main()
