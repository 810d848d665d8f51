"""What stands behind and around the game: backdrops, pictures, models and their idle motion."""

import math

from panda3d.core import NodePath, SamplerState, TransparencyAttrib

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.lighting import Colour
from game.scene.sprite import Sprite
from game.scene.viewport import Box

WHITE = (1.0, 1.0, 1.0, 1.0)
_DRIFT_SPEED = 0.022
"""Of a drifting thing's own width, a second: large clouds are near, and so are faster."""


class Backdrop(Node):
    """Covers the window, whatever its shape."""

    def __init__(self, kit: Kit, picture: str, *, fades: bool = False) -> None:
        super().__init__(kit)
        self.picture = picture
        self.quad = kit.art.quad(self.path)
        self.quad.set_transparency(TransparencyAttrib.M_alpha if fades else TransparencyAttrib.M_none)

    def fit(self) -> None:
        viewport = self.kit.viewport
        width, height = viewport.design
        cover = max(viewport.visible.width / width, viewport.visible.height / height)
        texture = self.kit.art.backdrop(f"{self.picture}_{viewport.shape}")
        # Without a GPU, filtering is half the cost of a picture this large. Shrunk, it hardly needs any.
        shrunk = width * cover * viewport.scale < texture.get_x_size()
        texture.set_minfilter(
            SamplerState.FT_nearest if self.kit.low_quality and shrunk else SamplerState.FT_linear
        )
        texture.set_magfilter(texture.get_minfilter())
        self.quad.set_texture(texture, 1)
        # Handed over before the next painting takes its own memory, and not in the middle of it.
        texture.prepare(self.kit.window.output.get_gsg().get_prepared_objects())
        self.quad.set_scale(width * cover, 1, height * cover)


class Scrim(Node):
    """Covers the whole window with a colour."""

    def __init__(self, kit: Kit, colour: Colour) -> None:
        super().__init__(kit)
        self._quad = kit.art.quad(self.path)
        self._quad.set_color(colour)
        self._quad.set_transparency(TransparencyAttrib.M_alpha)

    def fit(self) -> None:
        visible = self.kit.viewport.visible
        self._quad.set_scale(visible.width + 2, 1, visible.height + 2)


class Picture(Node):
    """As large as fits its box, in its own proportions."""

    def __init__(self, kit: Kit, picture: str, tint: Colour = WHITE, *, mirror: bool = False) -> None:
        super().__init__(kit)
        self.picture = picture
        self.quad = kit.art.quad(self.path)
        self.quad.set_transparency(TransparencyAttrib.M_alpha)
        self.quad.set_color_scale(tint)
        self._mirror = mirror

    def fit(self) -> None:
        texture = self.kit.art.picture(self.picture)
        width, height = texture.get_x_size(), texture.get_y_size()
        scale = max(min(self.box.width / width, self.box.height / height), 0.001)
        self.quad.set_texture(texture, 1)
        self.quad.set_scale(width * scale * (-1 if self._mirror else 1), 1, height * scale)


class Glow(Node):
    """Soft light that fills its box, with slowly turning rays if it is given any."""

    def __init__(self, kit: Kit, colour: Colour, *, rays: int = 0) -> None:
        super().__init__(kit)
        self.quad = kit.art.quad(self.path, "glow")
        self.quad.set_color_scale(colour)
        self.quad.set_shader_input("rays", (rays, 0))
        if rays:
            self.idle(lambda time: self.quad.set_shader_input("rays", (rays, time)))

    def fit(self) -> None:
        self.quad.set_scale(max(self.box.width, 0.001), 1, max(self.box.height, 0.001))


class Figure(Sprite):
    """A model as decoration. It may be wider than its box is high."""

    def fit(self) -> None:
        side = max(self.box.width, self.box.height)
        self.set_size(side, side * self.kit.viewport.scale)


def add_idle_motion(node: Node, quad: NodePath, motion: str) -> None:
    """Gives a piece of scenery its idle motion: `sway`, `drift`, `bob` or `none`."""

    def update(time: float) -> None:
        box = node.box
        phase = box.x * 0.013 + box.y * 0.007
        if motion == "sway":
            lean = 0.018 * math.sin(time * 0.8 + phase) + 0.007 * math.sin(time * 1.9 + phase)
            node.path.set_r(math.degrees(lean))
            node.path.set_x(box.x + lean * box.height / 2)
        elif motion == "bob":
            quad.set_z(0.02 * box.height * math.sin(time * 1.3 + phase))
            quad.set_r(1.6 * math.sin(time * 0.9 + phase))
        else:
            node.path.set_x(_drifted(box, time, node.kit.viewport.visible.width))

    if motion != "none":
        node.idle(update, "idle")


def _drifted(box: Box, time: float, visible_width: float) -> float:
    lap = visible_width + box.width
    return (box.x + lap / 2 + time * _DRIFT_SPEED * box.width) % lap - lap / 2
