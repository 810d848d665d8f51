"""Draws slow things once, into textures of the size that they are shown at.

A whole board of live meshes is too slow without a GPU. Under an orthographic camera a tile at rest is as good
as a quad, and with its normals baked beside its colours the lanterns can still light it.
"""

import zlib
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple

from panda3d.core import GraphicsBuffer, GraphicsOutput, NodePath, OrthographicLens, PNMImage, Texture

from game.content.paths import ASSETS
from game.scene.art import clamped, load_model
from game.scene.pantry import Pantry
from game.scene.window import Window, attach_camera, make_buffer

SPRITE_SPAN = 1.24
"""A sprite's width in model units. The margin holds its shadow and halo."""

_MOST_PAINTINGS = 24
_LARGE_PAINTING = 500_000
_SHADOW_TEXELS = 22
_SHADOW_DROP = 0.025


class _Easel(NamedTuple):
    buffer: GraphicsBuffer
    lens: OrthographicLens


class Baker:
    def __init__(self, window: Window, pantry: Pantry) -> None:
        self._window = window
        self._pantry = pantry
        self._paintings: dict[Hashable, Texture] = {}
        self._settled_size = window.size
        self._stage = NodePath("baking")
        self._result = Texture("baked")

    def bake(self, name: str, size: int) -> tuple[Texture, Texture]:
        """A model's colours and its normals."""
        model = load_model(name)

        def draw(writes_normals: float) -> Texture:
            model.set_shader_inputs(writes_normals=writes_normals)
            # Drawn at twice the size and averaged: multisampling cannot be relied on.
            return halved(self.paint(model, 2 * size, 2 * size, (SPRITE_SPAN, SPRITE_SPAN)))

        colours, normals = draw(0), draw(1)
        shadowed = _image_of(normals)
        shadowed.copy_channel(_blurred_silhouette(_image_of(colours)), 0, 3)
        normals.load(shadowed)
        return colours, normals

    def paint(
        self, subject: NodePath, width: int, height: int, span: tuple[float, float] = (1, 1)
    ) -> Texture:
        """What it draws within `span` of its own units. The default fits a unit quad."""
        self._easel.lens.set_film_size(*span)
        self._render(subject, width, height)
        painted = rgba_texture(width, height, self._result.get_ram_image())
        self._result.clear_ram_image()  # Or the next render would write over it.
        if width * height > _LARGE_PAINTING:
            self._render(NodePath("nothing"), 16, 16)  # This frees the large buffer.
        return clamped(painted)

    def painting(self, shader: str, key: Hashable, paint: Callable[[], Texture]) -> Texture:
        """What that fragment shader last painted under `key`, which must have a `repr` of its own."""
        texture = self._paintings.pop(key) if key in self._paintings else self._kept(shader, key, paint)
        self._paintings[key] = texture
        if len(self._paintings) > _MOST_PAINTINGS:
            del self._paintings[next(iter(self._paintings))]
        return texture

    def forget(self) -> None:
        """For a change of screen. What is on show lives on in its nodes."""
        self._paintings.clear()
        self._settled_size = self._window.size
        self.close()  # The buffer holds on to whatever it last drew.

    def close(self) -> None:
        if easel := vars(self).pop("_easel", None):
            self._window.engine.remove_window(easel.buffer)
            self._stage = NodePath("baking")

    @cached_property
    def _easel(self) -> _Easel:
        buffer = make_buffer(self._window.output, (16, 16))
        buffer.set_active(False)
        buffer.set_clear_color_active(True)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.add_render_texture(self._result, GraphicsOutput.RTM_copy_ram)
        return _Easel(buffer, attach_camera(buffer, self._stage))

    def _kept(self, shader: str, key: Hashable, paint: Callable[[], Texture]) -> Texture:
        if (
            self._window.size != self._settled_size
        ):  # The sizes that a drag passes through will not come again.
            return paint()
        text = repr(key).encode()
        name = f"{shader} {zlib.crc32(text):08x}{zlib.adler32(text):08x}"
        sources = [ASSETS / "shaders" / file for file in (f"{shader}.frag", "common.glsl")]
        return clamped(self._pantry.texture(name, sources, paint))

    def _render(self, subject: NodePath, width: int, height: int) -> None:
        subject.reparent_to(self._stage)
        self._easel.buffer.set_size(width, height)
        self._easel.buffer.set_active(True)
        self._window.rest()
        self._easel.buffer.set_active(False)
        subject.detach_node()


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


def shrunk(texture: Texture, size: int) -> Texture:
    image, result = PNMImage(size, size, 4), Texture("baked")
    image.quick_filter_from(_image_of(texture))
    result.load(image)
    return result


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
