"""Finds each model's sprite for the size that it is shown at, by the quickest way that looks right."""

import math
from collections import OrderedDict
from collections.abc import Callable
from functools import cache, lru_cache, partial

from panda3d.core import Texture

from game.scene.render.art import clamped
from game.scene.render.baking import SPRITE_SPAN, Baker, rgba_texture
from game.scene.render.prebaked import SMALLEST, read_prebaked, sources_of
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window

COLOURS, NORMALS = 0, 1

_SHARPNESS = 1.2
"""The fewest texels to a pixel, since a sprite gets scaled up and rotated."""
_MOST_EXCESS = 1.5
"""Each size that ships is twice the last. Beyond this many times the texels needed, one would look jagged."""
_SIZE_STEP = 1.3
"""Sprites that must be baked come in sizes this far apart, so that dragging a window's edge seldom bakes."""
_LARGEST = 768
_MOST_SPRITES = 80

_Halves = Callable[[int], Texture]


class Baked:
    def __init__(self, halves: _Halves) -> None:
        self._halves = halves
        self._textures = {COLOURS: clamped(halves(COLOURS))}

    @property
    def colours(self) -> Texture:
        return self._textures[COLOURS]

    @property
    def normals(self) -> Texture:
        self.fetch_normals()
        return self._textures[NORMALS]

    def fetch_normals(self) -> None:
        """Loaded on demand, since low quality seldom uses them."""
        if NORMALS not in self._textures:
            self._textures[NORMALS] = clamped(self._halves(NORMALS))

    def refill(self, halves: _Halves) -> None:
        """The textures stay the same objects, so everything that shows them changes too."""
        self._halves = halves
        for half, texture in self._textures.items():
            source = halves(half)
            texture.setup_2d_texture(source.x_size, source.y_size, Texture.T_unsigned_byte, Texture.F_rgba)
            texture.set_ram_image(source.get_ram_image())


class SpriteCache:
    """A sprite that is larger than those that ship is baked, and kept in the texture cache."""

    def __init__(self, window: Window, baker: Baker, texture_cache: TextureCache) -> None:
        self.request_bake: Callable[[str, int], object] | None = None
        """Bakes in another process, then calls `finish_bake`. Meanwhile the prebaked sprite is shown."""
        self._window = window
        self._baker = baker
        self._texture_cache = texture_cache
        self._prebaked = cache(read_prebaked)
        self._sprites: OrderedDict[tuple[str, int], Baked] = OrderedDict()
        self._placeholders: dict[tuple[str, int], Baked] = {}

    def of(self, model: str, pixels: float) -> Baked:
        """`pixels` is how wide the model is shown."""
        prebaked = self._prebaked(model)
        key = model, _size_for(pixels, prebaked.largest if prebaked else 0)
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        baked = self._sprites[key] = self._placeholders.get(key) or self._fetch(*key)
        if len(self._sprites) > _MOST_SPRITES:
            self._sprites.popitem(last=False)
        return baked

    def bake(self, model: str, size: int) -> _Halves:
        """Bakes it into the texture cache."""
        both = cache(partial(self._baker.bake, model, size))

        def halves(half: int) -> Texture:
            return self._cached(model, size, half, lambda: both()[half])

        if not self._is_cached(model, size):
            for half in (COLOURS, NORMALS):
                halves(half)
        if self._is_cached(model, size):
            both.cache_clear()
        return halves

    def finish_bake(self, model: str, size: int) -> None:
        if placeholder := self._placeholders.pop((model, size), None):
            placeholder.refill(self.bake(model, size))
            self._window.invalidate()

    def clear_cache(self) -> None:
        """For a change of screen. Nodes keep the sprites that they still use; the rest is on disk."""
        self._prebaked.cache_clear()
        if self._texture_cache.is_enabled:
            self._sprites.clear()

    def _fetch(self, model: str, size: int) -> Baked:
        prebaked = self._prebaked(model)
        if prebaked is None:
            return Baked(self.bake(model, size))

        whole = min(1 << (size - 1).bit_length(), prebaked.largest)

        def halves(half: int) -> Texture:
            return rgba_texture(whole, whole, prebaked.texels(whole, half))

        if size == whole:
            return Baked(halves)
        if size < whole:
            shrunk = self._baker.shrunk
            return Baked(lambda half: self._cached(model, size, half, lambda: shrunk(halves(half), size)))
        if self.request_bake is None or self._is_cached(model, size):
            return Baked(self.bake(model, size))
        placeholder = self._placeholders[model, size] = Baked(halves)
        self.request_bake(model, size)
        return placeholder

    def _cached(self, model: str, size: int, half: int, make: Callable[[], Texture]) -> Texture:
        return self._texture_cache.texture(f"{model} {size} {half}", sources_of(model), make)

    def _is_cached(self, model: str, size: int) -> bool:
        return self._texture_cache.contains(f"{model} {size} {NORMALS}", sources_of(model))


@lru_cache(maxsize=64)
def _size_for(pixels: float, largest_prebaked: int) -> int:
    texels = max(pixels * SPRITE_SPAN * _SHARPNESS, SMALLEST)
    if texels <= largest_prebaked:
        whole = 1 << math.ceil(math.log2(texels))
        return whole * 3 // 4 if whole > _MOST_EXCESS * texels else whole
    return min(round(_SIZE_STEP ** math.ceil(math.log(texels, _SIZE_STEP))), _LARGEST)
