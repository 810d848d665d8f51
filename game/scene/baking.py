"""Draws slow things once, into textures of the size that they are shown at.

A whole board of live meshes is too slow without a GPU. Under an orthographic camera a tile at rest is as good
as a quad, and with its normals baked beside its colours the lanterns can still light it.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import NamedTuple

from panda3d.core import GraphicsOutput, NodePath, PNMImage, Texture

from game.content.paths import ASSETS, MODELS
from game.scene.art import Art, clamped, load_model
from game.scene.window import Window, attach_camera, make_buffer

SPRITE_SPAN = 1.24
"""A sprite's width in model units. The margin holds its shadow and halo."""

_SIZE_STEP = 1.3
"""Sprites come in sizes this far apart, so that dragging a window's edge seldom bakes."""
_SHARPNESS = 1.25
_LARGEST = 768
_MOST_SPRITES = 80
_MOST_PAINTINGS = 24
_LARGE_PAINTING = 500_000
_BAKING_SHADERS = ("model.vert", "model.frag", "outline.frag", "common.glsl")
_SHADOW_TEXELS = 22
_SHADOW_DROP = 0.025


class Baked(NamedTuple):
    colours: Texture
    normals: Callable[[], Texture]
    """Fetched when it is first wanted, which at low quality it seldom is."""


class Baker:
    def __init__(self, window: Window, art: Art) -> None:
        self._window = window
        self._art = art
        self._sprites: OrderedDict[tuple[str, int], Baked] = OrderedDict()
        self._paintings: dict[Hashable, Texture] = {}
        self._mesh = cache(load_model)  # For one frame: a screen wants the same model at several sizes.
        window.about_to_draw.connect(self._mesh.cache_clear)
        self._stage = NodePath("baking")
        self._result = Texture("baked")
        self._buffer = make_buffer(window.output, (16, 16))
        self._buffer.set_active(False)
        self._buffer.set_clear_color_active(True)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._buffer.add_render_texture(self._result, GraphicsOutput.RTM_copy_ram)
        self._lens = attach_camera(self._buffer, self._stage)

    def sprite(self, model: str, pixels: float) -> Baked:
        """`pixels` is how wide the model is shown."""
        steps = math.ceil(math.log(max(pixels * SPRITE_SPAN * _SHARPNESS, 32), _SIZE_STEP))
        for key in ((model, steps), (model, steps + 1)):
            if key in self._sprites:
                self._sprites.move_to_end(key)
                return self._sprites[key]
        baked = self._sprites[model, steps] = self._fetch(model, min(round(_SIZE_STEP**steps), _LARGEST))
        if len(self._sprites) > _MOST_SPRITES:
            self._sprites.popitem(last=False)
        return baked

    def paint(
        self, subject: NodePath, width: int, height: int, span: tuple[float, float] = (1, 1)
    ) -> Texture:
        """What it draws within `span` of its own units. The default fits a unit quad."""
        self._lens.set_film_size(*span)
        self._render(subject, width, height)
        painted = Texture("painted")
        painted.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
        painted.set_ram_image(self._result.get_ram_image())
        self._result.clear_ram_image()  # Or the next render would write over it.
        if width * height > _LARGE_PAINTING:
            self._render(NodePath("nothing"), 16, 16)  # This frees the large buffer.
        return clamped(painted)

    def painting(self, key: Hashable, paint: Callable[[], Texture]) -> Texture:
        """What was last painted under `key`, if it is still kept."""
        texture = self._paintings.pop(key) if key in self._paintings else paint()
        self._paintings[key] = texture
        if len(self._paintings) > _MOST_PAINTINGS:
            del self._paintings[next(iter(self._paintings))]
        return texture

    def forget(self) -> None:
        """For a change of screen. What is on show lives on in its nodes, and the rest is on disk."""
        self._paintings.clear()
        self._mesh.cache_clear()
        if self._art.pantry.keeps:
            self._sprites.clear()

    def close(self) -> None:
        self._window.engine.remove_window(self._buffer)

    def _fetch(self, model: str, size: int) -> Baked:
        bake = cache(partial(self._bake, model, size))
        sources = [MODELS / f"{model}.glb", *(ASSETS / "shaders" / name for name in _BAKING_SHADERS)]

        def half(index: int) -> Texture:
            return clamped(
                self._art.pantry.texture(f"{model} {size} {index}", sources, lambda: bake()[index])
            )

        colours, normals = half(0), cache(partial(half, 1))
        if bake.cache_info().currsize:
            normals()  # They were baked too, and are kept now or never.
        return Baked(colours, normals)

    def _bake(self, name: str, size: int) -> tuple[Texture, Texture]:
        pair = NodePath("pair")
        for side in (0, 1):
            model = self._mesh(name).copy_to(pair)
            model.set_x((side - 0.5) * SPRITE_SPAN)
            model.set_shader_inputs(writes_normals=float(side))
        self._lens.set_film_size(2 * SPRITE_SPAN, SPRITE_SPAN)
        # Drawn at twice the size and averaged: multisampling cannot be relied on.
        self._render(pair, 4 * size, 2 * size)
        drawn, both = PNMImage(), PNMImage(2 * size, size, 4)
        self._result.store(drawn)
        both.quick_filter_from(drawn)

        colours, normals = PNMImage(size, size, 4), PNMImage(size, size, 4)
        colours.copy_sub_image(both, 0, 0, 0, 0, size, size)
        normals.copy_sub_image(both, 0, 0, size, 0, size, size)
        normals.copy_channel(_blurred_silhouette(colours), 0, 3)
        return _texture_of(colours), _texture_of(normals)

    def _render(self, subject: NodePath, width: int, height: int) -> None:
        subject.reparent_to(self._stage)
        self._buffer.set_size(width, height)
        self._buffer.set_active(True)
        self._window.output.set_active(False)
        self._window.engine.render_frame()
        self._window.output.set_active(True)
        self._buffer.set_active(False)
        subject.detach_node()


def _blurred_silhouette(colours: PNMImage) -> PNMImage:
    size = colours.get_x_size()
    cover, dropped = PNMImage(size, size, 1), PNMImage(size, size, 1)
    cover.copy_channel(colours, 3, 0)
    dropped.copy_sub_image(cover, 0, round(size * _SHADOW_DROP))
    small = PNMImage(_SHADOW_TEXELS, _SHADOW_TEXELS, 1)
    small.quick_filter_from(dropped)
    cover.gaussian_filter_from(0.9, small)
    return cover


def _texture_of(image: PNMImage) -> Texture:
    texture = Texture("sprite")
    texture.load(image)
    return texture
