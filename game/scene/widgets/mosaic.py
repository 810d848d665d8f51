"""A board as small squares of colour, for thumbnails."""

from collections.abc import Sequence

from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.render.atlas import Atlas, Image
from game.scene.render.batch import FLAT, Shape, cropped, quad
from game.scene.render.lighting import Colour
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.viewport import Box, CellSpace

_FILLED = 0.86
_FEWEST_ACROSS = 4
"""A tiny board's squares do not grow beyond those of one this wide."""


class Mosaic(Node):
    """Rows of colours, with None for no square. It is one shape, however many squares it has."""

    def __init__(self, kit: Kit, rows: Sequence[Sequence[Colour | None]]) -> None:
        super().__init__(kit)
        self.rows = rows

    def fit(self) -> None:
        box = Box(0, 0, self.box.width, self.box.height)
        largest = min(box.width, box.height) / _FEWEST_ACROSS
        space = CellSpace.fitted(box, len(self.rows), max(map(len, self.rows)), margin=0, largest=largest)
        half, rows = _FILLED * space.size / 2, self.rows

        def shape(atlas: Atlas, _: float) -> Shape:
            solid = cropped(atlas.region(Image("solid", 4, 4, unit_quad)), 0)
            squares = (
                (*space.point_of(row, column), colour)
                for row, colours in enumerate(rows)
                for column, colour in enumerate(colours)
                if colour
            )
            quads = (quad((x - half, -y - half, x + half, half - y), solid, tint) for x, y, tint in squares)
            return Shape(FLAT, b"".join(quads))

        set_mesh(self.path, Mesh(shape))
