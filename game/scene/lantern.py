"""A silk lantern on a cord. It sways, and its light sways with it."""

import math

from panda3d.core import LVecBase4f, PTA_LVecBase4f

from game.content.ui.layout_model import Pool
from game.scene.easing import mix
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.lighting import Colour, Lamp
from game.scene.scenery import Glow
from game.scene.sprite import Sprite
from game.scene.viewport import Box

_CANDLE = (1.0, 0.74, 0.38)
_CORD = (0.42, 0.25, 0.13, 1.0)
_POOL_SWING = 0.075
"""How far a pool moves for each degree of sway, in its own radii."""


class Lantern(Node):
    """Fills the height of its box. It hangs from the top of the window, or by `cord` design units."""

    def __init__(self, kit: Kit, colour: Colour, pool: Pool | None = None, cord: float | None = None) -> None:
        super().__init__(kit)
        self.colour = colour
        self.brightness = 1.0
        self._pool = pool
        self._cord_length = cord
        self._lamp = Lamp()
        self._swayed: object = None
        self._cord = kit.art.quad(self.path)
        self._cord.set_color(_CORD)
        self._pivot = self.add(Node(kit))
        self._halo = self._pivot.add(Glow(kit, colour))
        self._sprite = self._pivot.add(Sprite(kit, "lantern", shader="lantern"))
        self._silk = PTA_LVecBase4f.empty_array(1)
        self._sprite.quad.set_shader_input("silk", self._silk)
        self.face = self._pivot.add(Node(kit))
        """What is written on it swings with it."""
        if pool:
            kit.lighting.pools.append(self._lamp)
            self.add_cleanup("pool", lambda: kit.lighting.pools.remove(self._lamp))
        self.every_frame(self._animate)

    def fit(self) -> None:
        size = self.box.height
        hook = -0.46 * size
        length = self._cord_length or max(self.bounds.y + hook + self.kit.viewport.visible.height / 2, 1)
        self._cord.set_pos_hpr_scale((0, 0, length / 2 - hook), (0, 0, 0), (3, 1, length))
        self._pivot.box = Box(0, hook)
        self._sprite.box = Box(0, -hook, size, size)
        halo = size * (1.2 if self.kit.low_quality else 1.9)
        self._halo.box = Box(0, 0.36 * size, halo, halo)
        self.face.box = Box(0, 0.35 * size, 0.5 * size, 0.4 * size)
        self._swayed = None
        self._animate(0)

    def _animate(self, _: float) -> None:
        lighting = self.kit.lighting
        time, x = lighting.time, self.box.x
        if self._swayed == (swayed := (time, lighting.excitement, self.brightness)):
            return
        self._swayed = swayed
        light, phase = self.kit.theme.light, x * 0.011
        angle = light.sway_degrees * math.sin(time * (1.05 + 0.15 * math.sin(phase)) + phase)
        angle += 2 * light.sway_degrees * lighting.excitement * math.sin(time * 5 + phase)
        flicker = 1 + 0.05 * math.sin(time * 2.3 + 2 * phase) + 0.03 * math.sin(time * 5.1 + phase)
        burn = self.brightness * flicker * (1 + 0.45 * lighting.excitement)
        red, green, blue = self.colour[:3]

        self._pivot.path.set_r(angle)
        self._silk[0] = LVecBase4f(red, green, blue, min(burn, 1.35))
        self._halo.quad.set_color_scale(red, green + 0.12, blue, 0.62 * burn)
        if self._pool:
            pool_x, pool_y, radius = getattr(self._pool, self.kit.viewport.shape)
            self._lamp.place = (pool_x - angle * _POOL_SWING * radius, pool_y)
            self._lamp.radius = radius
            self._lamp.colour = (
                mix(red, _CANDLE[0], 0.8),
                mix(green, _CANDLE[1], 0.8),
                mix(blue, _CANDLE[2], 0.8),
                1,
            )
            self._lamp.strength = burn * self._pool.strength * light.lantern_strength
