"""What is drawn with a board's tiles, but is not one of them."""

from game.rules.grid import EMPTY, Cell, Tile
from game.scene.batch_layer import BatchItem, BatchLayer
from game.scene.board import BoardView
from game.scene.effects import Place
from game.scene.render.batch import FLAT, RECORD, UNCLIPPED, UNIT_SQUARE, WHITE, Light, Shape, quad
from game.scene.render.lighting import Colour
from game.scene.scenery import picture_image
from game.scene.sprite import NO_AURA, sprite_shape
from game.scene.tile import NIGHT_LIGHT, Depth, TileView

_SHADOW = (0.02, 0.03, 0.1, 0.9)
_SHADOW_BOX = (-0.68, -0.68, 0.68, 0.68)


class Decal(TileView):
    """A model in a cell, lit as a whole. It has no identity, so the board never moves it."""

    def __init__(self, layer: BatchLayer, cell: Cell, piece: str, pixels: float, depth: Depth) -> None:
        super().__init__(layer, Tile(0, EMPTY, cell), piece, pixels)
        self.light = NIGHT_LIGHT
        self._depth = depth

    def make_shapes(self) -> list[tuple[int, Shape]]:
        images = self.kit.sprites.of(self.piece, self.pixels)
        return [(self._depth, sprite_shape(self.kit.renderer.atlas, images, self.light, has_normals=False))]


class BadgeDecal(Decal):
    """Only a piece's badge, for one that lies under the tile. It takes the opposite corner."""

    def __init__(self, board: BoardView, cell: Cell, piece: str) -> None:
        super().__init__(board.tile_layer, cell, piece, board.cell_pixels, Depth.OVER)
        self.pose(0.85, shift=-0.56, lift=0.56)

    def make_shapes(self) -> list[tuple[int, Shape]]:
        return [(Depth.OVER, Shape(FLAT, badge))] if (badge := self.badge_quad()) else []


class Arrow(BatchItem):
    """Over the tiles. `direction` is a step in rows and columns."""

    SIZE = 0.3

    def __init__(self, board: BoardView, place: Place, direction: tuple[int, int], colour: Colour) -> None:
        super().__init__(board.tile_layer)
        self._board, self._place, self._direction, self._colour = board, place, direction, colour

    def make_shapes(self) -> list[tuple[int, Shape]]:
        image = picture_image(self.kit.art, "icons/right", self.SIZE * self._board.cell_pixels)
        region = self.kit.renderer.atlas.region(image)
        arrow = quad(UNIT_SQUARE, region, self._colour, Light(pulse=0.12))
        return [(Depth.OVER, Shape(FLAT, quad(_SHADOW_BOX, region, _SHADOW) + arrow))]

    def record(self) -> bytes:
        down, right = (self.SIZE * step for step in self._direction)
        row, column = self._place
        return RECORD.pack(right, -down, down, right, column, -row, 0, UNCLIPPED, *WHITE, *NO_AURA)
