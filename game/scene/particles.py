"""Bursts of particles. A burst keeps no state: its shader places each particle from the burst's age."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache, partial

from game.content.ui.pieces import Spray
from game.scene.batch_layer import BatchItem, debris_layer
from game.scene.effects import Place
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.atlas import Image, Region
from game.scene.render.batch import RECORD, UNIT_SQUARE, Material, Shape, quad
from game.scene.scenery import picture_image
from game.scene.timeline import Timeline

_MATERIAL = Material("particles", "flat", ("seed", "lighting"), ("toss", "place", "tint", "aim"))
_DEPTH = 3
"""Over the pops."""
_GOLDEN = 0.6180339887


class Particles(BatchItem):
    def __init__(
        self,
        parent: Node,
        place: Place,
        spray: Spray,
        count: int,
        heading: float = 0,
        spread: float = math.tau,
    ) -> None:
        super().__init__(debris_layer(parent))
        self.place, self.spray, self.count = place, spray, count
        self._toss = spray.speed, spray.weight, spray.size, random.random()
        self._aim = heading, spread, spray.festive, spray.glows
        self._age = 0.0

    def show(self, progress: float) -> None:
        self._age = progress
        self.invalidate()

    def make_shapes(self) -> list[tuple[int, Shape]]:
        kit = self.kit
        image = particle_image(kit, self.spray, self.layer.path.get_sx(kit.window.scene) * kit.viewport.scale)
        return [(_DEPTH, _quads(kit.renderer.atlas.region(image), self.count))]

    def record(self) -> bytes:
        row, column = self.place
        return RECORD.pack(*self._toss, column, -row, self._age, 0, *self.spray.tint, *self._aim)


def particle_image(kit: Kit, spray: Spray, cell_pixels: float) -> Image:
    return picture_image(kit.art, f"particles/{spray.picture}", spray.size * cell_pixels)


def emit_particles(
    timeline: Timeline,
    parent: Node,
    place: Place,
    sprays: Sequence[Spray],
    start: float = 0,
    *,
    density: float = 1,
    heading: float = 0,
    spread: float = math.tau,
) -> None:
    """Adds a burst to a timeline. `heading` is in radians, anticlockwise from the right."""
    density *= parent.kit.quality.particle_density
    for spray in sprays:
        # Rounding by chance keeps a thinned burst from vanishing everywhere at once.
        if count := int(spray.count * density + random.random()):
            make = partial(Particles, parent, place, spray, count, heading, spread)
            timeline.effect(make, start, spray.seconds)


@lru_cache(maxsize=256)
def _quads(region: Region, count: int) -> Shape:
    """Each has four numbers of its own. The first is spread evenly, for headings."""
    rng = random.Random(count)
    seeds = ((index * _GOLDEN % 1, rng.random(), rng.random(), rng.random()) for index in range(count))
    return Shape(_MATERIAL, b"".join(quad(UNIT_SQUARE, region, seed) for seed in seeds))
