"""Loads shaders, pictures, models and fonts, each once."""

import math
import re
import sys
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from panda3d.core import (
    CardMaker,
    DynamicTextFont,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    LVecBase3f,
    MaterialAttrib,
    NodePath,
    SamplerState,
    Shader,
    Texture,
    TextureAttrib,
    TextureStage,
)

from game.content.paths import ASSETS, FONT, MODELS
from game.errors import UserError
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import panda_name

LINE_HEIGHT = 1.14
GLYPH_PIXELS = 80

_INCLUDE = re.compile(r"^#include (\S+)$", re.MULTILINE)
_MAPS = {
    TextureStage.M_modulate: "base_map",
    TextureStage.M_normal: "normal_map",
    TextureStage.M_selector: "roughness_map",
}
_PHYSICS = "panda3d.bullet"
_DISC_CORNERS = 12
_OUTLINE_SETBACK = 0.3
_BOLD_FACE = 4 << 16
_OUTLINE_POINTS = 0.92
_OUTLINE_FEATHER = 0.14
"""With none, Panda3D gives an outline a stepped edge, which shows in large type."""


class MissingAssetError(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: this file is missing or damaged. Install Pho Logic again.")


class Art:
    def __init__(self, texture_cache: TextureCache) -> None:
        self._texture_cache = texture_cache
        self._pictures: dict[str, Texture] = {}
        self._backdrop: tuple[str, Texture] | None = None

    def picture(self, name: str) -> Texture:
        if name not in self._pictures:
            self._pictures[name] = self._read(f"{name}.png")
            self._pictures[name].set_minfilter(SamplerState.FT_linear_mipmap_linear)
        return self._pictures[name]

    def backdrop(self, name: str) -> Texture:
        """These are large, so only the last is kept."""
        if self._backdrop is None or self._backdrop[0] != name:
            self._backdrop = name, self._read(f"backdrops/{name}.jpg")
        return self._backdrop[1]

    def clear_cache(self) -> None:
        """For a change of screen. The pictures are quick to read again from the texture cache."""
        if self._texture_cache.is_enabled:
            self._pictures.clear()

    def backdrops_to_decode(self, names: Iterable[str], shape: str) -> list[str]:
        """Those of them that are not in the texture cache."""
        paths = [ASSETS / "pictures" / "backdrops" / f"{name}_{shape}.jpg" for name in names]
        return [
            path.stem for path in paths if not self._texture_cache.contains(f"backdrops/{path.name}", [path])
        ]

    def model(self, name: str, parent: NodePath) -> NodePath:
        """A live mesh, a unit across."""
        return _live_model(name).copy_to(parent)

    def _read(self, file: str) -> Texture:
        path = ASSETS / "pictures" / file
        return clamped(self._texture_cache.texture(file, [path], partial(_read_texture, path)))


def unit_quad(parent: NodePath, fragment: str | None = None) -> NodePath:
    """A unit square, centred on `parent`, and drawn by that fragment shader."""
    quad = _card().copy_to(parent)
    if fragment:
        quad.set_shader(load_shader("quad", fragment))
    return quad


def unit_disc(parent: NodePath, fragment: str) -> NodePath:
    """For a round drawing. Without a GPU, a square's empty corners would cost as much as any other pixels."""
    disc = _disc().copy_to(parent)
    disc.set_shader(load_shader("quad", fragment))
    return disc


@cache
def _card() -> NodePath:
    card = CardMaker("quad")
    card.set_frame(-0.5, 0.5, -0.5, 0.5)
    return NodePath(card.generate())


@cache
def _disc() -> NodePath:
    data = GeomVertexData("disc", GeomVertexFormat.get_v3(), Geom.UH_static)
    vertices, fan = GeomVertexWriter(data, "vertex"), GeomTriangles(Geom.UH_static)
    for corner in range(_DISC_CORNERS):
        angle = corner * math.tau / _DISC_CORNERS
        vertices.add_data3(0.51 * math.cos(angle), 0, 0.51 * math.sin(angle))
        if corner >= 2:
            fan.add_vertices(0, corner - 1, corner)
    geom, node = Geom(data), GeomNode("disc")
    geom.add_primitive(fan)
    node.add_geom(geom)
    return NodePath(node)


@cache
def load_shader(vertex: str, fragment: str) -> Shader:
    # Version 120 is all that macOS offers beside fixed-function drawing.
    sources = [f"#version 120\n{_source(name)}" for name in (f"{vertex}.vert", f"{fragment}.frag")]
    return Shader.make(Shader.SL_GLSL, sources[0], sources[1])


def _source(name: str) -> str:
    path = ASSETS / "shaders" / name
    try:
        text = path.read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise MissingAssetError(path) from error
    return _INCLUDE.sub(lambda include: _source(include[1]), text)


def _read_texture(path: Path) -> Texture:
    texture = Texture(path.stem)
    if not path.is_file() or not texture.read(panda_name(path)):
        raise MissingAssetError(path)
    return texture


def clamped(texture: Texture) -> Texture:
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    texture.set_keep_ram_image(False)  # The driver has a copy of its own.
    return texture


@cache
def _gltf() -> ModuleType:
    """Imported late, and with the physics engine (2.5 MB) hidden from it."""
    is_hidden = sys.modules.setdefault(_PHYSICS, None) is None  # type: ignore[arg-type]
    try:
        import gltf
    finally:
        if is_hidden:
            del sys.modules[_PHYSICS]
    return cast(ModuleType, gltf)


def load_model(name: str) -> NodePath:
    gltf, path = _gltf(), MODELS / f"{name}.glb"
    try:
        # Our shaders decode sRGB themselves.
        model = NodePath(gltf.load_model(panda_name(path), gltf.GltfSettings(no_srgb=True)))
    except Exception as error:  # A damaged file can trip the loader anywhere.
        raise MissingAssetError(path) from error
    for mesh in model.find_all_matches("**/+GeomNode"):
        _apply_material(mesh)
    model.set_depth_test(True)
    model.set_depth_write(True)
    model.set_two_sided(False)
    model.set_shader_inputs(writes_normals=0.0)
    return model


_live_model = cache(load_model)


def _apply_material(mesh: "NodePath[Any]") -> None:
    """Hands a mesh's glTF material to our shaders."""
    state = mesh.node().get_geom_state(0)
    if mesh.get_parent().name.startswith("outline"):
        linear = state.get_attrib(MaterialAttrib).get_material().get_base_color()
        mesh.set_shader(load_shader("model", "outline"))
        mesh.set_shader_inputs(
            ink=LVecBase3f(*(part ** (1 / 2.2) for part in linear.xyz)), setback=_OUTLINE_SETBACK
        )
        return
    textures = state.get_attrib(TextureAttrib)
    for stage in textures.get_on_stages():
        if name := _MAPS.get(stage.get_mode()):
            mesh.set_shader_input(name, clamped(textures.get_on_texture(stage)))
    mesh.set_shader(load_shader("model", "model"))
    mesh.set_shader_inputs(is_silk=float(mesh.get_parent().name == "silk"), setback=0.0)


@cache
def load_font(outline: bool) -> DynamicTextFont:
    font = DynamicTextFont(panda_name(FONT), _BOLD_FACE)
    if not font.is_valid():
        raise MissingAssetError(FONT)
    font.set_pixels_per_unit(GLYPH_PIXELS)
    font.set_scale_factor(1)
    font.set_page_size(512, 512)
    font.set_texture_margin(6)
    font.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    font.set_line_height(LINE_HEIGHT)
    if outline:
        font.set_outline((1, 1, 1, 1), _OUTLINE_POINTS, _OUTLINE_FEATHER)
    return font
