"""Draw a contact sheet of the built models: `python -m models.sculpt.preview SHEET.png [NAME...]`."""

import argparse
import math
import sys
from pathlib import Path
from typing import cast

import gltf
from direct.showbase.ShowBase import ShowBase
from panda3d import core
from PIL import Image

from .catalogue import FOLDER, NAMES, known_name

BED = (0x32 / 255, 0x2A / 255, 0x46 / 255, 1)
SILK_TINT = (1.0, 0.07, 0.04, 1)
TILE = 70
COLUMNS = 4
OVERSAMPLING = 2

VERTEX = """#version 120
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix;
uniform float push;
attribute vec4 p3d_Vertex, p3d_Tangent;
attribute vec3 p3d_Normal;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
varying vec3 normal, tangent, bitangent;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex + vec4(0, 0, push, 0);
    uv = p3d_MultiTexCoord0;
    normal = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    tangent = normalize(mat3(p3d_ModelMatrix) * p3d_Tangent.xyz);
    bitangent = cross(normal, tangent) * p3d_Tangent.w;
}"""

SURFACE = """#version 120
uniform sampler2D colour_map, normal_map, roughness_map;
uniform vec4 tint;
varying vec2 uv;
varying vec3 normal, tangent, bitangent;
const vec3 KEY = vec3(-0.45, -0.62, 0.64), VIEW = vec3(0, -1, 0), LANTERN = vec3(0.2, 0.11, 0.04);
void main() {
    vec3 albedo = texture2D(colour_map, uv).rgb * tint.rgb;
    vec3 n = normalize(mat3(tangent, bitangent, normal) * (texture2D(normal_map, uv).xyz * 2.0 - 1.0));
    float gloss = 1.0 - texture2D(roughness_map, uv).g;
    vec3 light = mix(albedo, vec3(1), 0.6) * vec3(0.42, 0.39, 0.47);
    light += smoothstep(-0.3, 0.85, dot(n, KEY)) * vec3(0.72, 0.69, 0.6);
    light += LANTERN * max(dot(n, vec3(0, -0.5, 0.86)), 0.0);
    float edge = pow(1.0 - clamp(-n.y, 0.0, 1.0), 2.0);
    vec3 rim = smoothstep(0.1, 0.9, dot(n.xz, vec2(0.8, -0.45))) * vec3(0.16, 0.28, 0.55) * (0.35 + albedo);
    rim += max(n.z, 0.0) * LANTERN * 1.3 * (0.3 + albedo);
    float shine = pow(max(dot(n, normalize(KEY + VIEW)), 0.0), 16.0);
    float glint = gloss * (0.07 * shine + 0.5 * gloss * smoothstep(0.35, 0.8, pow(shine, 4.0)));
    gl_FragColor = vec4(pow(albedo * light + edge * rim + glint * vec3(1, 0.93, 0.8), vec3(1.0 / 2.2)), 1);
}"""

INK = """#version 120
uniform vec4 tint;
void main() { gl_FragColor = vec4(pow(tint.rgb, vec3(1.0 / 2.2)), 1); }"""

MAPS = {"Base Color": "colour_map", "Normal": "normal_map", "Metal Rough": "roughness_map"}


def load(path: Path) -> core.NodePath:
    model = core.NodePath(gltf.load_model(core.Filename.from_os_specific(str(path))))
    for mesh in model.find_all_matches("**/+GeomNode"):
        state = cast(core.GeomNode, mesh.node()).get_geom_state(0)
        if mesh.name == "outline":
            mesh.set_shader(core.Shader.make(core.Shader.SL_GLSL, VERTEX, INK))
            ink = cast(core.MaterialAttrib, state.get_attrib(core.MaterialAttrib)).material.base_color
            mesh.set_shader_inputs(tint=ink, push=0.4)
            continue
        mesh.set_shader(core.Shader.make(core.Shader.SL_GLSL, VERTEX, SURFACE))
        mesh.set_shader_inputs(tint=SILK_TINT if mesh.name == "silk" else (1, 1, 1, 1), push=0.0)
        textures = cast(core.TextureAttrib, state.get_attrib(core.TextureAttrib))
        for stage in textures.on_stages:
            mesh.set_shader_input(MAPS[stage.name], textures.get_on_texture(stage))
    return model


def open_canvas(width: int, height: int) -> ShowBase:
    """An offscreen window whose units are the sheet's pixels, from its top left corner."""
    settings = [
        "window-type offscreen",
        "audio-library-name null",
        "model-cache-dir",
        "textures-power-2 none",
    ]
    settings.append(f"win-size {width * OVERSAMPLING} {height * OVERSAMPLING}")
    if sys.platform == "linux":
        settings.append("load-display p3headlessgl")
    core.load_prc_file_data("", "\n".join(settings))
    base = ShowBase()
    base.set_background_color(*BED)
    lens = core.OrthographicLens()
    lens.set_film_size(width, height)
    lens.set_near_far(-2 * width, 2 * width)
    base.cam.node().set_lens(lens)
    base.cam.set_pos(width / 2, 0, -height / 2)
    return base


def draw_sheet(paths: list[Path], cell: int, turn: float) -> Image.Image:
    """Each model large, and all of them again at tile size along the bottom."""
    columns = min(COLUMNS, len(paths))
    width, top_of_tiles = columns * cell, math.ceil(len(paths) / columns) * cell
    pitch = TILE + 6
    tiles_across = max(width // pitch, 1)
    height = top_of_tiles + math.ceil(len(paths) / tiles_across) * pitch + 12
    base = open_canvas(width, height)
    for index, path in enumerate(paths):
        model = load(path)
        (row, place), (tile_row, tile_place) = divmod(index, columns), divmod(index, tiles_across)
        large = ((place + 0.5) * cell, (row + 0.5) * cell, cell * 0.94)
        small = ((tile_place + 0.5) * pitch, top_of_tiles + (tile_row + 0.5) * pitch, TILE)
        for x, y, size in (large, small):
            model.copy_to(base.render).set_pos_hpr_scale((x, 0, -y), (turn, 0, 0), (size, size, size))
    base.graphics_engine.render_frame()
    base.graphics_engine.render_frame()
    shot = base.win.get_screenshot()
    image = Image.frombytes(
        "RGB", (shot.get_x_size(), shot.get_y_size()), bytes(shot.get_ram_image_as("RGB"))
    )
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).reduce(OVERSAMPLING)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.sculpt.preview", description="Draw the models.")
    parser.add_argument("sheet", type=Path, help="the PNG file to write")
    parser.add_argument("names", nargs="*", type=known_name, metavar="NAME", help="default: every model")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to find NAME.glb")
    parser.add_argument("--size", type=int, default=360, help="pixels for each large picture")
    parser.add_argument("--turn", type=float, default=0, help="degrees to turn each model in depth")
    arguments = parser.parse_args()
    paths = [arguments.folder / f"{name}.glb" for name in arguments.names or NAMES]
    for path in paths:
        if not path.is_file():
            parser.error(f"{path} is missing; build it with: python -m models.sculpt {path.stem}")
    draw_sheet(paths, arguments.size, arguments.turn).save(arguments.sheet)


if __name__ == "__main__":
    main()
