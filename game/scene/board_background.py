"""What the tiles lie on, and the bamboo frame that follows its shape."""

from collections.abc import Set
from functools import cache

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    PNMImage,
    SamplerState,
    Texture,
)

from game.rules.grid import Cell
from game.scene.effects import Effect
from game.scene.node import Node
from game.scene.render.art import clamped, load_shader, unit_quad
from game.scene.render.lighting import Colour

FRAME = 0.24
"""How far the frame reaches beyond the cells, in cells."""
_MARGIN = 0.5
_PIXEL_STEP = 16
_LARGEST = 3072
_LIGHT_GRID = 20


class BoardBackground(Effect):
    def __init__(self, parent: Node, rows: int, columns: int, cells: Set[Cell], style: str) -> None:
        super().__init__(parent, ((rows - 1) / 2, (columns - 1) / 2))
        self._extent = (columns, rows)
        self._style = style
        self.frame_colour: Colour | None = None
        """In place of the style's. Set it before the board is first fitted."""
        self._shape = _shape_texture(rows, columns, cells)
        self._painted_at = 0
        self._sheet = _sheet().copy_to(self.path)
        self._sheet.set_shader(load_shader("board_background", "board_background"))
        self._sheet.set_scale(columns + 2 * _MARGIN, 1, rows + 2 * _MARGIN)

    def set_resolution(self, cell_pixels: float) -> None:
        # Painted in steps, so that dragging a window's edge seldom paints.
        pixels = (int(cell_pixels) // _PIXEL_STEP + 1) * _PIXEL_STEP
        pixels = min(pixels, _LARGEST // (max(self._extent) + 1))
        if pixels == self._painted_at:
            return
        self._painted_at = pixels
        style = self.kit.theme.boards[self._style]
        quad = unit_quad(NodePath("canvas"), "frame")
        quad.set_shader_inputs(
            shape=self._shape,
            shape_size=(self._shape.x_size, self._shape.y_size),
            extent=(*self._extent, _MARGIN, 1 / pixels),
            frame_colour=self.frame_colour or style.frame,
            binding_colour=style.binding,
            grout_colour=style.grout,
            cell_colour=style.cell,
        )
        width, height = (round((cells + 2 * _MARGIN) * pixels) for cells in self._extent)
        self._sheet.set_shader_input("colours", self.kit.baker.paint(quad, width, height))


def _shape_texture(rows: int, columns: int, cells: Set[Cell]) -> Texture:
    # Odd sides: for one that is a power of two, Mesa would compile the shader again.
    width, height = (columns + 2) | 1, (rows + 2) | 1
    image = PNMImage(width, height, 3)
    for row, column in cells:
        # An image's rows run down, and a texture's up.
        image.set_xel(column + 1, height - 2 - row, 1, 1, 1)
    texture = Texture("shape")
    texture.load(image)
    clamped(texture).set_minfilter(SamplerState.FT_nearest)
    texture.set_magfilter(SamplerState.FT_nearest)
    return texture


@cache
def _sheet() -> NodePath:
    """A unit square with enough vertices for light to pool on it."""
    data = GeomVertexData("sheet", GeomVertexFormat.get_v3(), Geom.UH_static)
    vertices = GeomVertexWriter(data, "vertex")
    triangles = GeomTriangles(Geom.UH_static)
    side = _LIGHT_GRID + 1
    for index in range(side * side):
        row, column = divmod(index, side)
        vertices.add_data3(column / _LIGHT_GRID - 0.5, 0, row / _LIGHT_GRID - 0.5)
        if row and column:
            triangles.add_vertices(index - side - 1, index - side, index)
            triangles.add_vertices(index - side - 1, index, index - 1)
    geom = Geom(data)
    geom.add_primitive(triangles)
    node = GeomNode("sheet")
    node.add_geom(geom)
    return NodePath(node)
