"""Draws slow things once, into textures of the size that they are shown at.

A whole board of live meshes is too slow without a GPU. Under an orthographic camera a tile at rest is as good
as a quad, and with its normals baked beside its colours the lanterns can still light it.
"""

from contextlib import closing
from typing import Any

from panda3d.core import NodePath, PNMImage, Texture

from game.scene.render.art import clamped, load_model
from game.scene.render.canvas import Canvas
from game.scene.render.window import Window

SPRITE_SPAN = 1.24
"""A sprite's width in model units. The margin holds its shadow and halo."""

_SHADOW_TEXELS = 22
_SHADOW_DROP = 0.025


class Baker:
    def __init__(self, window: Window) -> None:
        self._window = window

    def bake(self, name: str, size: int) -> tuple[Texture, Texture]:
        """A model's colours and its normals."""
        model = load_model(name)

        def draw(writes_normals: float) -> Texture:
            model.set_shader_inputs(writes_normals=writes_normals)
            # Drawn at twice the size and averaged: multisampling cannot be relied on.
            return halved(self.paint(model, 2 * size, 2 * size, (SPRITE_SPAN, SPRITE_SPAN), has_depth=True))

        colours, normals = draw(0), draw(1)
        shadowed = _image_of(normals)
        shadowed.copy_channel(_blurred_silhouette(_image_of(colours)), 0, 3)
        normals.load(shadowed)
        return colours, normals

    def paint(
        self,
        subject: NodePath,
        width: int,
        height: int,
        span: tuple[float, float] = (1, 1),
        *,
        has_depth: bool = False,
    ) -> Texture:
        """What `subject` draws within `span` of its own units. The default fits a unit quad."""
        canvas = Canvas(self._window, has_depth=has_depth, copies_to_ram=True)
        with closing(canvas):
            canvas.draw(subject, (width, height), span)
            return clamped(rgba_texture(width, height, canvas.texture.get_ram_image()))


def rgba_texture(width: int, height: int, texels: Any) -> Texture:
    texture = Texture("baked")
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(texels)
    return texture


def halved(texture: Texture, times: int = 1) -> Texture:
    """Mipmapping is much quicker than a PNMImage's filter."""
    if not times:
        return texture
    texture.generate_ram_mipmap_images()
    return rgba_texture(texture.x_size >> times, texture.y_size >> times, texture.get_ram_mipmap_image(times))


def _blurred_silhouette(colours: PNMImage) -> PNMImage:
    size = colours.get_x_size()
    cover, dropped = PNMImage(size, size, 1), PNMImage(size, size, 1)
    cover.copy_channel(colours, 3, 0)
    dropped.copy_sub_image(cover, 0, round(size * _SHADOW_DROP))
    small = PNMImage(_SHADOW_TEXELS, _SHADOW_TEXELS, 1)
    small.quick_filter_from(dropped)
    cover.gaussian_filter_from(0.9, small)
    return cover


def _image_of(texture: Texture) -> PNMImage:
    image = PNMImage()
    texture.store(image)
    return image
