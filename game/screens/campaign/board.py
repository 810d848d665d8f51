"""The campaign's board. Obstacles' views dress its tiles, light them, and hold them in place."""

from math import floor

from game.content.campaign.obstacle_tuning import ObstacleTuning
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import PIECE_NAMES, PIECES
from game.rules.grid import Cell, Tile
from game.scene.batch_layer import BatchLayer
from game.scene.board import BoardView
from game.scene.easing import mix
from game.scene.effects import Place
from game.scene.kit import Kit
from game.scene.render.batch import WHITE, Shape
from game.scene.render.lighting import Colour
from game.scene.sprite import sprite_shape
from game.scene.tile import NIGHT_LIGHT, Depth, TileView


class CampaignBoard(BoardView):
    def __init__(self, kit: Kit, setup: Setup, style: str = "bamboo") -> None:
        kinds = [kind for kind in PIECE_NAMES if kind not in PIECES or PIECES[kind].is_in(setup)]
        super().__init__(kit, setup.board, {kind: PIECE_NAMES[kind] for kind in kinds}, style)
        self.tuning = kit.library.tuning(ObstacleTuning)
        self.floor = BatchLayer(self.shaken)
        """Under the marks and the tiles."""
        self.floor.raise_to(-1)
        self.overlays: dict[Cell, str] = {}
        """The model that is drawn over the tile in a cell, and holds it there."""
        self.lights: dict[Cell, Colour] = {}
        """What the floor multiplies a tile's colour by."""
        self.props: list[str] = []
        """The models that obstacles will show, apart from their tiles."""

    def fit(self) -> None:
        super().fit()
        for item in (*self.floor.items, *self.tile_layer.items):
            if isinstance(item, TileView):
                item.set_resolution(self.cell_pixels)

    def models(self) -> list[str]:
        return [*super().models(), *self.props]

    def make_view(self, tile: Tile) -> TileView:
        return CampaignTile(self, tile)

    def is_fixed(self, tile: Tile) -> bool:
        return super().is_fixed(tile) or tile.cell in self.overlays

    def set_light(self, cell: Cell, colour: Colour) -> None:
        self.lights[cell] = colour
        for view in self.views.values():
            if abs(view.place[0] - cell.row) < 1 and abs(view.place[1] - cell.column) < 1:
                view.set_tint(self.light_at(view.place))

    def light_at(self, place: Place) -> Colour:
        """Blended between two cells. Tiles only ever move along a row or a column for long."""
        row, column = place
        if row % 1:
            first, share = Cell(floor(row), round(column)), row % 1
            second = first.step(1, 0)
        else:
            first, share = Cell(round(row), floor(column)), column % 1
            second = first.step(0, 1)
        one, other = self.lights.get(first, WHITE), self.lights.get(second, WHITE)
        return one if one == other else blended(one, other, share)


class CampaignTile(TileView):
    def __init__(self, board: CampaignBoard, tile: Tile) -> None:
        super().__init__(board.tile_layer, tile, board.pieces[tile.kind], board.cell_pixels)
        self._board = board
        self.overlay = board.overlays.get(tile.cell)
        if board.lights:
            self.tint = board.light_at(tile.cell)

    def move_to(self, place: Place) -> None:
        super().move_to(place)
        if self._board.lights:
            self.tint = self._board.light_at(place)

    def make_shapes(self) -> list[tuple[int, Shape]]:
        shapes = super().make_shapes()
        if self.overlay:
            images = self.kit.sprites.of(self.overlay, self.pixels)
            shape = sprite_shape(self.kit.renderer.atlas, images, NIGHT_LIGHT, has_normals=False)
            shapes.insert(1, (Depth.OVER + Depth.RAISED * self.is_raised, shape))
        return shapes


def blended(one: Colour, other: Colour, share: float) -> Colour:
    return mix(one[0], other[0], share), mix(one[1], other[1], share), mix(one[2], other[2], share), 1
