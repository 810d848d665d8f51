"""A model, baked into a quad and lit by the lanterns."""

from collections.abc import Iterable
from functools import partial

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.atlas import Atlas
from game.scene.render.baking import SPRITE_SPAN
from game.scene.render.batch import FLAT, WHITE, Light, Material, Shape, quad, sub_box
from game.scene.render.lighting import Colour
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.render.sprite_cache import SpriteImages

NO_AURA = (0.0, 0.0, 0.0, 0.0)
DAYLIGHT = Light(0.96, lanterns=0.85)
_NORMAL_MAPPED = Material("sprite", "sprite", shape=("to_normals", "lighting"))

SPRITE_BOX = (-SPRITE_SPAN / 2, -SPRITE_SPAN / 2, SPRITE_SPAN / 2, SPRITE_SPAN / 2)


def sprite_shape(
    atlas: Atlas, images: SpriteImages, light: Light, *, has_normals: bool, has_aura: bool = False
) -> Shape:
    """A unit across. Without normals it is lit as a whole. An aura needs them, and the margin too."""
    part = (0, 0, 1, 1) if has_aura else images.bounds
    if not (has_normals or has_aura):
        return Shape(FLAT, quad(sub_box(SPRITE_BOX, part), atlas.region(images.shadowed), WHITE, light))
    colours, normals = atlas.region(images.colours), atlas.region(images.normals)
    to_normals = normals[0] - colours[0], normals[1] - colours[1], 0, 0
    return Shape(_NORMAL_MAPPED, quad(sub_box(SPRITE_BOX, part), sub_box(colours, part), to_normals, light))


class Sprite(Node):
    """Fills the shorter side of its box. It is not dimmed by the night."""

    def __init__(self, kit: Kit, model: str) -> None:
        super().__init__(kit)
        self.model = model
        self.quad = self.path.attach_new_node("quad")
        self._images: SpriteImages | None = None
        self._aura: Colour = NO_AURA

    def fit(self) -> None:
        side = min(self.box.width, self.box.height)
        self.set_size(side, side * self.kit.viewport.scale)

    def words(self) -> list[str]:
        """A star or a coin says what the number beside it counts."""
        key = f"speech.picture_{self.model}"
        return [self.kit.phrase(key)()] if self.kit.strings.has(key) else []

    def set_size(self, side: float, pixels: float) -> None:
        self._images = self.kit.sprites.of(self.model, pixels)
        self.quad.set_scale(max(side, 0.001))
        self._reshape()

    def prefetch(self, models: Iterable[str]) -> None:
        """For one that will change its `model`. It fetches one a frame, so that no change has to wait."""
        waiting = list(models)

        def fetch(_: float) -> None:
            if not waiting:
                self.clean_up("fetching")
                return
            pixels = min(self.box.width, self.box.height) * self.kit.viewport.scale
            self.kit.renderer.atlas.region(self.kit.sprites.of(waiting.pop(0), pixels).shadowed)

        self.every_frame(fetch, "fetching")

    def set_aura(self, colour: Colour) -> None:
        if colour != self._aura:
            self._aura = colour
            self._reshape()

    def _reshape(self) -> None:
        if images := self._images:
            shape = partial(
                sprite_shape, images=images, light=DAYLIGHT, has_normals=False, has_aura=self._aura[3] > 0
            )
            set_mesh(self.quad, Mesh(lambda atlas, _: shape(atlas), self._aura))
