"""Finds each model's sprite for the size that it is shown at, by the quickest way that looks right."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial
from typing import Any

from panda3d.core import CardMaker, NodePath, Texture

from game.scene.render.art import clamped, load_shader, unit_quad
from game.scene.render.atlas import Atlas, Image
from game.scene.render.baking import SPRITE_SPAN, Baker, rgba_texture
from game.scene.render.prebaked import SMALLEST, Prebaked, read_prebaked, sources_of
from game.scene.render.texture_cache import TextureCache
from game.scene.signals import Signal

COLOURS, NORMALS = 0, 1

_SHARPNESS = 1.2
"""The fewest texels to a pixel, since a sprite gets scaled up and rotated."""
_MOST_EXCESS = 1.5
"""Each size that ships is twice the last. Beyond this many times the texels needed, one would look jagged."""
_SIZE_STEP = 1.3
"""Sprites that must be baked come in sizes this far apart, so that dragging a window's edge seldom bakes."""
_LARGEST = 768
_SHADOW = 64
_MOST_SPRITES = 80

_Halves = Callable[[int], Texture]


class SpriteImages:
    """A model at one size: its colours, its normals, and its colours over its shadow, trimmed."""

    def __init__(self, model: str, size: int, halves: _Halves, prebaked: Prebaked | None = None) -> None:
        self.halves = halves
        self._prebaked = prebaked
        self.bounds = prebaked.bounds if prebaked else (0, 0, 1, 1)
        """The part of each image that is not empty."""
        self.colours = Image((model, size, "colours"), size, size, partial(self._paint_half, COLOURS))
        self.normals = Image((model, size, "normals"), size, size, partial(self._paint_half, NORMALS))
        self.shadowed = self.trimmed("shadowed", self.paint_shadowed)

    def trimmed(self, key: Hashable, paint_whole: Callable[[NodePath], object]) -> Image:
        """An image of just the part within `bounds`."""
        left, bottom, right, top = self.bounds
        size, width, height = self.colours.width, right - left, top - bottom

        def paint(cell: NodePath) -> None:
            whole = cell.attach_new_node("whole")
            whole.set_scale(1 / width, 1, 1 / height)
            whole.set_pos((1 - left - right) / 2 / width, 0, (1 - bottom - top) / 2 / height)
            paint_whole(whole)

        return Image((self.colours.key, key), round(size * width), round(size * height), paint)

    def paint_shadowed(self, cell: NodePath) -> None:
        # The shadow is a blur, so small normals do, and they are quicker to load.
        small = self._prebaked and rgba_texture(_SHADOW, _SHADOW, self._prebaked.texels(_SHADOW, NORMALS))
        self._draw(cell, "sprite_shadow", small or self.halves(NORMALS))

    def paint_with(self, shader: str, cell: NodePath, **inputs: Any) -> None:
        """The fragment shader is given `colours`, `normals` and these inputs."""
        self._draw(cell, shader, self.halves(NORMALS)).set_shader_inputs(**inputs)

    def _draw(self, cell: NodePath, shader: str, normals: Texture) -> NodePath:
        left, bottom, right, top = (edge - 0.5 for edge in self.bounds)
        card = CardMaker("sprite")
        card.set_frame(left, right, bottom, top)
        drawing = cell.attach_new_node(card.generate())
        drawing.set_shader(load_shader("quad", shader))
        drawing.set_shader_inputs(colours=clamped(self.halves(COLOURS)), normals=clamped(normals))
        return drawing

    def _paint_half(self, half: int, cell: NodePath) -> None:
        unit_quad(cell).set_texture(clamped(self.halves(half)))


class SpriteCache:
    """A sprite that is larger than those that ship is baked, and kept in the texture cache."""

    def __init__(self, atlas: Atlas, baker: Baker, texture_cache: TextureCache) -> None:
        self.request_bake: Callable[[str, int], object] | None = None
        """Bakes in another process, then calls `finish_bake`. Meanwhile the prebaked sprite is shown."""
        self.sharpened: Signal[[]] = Signal()
        self._atlas = atlas
        self._baker = baker
        self._texture_cache = texture_cache
        self._prebaked = cache(read_prebaked)
        self._sprites: OrderedDict[tuple[str, int], SpriteImages] = OrderedDict()
        self._placeholders: dict[tuple[str, int], SpriteImages] = {}

    def of(self, model: str, pixels: float) -> SpriteImages:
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
            placeholder.halves = self.bake(model, size)
            if not self._placeholders:  # Painting everything again is slow, so it waits for the last.
                self._atlas.clear()
                self.sharpened.emit()

    def clear_cache(self) -> None:
        """For a change of screen. Nodes keep the sprites that they still use; the rest is on disk."""
        self._prebaked.cache_clear()
        if self._texture_cache.is_enabled:
            self._sprites.clear()

    def _fetch(self, model: str, size: int) -> SpriteImages:
        prebaked = self._prebaked(model)
        if prebaked is None:
            return SpriteImages(model, size, self.bake(model, size))

        whole = min(1 << (size - 1).bit_length(), prebaked.largest)

        def halves(half: int) -> Texture:
            return rgba_texture(whole, whole, prebaked.texels(whole, half))

        if size <= whole:
            return SpriteImages(model, size, halves, prebaked)
        if self.request_bake is None or self._is_cached(model, size):
            return SpriteImages(model, size, self.bake(model, size), prebaked)
        placeholder = self._placeholders[model, size] = SpriteImages(model, size, halves, prebaked)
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
