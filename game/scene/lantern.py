"""A silk lantern on a cord. It sways, and its light sways with it."""

import math
from functools import partial

from game.content.ui.layout_model import Pool
from game.scene.easing import mix
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.batch import FLAT, Shape, cropped, quad, sub_box
from game.scene.render.lighting import Colour, Lamp
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.scenery import glow_shape, solid_shape
from game.scene.sprite import SPRITE_BOX
from game.scene.viewport import Box

_HALO = 1.9
_CANDLE = (1.0, 0.74, 0.38)
_CORD = (0.42, 0.25, 0.13, 1.0)
_BURN_STEPS = 4
_UNLIT_SHARE = 0.42
"""Of a burning lantern's brightness."""
_POOL_SWING = 0.075
"""How far a pool moves for each degree of sway, in its own radii."""


class Silk(Node):
    """A lantern alone, dyed and lit from within. It fills the height of its box."""

    def __init__(self, kit: Kit, colour: tuple[float, ...], burn: float = 1) -> None:
        super().__init__(kit)
        self._silk = (*colour[:3], burn)

    def fit(self) -> None:
        images = self.kit.sprites.of("lantern", self.box.height * self.kit.viewport.scale)
        image = images.trimmed(self._silk, partial(images.paint_with, "lantern", silk=self._silk))
        box = sub_box(cropped(SPRITE_BOX, self.box.height), images.bounds)
        set_mesh(self.path, Mesh(lambda atlas, _: Shape(FLAT, quad(box, atlas.region(image)))))

    def burn(self, steady: float, now: float) -> None:
        """It is painted for a few steps of `steady`, and tinted for the rest."""
        if (painted := round(steady * _BURN_STEPS) / _BURN_STEPS) != self._silk[3]:
            self._silk = (*self._silk[:3], painted)
            self.fit()
        gain = mix(_UNLIT_SHARE, 1, now) / mix(_UNLIT_SHARE, 1, painted)
        self.path.set_color_scale(gain, gain, gain, 1)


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
        self._cord = self.path.attach_new_node("cord")
        self._cord.set_color_scale(_CORD)
        set_mesh(self._cord, Mesh(solid_shape))
        self._pivot = self.add(Node(kit))
        self._halo = self._pivot.path.attach_new_node("halo")
        set_mesh(self._halo, Mesh(glow_shape))
        self._silk = self._pivot.add(Silk(kit, colour))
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
        self._silk.box = Box(0, -hook, size, size)
        halo = size * _HALO * self.kit.quality.halo_size
        self._halo.set_pos_hpr_scale((0, 0, -0.36 * size), (0, 0, 0), (halo, 1, halo))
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
        self._silk.burn(self.brightness, min(burn, 1.35))
        self._halo.set_color_scale(red, green + 0.12, blue, 0.62 * burn)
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
