"""A model, baked into a quad and lit by the lanterns."""

from collections.abc import Iterable

from panda3d.core import LVecBase3f, PTA_LVecBase3f

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.baking import SPRITE_SPAN
from game.scene.render.lighting import Colour
from game.scene.render.sprite_cache import Baked

NO_AURA = (0.0, 0.0, 0.0, 0.0)
_UNCLIPPED = 9.0
DAYLIGHT = (0.96, 0.96, 0.96)


class Sprite(Node):
    """Fills the shorter side of its box. Off the board, it is not dimmed by the night."""

    def __init__(
        self, kit: Kit, model: str, *, shader: str = "sprite", uses_scene_ambient: bool = False
    ) -> None:
        super().__init__(kit)
        self.model = model
        self.quad = kit.art.quad(self.path, shader, "lit")
        self.quad.hide()
        self._has_unlit_shader = shader == "sprite"
        self._is_unlit = False
        self._baked: Baked | None = None
        self._aura: Colour = NO_AURA
        self._state = [0.0, _UNCLIPPED, 0.0]
        # Shared with the shader, so that a falling or heating tile makes no new render state.
        self._shared_state = PTA_LVecBase3f([LVecBase3f(*self._state)])
        self.quad.set_shader_inputs(aura=NO_AURA, state=self._shared_state)
        if not uses_scene_ambient:
            self.quad.set_shader_input("ambient", DAYLIGHT)

    def fit(self) -> None:
        side = min(self.box.width, self.box.height)
        self.set_size(side, side * self.kit.viewport.scale)

    def set_size(self, side: float, pixels: float) -> None:
        self._baked = self.kit.sprites.of(self.model, pixels)
        self.quad.set_shader_input("colours", self._baked.colours)
        self.quad.set_scale(max(side, 0.001) * SPRITE_SPAN)
        self.quad.show()
        self._choose_shader()

    def prefetch(self, models: Iterable[str]) -> None:
        """For one that will change its `model`. It fetches one a frame, so that no change has to wait."""
        waiting = list(models)

        def fetch(_: float) -> None:
            if not waiting:
                self.clean_up("fetching")
                return
            pixels = min(self.box.width, self.box.height) * self.kit.viewport.scale
            baked = self.kit.sprites.of(waiting.pop(0), pixels)
            if not self._is_unlit:
                baked.fetch_normals()

        self.every_frame(fetch, "fetching")

    def set_aura(self, colour: Colour, *, breathes: float = 0) -> None:
        if colour != self._aura:
            self._aura = colour
            self.quad.set_shader_input("aura", colour)
            self._set_state(2, breathes)
            self._choose_shader()

    def set_heat(self, heat: float) -> None:
        self._set_state(0, heat)

    def hide_above(self, height: float | None) -> None:
        """Hides what is more than `height` model units above its centre."""
        self._set_state(1, _UNCLIPPED if height is None else height / SPRITE_SPAN)

    def _set_state(self, index: int, value: float) -> None:
        if self._state[index] != value:
            self._state[index] = value
            self._shared_state[0] = LVecBase3f(*self._state)
            self.quad.node().mark_bounds_stale()  # So that the window knows that it has changed.

    def _choose_shader(self) -> None:
        unlit = self.kit.low_quality and self._has_unlit_shader and not self._aura[3]
        if self._baked and not unlit:
            self.quad.set_shader_input("normals", self._baked.normals)
        if unlit != self._is_unlit:
            self._is_unlit = unlit
            self.quad.set_shader(
                self.kit.art.shader(*(("cropped", "plain_sprite") if unlit else ("lit", "sprite")))
            )
