"""Draws slow things once, into textures of the size that they are shown at.

A whole board of live meshes is too slow without a GPU. Under an orthographic camera a tile at rest is as good
as a quad, and with its normals baked beside its colours the lanterns can still light it.
"""

import zlib
from collections.abc import Callable, Hashable
from typing import Any

from panda3d.core import GraphicsOutput, NodePath, PNMImage, Texture, TransparencyAttrib

from game.content.paths import ASSETS
from game.scene.render.art import clamped, load_model, unit_quad
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window, attach_camera, make_buffer

SPRITE_SPAN = 1.24
"""A sprite's width in model units. The margin holds its shadow and halo."""

_MAX_CACHED = 24
_LARGE_PAINTING = 500_000
_SHADOW_TEXELS = 22
_SHADOW_DROP = 0.025


class _Canvas:
    def __init__(self, window: Window, *, has_depth: bool) -> None:
        self._window = window
        self._stage = NodePath("baking")
        self._result = Texture("baked")
        self._buffer = buffer = make_buffer(window.output, (16, 16), has_depth=has_depth)
        buffer.set_active(False)
        buffer.set_clear_color_active(True)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.add_render_texture(self._result, GraphicsOutput.RTM_copy_ram)
        self._lens = attach_camera(buffer, self._stage)

    def paint(self, subject: NodePath, width: int, height: int, span: tuple[float, float]) -> Texture:
        self._lens.set_film_size(*span)
        self._window.retry(lambda: self._render(subject, width, height))
        painted = rgba_texture(width, height, self._result.get_ram_image())
        self._result.clear_ram_image()  # Or the next render would write over it.
        if width * height > _LARGE_PAINTING:
            self._render(NodePath("nothing"), 16, 16)  # This frees the large buffer, unless it is refused.
        return clamped(painted)

    def close(self) -> None:
        self._window.engine.remove_window(self._buffer)

    def _render(self, subject: NodePath, width: int, height: int) -> bool:
        """False if the window refused the frame."""
        self._result.clear_ram_image()  # Or the last image would pass for this one.
        subject.reparent_to(self._stage)
        self._buffer.set_size(width, height)
        self._buffer.set_active(True)
        self._window.poll_events()
        self._buffer.set_active(False)
        subject.detach_node()
        return self._result.has_ram_image()


class Baker:
    def __init__(self, window: Window, texture_cache: TextureCache) -> None:
        self._window = window
        self._texture_cache = texture_cache
        self._paintings: dict[Hashable, Texture] = {}
        self._settled_size = window.size
        self._canvases: dict[bool, _Canvas] = {}

    def bake(self, name: str, size: int) -> tuple[Texture, Texture]:
        """A model's colours and its normals."""
        model = load_model(name)

        def draw(writes_normals: float) -> Texture:
            model.set_shader_inputs(writes_normals=writes_normals)
            # Drawn at twice the size and averaged: multisampling cannot be relied on.
            canvas = self._canvas(has_depth=True)
            return halved(canvas.paint(model, 2 * size, 2 * size, (SPRITE_SPAN, SPRITE_SPAN)))

        colours, normals = draw(0), draw(1)
        shadowed = _image_of(normals)
        shadowed.copy_channel(_blurred_silhouette(_image_of(colours)), 0, 3)
        normals.load(shadowed)
        return colours, normals

    def paint(
        self, subject: NodePath, width: int, height: int, span: tuple[float, float] = (1, 1)
    ) -> Texture:
        """What a flat subject draws within `span` of its own units. The default fits a unit quad."""
        return self._canvas(has_depth=False).paint(subject, width, height, span)

    def shrunk(self, texture: Texture, size: int) -> Texture:
        """`size` is at least half its side. Even a software renderer does this faster than a PNMImage."""
        quad = unit_quad(NodePath("canvas"))
        quad.set_texture(clamped(texture))
        quad.set_transparency(TransparencyAttrib.M_none)
        return self.paint(quad, size, size)

    def cached_paint(self, shader: str, key: Hashable, paint: Callable[[], Texture]) -> Texture:
        """What that fragment shader last painted under `key`, which must have a `repr` of its own."""
        texture = self._paintings.pop(key) if key in self._paintings else self._cached(shader, key, paint)
        self._paintings[key] = texture
        if len(self._paintings) > _MAX_CACHED:
            del self._paintings[next(iter(self._paintings))]
        return texture

    def clear_cache(self) -> None:
        """For a change of screen. Nodes keep the textures that they still use."""
        self._paintings.clear()
        self._settled_size = self._window.size
        self.close()  # The buffer holds on to whatever it last drew.

    def close(self) -> None:
        while self._canvases:
            self._canvases.popitem()[1].close()

    def _canvas(self, *, has_depth: bool) -> _Canvas:
        if has_depth not in self._canvases:
            self._canvases[has_depth] = _Canvas(self._window, has_depth=has_depth)
        return self._canvases[has_depth]

    def _cached(self, shader: str, key: Hashable, paint: Callable[[], Texture]) -> Texture:
        # Sizes met while the window is being resized are not worth caching.
        if self._window.size != self._settled_size:
            return paint()
        text = repr(key).encode()
        name = f"{shader} {zlib.crc32(text):08x}{zlib.adler32(text):08x}"
        sources = [ASSETS / "shaders" / file for file in (f"{shader}.frag", "common.glsl", "ramp.glsl")]
        return clamped(self._texture_cache.texture(name, sources, paint))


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
