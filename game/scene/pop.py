"""A tile as it bursts."""

import math
import random
from functools import cache, lru_cache

from game.scene.batch_layer import BatchItem, debris_layer
from game.scene.easing import overshoot
from game.scene.effects import Place
from game.scene.node import Node
from game.scene.render.atlas import Region
from game.scene.render.baking import SPRITE_SPAN
from game.scene.render.batch import RECORD, UNCLIPPED, VERTEX, Material, Shape
from game.scene.sprite import sprite_shape
from game.scene.tile import NIGHT_LIGHT

_SHARD = Material("pop_shard", "pop_shard", shape=("flight", "lighting"))
_FLASH = Material("pop_flash", "pop_flash", shape=("ring", "lighting"))
_SHARDS = 7
_VARIANTS = 4
_RING_SEGMENTS = 10
_WHOLE_DEPTH, _SHARD_DEPTH, _FLASH_DEPTH = range(3)


class Pop(BatchItem):
    """It breaks into shards. Past the quality's limit it shrinks, and under reduced motion it fades."""

    def __init__(self, parent: Node, place: Place, piece: str, pixels: float) -> None:
        super().__init__(debris_layer(parent))
        self.place = place
        self._images = self.kit.sprites.of(piece, pixels)
        self._colour = self.kit.pieces.pieces[piece].colour
        shattered = sum(
            isinstance(item, Pop) and item._bursts for item in self.layer.items if item is not self
        )
        self._bursts: bool = not self.kit.reduced_motion and shattered < self.kit.quality.most_shattered
        self._progress = 0.0

    def show(self, progress: float) -> None:
        self._progress = progress
        self.invalidate()

    def make_shapes(self) -> list[tuple[int, Shape]]:
        atlas = self.kit.renderer.atlas
        if not self._bursts:
            return [(_WHOLE_DEPTH, sprite_shape(atlas, self._images, NIGHT_LIGHT, has_normals=False))]
        shards = _shards(atlas.region(self._images.colours), random.randrange(_VARIANTS))
        return [(_SHARD_DEPTH, shards), (_FLASH_DEPTH, _flash())]

    def record(self) -> bytes | None:
        scale, opacity, left = 1.0, 1.0, 1 - self._progress * (1 if self._bursts else 2)
        if left <= 0:
            return None
        if self.kit.reduced_motion:
            opacity = left
        elif not self._bursts:
            scale = 1.15 * overshoot(left)
        place = self.place[1], -self.place[0], 0, UNCLIPPED
        return RECORD.pack(scale, 0, 0, scale, *place, 1, 1, 1, opacity, *self._colour[:3], self._progress)


@lru_cache(maxsize=128)
def _shards(region: Region, variant: int) -> Shape:
    """Slices of the sprite. Each has a direction to fly in, and a speed of its own."""
    left, bottom, right, top = region
    rng, vertices = random.Random(variant), []
    start = rng.random()
    for shard in range(_SHARDS):
        edges = [_direction((start + shard + along) / _SHARDS) for along in (0, 0.5, 1)]
        flight = *edges[1], rng.uniform(0.2, 0.36), variant
        for x, y in ((0, 0), *edges):
            uv = left + (right - left) * (1 + x) / 2, bottom + (top - bottom) * (1 + y) / 2
            corner = x * SPRITE_SPAN / 2, y * SPRITE_SPAN / 2
            vertices.append(VERTEX.pack(*corner, *uv, *flight, *NIGHT_LIGHT))
    return Shape(_SHARD, b"".join(vertices))


@cache
def _flash() -> Shape:
    """A square for the core, and a band for the ring: the gap between them would cost pixels."""
    corners: list[tuple[float, float, int]] = [(x, y, 0) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    for segment in range(_RING_SEGMENTS):
        first, second = (_direction((segment + end) / _RING_SEGMENTS) for end in (0, 1))
        corners += [(*first, -1), (*first, 1), (*second, 1), (*second, -1)]
    return Shape(_FLASH, b"".join(VERTEX.pack(x, y, 0, 0, side, *[0] * 7) for x, y, side in corners))


def _direction(turns: float) -> tuple[float, float]:
    return math.cos(turns * math.tau), math.sin(turns * math.tau)
