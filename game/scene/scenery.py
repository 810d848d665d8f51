"""What stands behind and around the game: backdrops, pictures, models and their idle motion."""

import math
from functools import partial

from panda3d.core import NodePath, SamplerState, Texture, TransparencyAttrib

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.art import Art, unit_disc, unit_quad
from game.scene.render.atlas import Atlas, Image
from game.scene.render.batch import FLAT, UNIT_SQUARE, WHITE, Shape, cropped, octagon, quad
from game.scene.render.lighting import Colour
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.sprite import Sprite
from game.scene.viewport import Box

_PICTURE_SHARPNESS = 1.2
_SIZE_STEP = 1.25
_GLOW_TEXELS = 96
_DRIFT_SPEED = 0.022
"""Of a drifting thing's own width, a second: large clouds are near, and so are faster."""


class Backdrop(Node):
    """Covers the window, whatever its shape."""

    def __init__(self, kit: Kit, picture: str, *, fades: bool = False) -> None:
        super().__init__(kit)
        self.picture = picture
        self.quad = unit_quad(self.path, "opaque")
        if not fades:
            self.quad.set_transparency(TransparencyAttrib.M_none)

    def fit(self) -> None:
        viewport = self.kit.viewport
        width, height = viewport.design
        cover = max(viewport.visible.width / width, viewport.visible.height / height)
        texture = self.kit.art.backdrop(f"{self.picture}_{viewport.shape}")
        # Without a GPU, filtering is half the cost of a picture this large. Shrunk, it hardly needs any.
        shrunk = width * cover * viewport.scale < texture.get_x_size()
        texture.set_minfilter(
            SamplerState.FT_nearest
            if shrunk and not self.kit.quality.smooth_backdrop
            else SamplerState.FT_linear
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
        self._quad = unit_quad(self.path)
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
        self.quad = self.path.attach_new_node("quad")
        self.quad.set_color_scale(tint)
        self._mirror = mirror

    def fit(self) -> None:
        self.kit.art.picture(self.picture)  # So that a missing file is reported now, and not in a frame.
        set_mesh(self.quad, Mesh(partial(_picture_shape, self.kit.art, self.picture, self.box, self._mirror)))


def picture_image(art: Art, name: str, pixels: float) -> Image:
    """`pixels` is how wide it is shown."""
    texture = art.picture(name)
    shrinks = max(math.floor(math.log(texture.x_size / max(pixels * _PICTURE_SHARPNESS, 1), _SIZE_STEP)), 0)
    width, height = (math.ceil(side / _SIZE_STEP**shrinks) for side in (texture.x_size, texture.y_size))
    return Image((name, shrinks), width, height, partial(_paint_picture, texture))


def _paint_picture(texture: Texture, cell: NodePath) -> None:
    drawing = unit_quad(cell)
    drawing.set_texture(texture)
    drawing.set_transparency(TransparencyAttrib.M_alpha)


def _picture_shape(art: Art, name: str, box: Box, mirror: bool, atlas: Atlas, pixels: float) -> Shape:
    texture = art.picture(name)
    scale = min(box.width / texture.x_size, box.height / texture.y_size)
    x, y = texture.x_size * scale / 2, texture.y_size * scale / 2
    region = atlas.region(picture_image(art, name, 2 * x * pixels))
    return Shape(FLAT, quad((x, -y, -x, y) if mirror else (-x, -y, x, y), region))


class Glow(Node):
    """Soft light that fills its box, with slowly turning rays if it is given any."""

    def __init__(self, kit: Kit, colour: Colour, *, rays: int = 0) -> None:
        super().__init__(kit)
        if rays:
            self.quad = unit_disc(self.path, "glow")
            self.quad.set_shader_input("rays", (rays, 0))
            self.idle(lambda time: self.quad.set_shader_input("rays", (rays, time)))
        else:
            self.quad = self.path.attach_new_node("quad")
            set_mesh(self.quad, Mesh(glow_shape))
        self.quad.set_color_scale(colour)

    def fit(self) -> None:
        self.quad.set_scale(max(self.box.width, 0.001), 1, max(self.box.height, 0.001))


def _paint_glow(cell: NodePath) -> None:
    drawing = unit_quad(cell, "glow")
    drawing.set_shader_input("rays", (0, 0))


def glow_shape(atlas: Atlas, _: float) -> Shape:
    return Shape(FLAT, octagon(atlas.region(Image("glow", _GLOW_TEXELS, _GLOW_TEXELS, _paint_glow)), 0.92))


def solid_shape(atlas: Atlas, _: float) -> Shape:
    """A white unit square."""
    return Shape(FLAT, quad(UNIT_SQUARE, cropped(atlas.region(Image("solid", 4, 4, unit_quad)), 0)))


class Figure(Sprite):
    """A model as decoration. It may be wider than its box is high."""

    def fit(self) -> None:
        side = max(self.box.width, self.box.height)
        self.set_size(side, side * self.kit.viewport.scale)


def add_idle_motion(node: Node, part: NodePath, motion: str) -> None:
    """Gives a piece of scenery its idle motion: `sway`, `drift`, `bob` or `none`."""

    def update(time: float) -> None:
        box = node.box
        phase = box.x * 0.013 + box.y * 0.007
        if motion == "sway":
            lean = 0.018 * math.sin(time * 0.8 + phase) + 0.007 * math.sin(time * 1.9 + phase)
            node.path.set_r(math.degrees(lean))
            node.path.set_x(box.x + lean * box.height / 2)
        elif motion == "bob":
            part.set_z(0.02 * box.height * math.sin(time * 1.3 + phase))
            part.set_r(1.6 * math.sin(time * 0.9 + phase))
        else:
            node.path.set_x(_drifted(box, time, node.kit.viewport.visible.width))

    if motion != "none":
        node.idle(update, "idle")


def _drifted(box: Box, time: float, visible_width: float) -> float:
    lap = visible_width + box.width
    return (box.x + lap / 2 + time * _DRIFT_SPEED * box.width) % lap - lap / 2
