"""The board that every game is played on. It shows tiles and marks, and reports what is pointed at."""

from collections.abc import Iterable, Mapping
from functools import partial

from game.content.ui.controls import STEPS, Action
from game.rules.grid import VOID, Cell, Rows, Tile, cells_of
from game.scene.batch_layer import BatchLayer
from game.scene.board_background import FRAME, BoardBackground
from game.scene.description import Description
from game.scene.effects import Effect, Place
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.batch import UNLIT
from game.scene.render.lighting import Colour, Lamp
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.signals import Signal
from game.scene.sprite import sprite_shape
from game.scene.tile import TileView
from game.scene.viewport import Box, CellSpace, Point
from game.scene.widgets.control import Control
from game.scene.widgets.plate import plate_shape

_MARK_UNITS = 100
"""A mark's style is written for a cell this wide."""
_MARKS_ON_TOP = ("cursor",)


class Layer(Effect):
    """Holds things that are placed in cells. Sounds and flares aside, a beat draws into these."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent, (0, 0))


class BoardView(Control):
    """`pieces` names the look of each kind of tile. The board fills its parent's box."""

    LARGEST_CELL = 190.0
    """In design units, so that a small board's tiles do not grow huge."""

    def __init__(self, kit: Kit, shape: Rows, pieces: Mapping[int, str], style: str = "bamboo") -> None:
        super().__init__(kit)
        self.rows, self.columns = len(shape), len(shape[0])
        self.cells = frozenset(cell for cell, value in cells_of(shape) if value != VOID)
        self.pieces = pieces
        self.views: dict[int, TileView] = {}
        self.cursor = min(self.cells, key=lambda cell: (self._from_centre(cell), cell), default=Cell(0, 0))
        self.marks: dict[str, tuple[Cell, ...]] = {}
        self.space = CellSpace((0, 0), 1)

        self.cell_pressed: Signal[Cell] = Signal()
        """By the pointer, or by Confirm on the cursor."""
        self.pointer_dragged: Signal[Place] = Signal()
        self.pointer_released: Signal[[]] = Signal()
        self.cell_pointed: Signal[Cell | None] = Signal()
        """The pointer or the cursor came to a cell, or left the board."""
        self.pointed: Cell | None = None

        self._cell_space = Layer(self)
        self.shaken = Layer(self._cell_space)
        self.ground = Layer(self.shaken)
        """What the tiles lie on. It changes only when the board is fitted."""
        self._style = style
        self._background = BoardBackground(self.ground, self.rows, self.columns, self.cells, style)
        self.below = Layer(self.shaken)
        self.tile_layer = BatchLayer(self.shaken)
        self.above = Layer(self.shaken)
        self._mark_layers: dict[str, Layer] = {}

    @property
    def cell_pixels(self) -> float:
        return self.space.size * self.kit.viewport.scale

    @property
    def extent(self) -> Box:
        """Of its cells, on the screen."""
        return Box(*self.bounds.centre, self.columns * self.space.size, self.rows * self.space.size)

    @property
    def tiles(self) -> set[Tile]:
        """The tiles shown, read back from their views."""
        return {Tile(view.id, view.kind, view.cell) for view in self.views.values()}

    def fit(self) -> None:
        self.fill_parent()
        bounds = self.bounds
        self.space = CellSpace.fitted(
            bounds, self.rows, self.columns, margin=FRAME, largest=self.LARGEST_CELL
        )
        self._cell_space.path.set_pos(self.space.origin[0] - bounds.x, 0, bounds.y - self.space.origin[1])
        self._cell_space.path.set_scale(self.space.size)
        # In the static layer it stays put, and only the tiles shake.
        self.ground.path.reparent_to(
            (self.shaken if self.kit.quality.live_board else self._cell_space).path, -2
        )
        self._background.set_resolution(self.cell_pixels)
        self.prefetch()
        for view in self.views.values():
            view.set_resolution(self.cell_pixels)

    def set_shape(self, shape: Rows) -> None:
        """For an editor. `arrange` then draws it."""
        self.rows, self.columns = len(shape), len(shape[0])
        self.cursor = Cell(min(self.cursor.row, self.rows - 1), min(self.cursor.column, self.columns - 1))
        self.cells = frozenset(cell for cell, value in cells_of(shape) if value != VOID)
        self._background.remove()
        self._background = BoardBackground(self.ground, self.rows, self.columns, self.cells, self._style)

    def prefetch(self) -> None:
        """Paints each kind of tile into the atlas now, so that no move has to wait for it."""
        for piece in self.models():
            images, has_normals = self.kit.sprites.of(piece, self.cell_pixels), self.kit.quality.normal_maps
            sprite_shape(self.kit.renderer.atlas, images, UNLIT, has_normals=has_normals)

    def models(self) -> list[str]:
        """All that it may come to show."""
        return list(self.pieces.values())

    def is_fixed(self, tile: Tile) -> bool:
        """A shuffle leaves it where it is."""
        return tile.kind < 0

    def put(self, tile: Tile) -> TileView:
        view = self.views[tile.id] = self.make_view(tile)
        return view

    def make_view(self, tile: Tile) -> TileView:
        return TileView(self.tile_layer, tile, self.pieces[tile.kind], self.cell_pixels)

    def take(self, tile: Tile) -> None:
        self.views.pop(tile.id).remove()

    def fill(self, tiles: Iterable[Tile]) -> None:
        """Shows exactly these tiles, at once."""
        for tile in self.tiles:
            self.take(tile)
        for tile in tiles:
            self.put(tile)

    def shows_tiles(self, shown: bool) -> None:
        self.below.shown = self.tile_layer.shown = self.above.shown = shown

    def view_at(self, cell: Cell) -> TileView | None:
        return next((view for view in self.views.values() if view.cell == cell), None)

    def mark(self, style: str, cells: Iterable[Cell | None]) -> None:
        """Marks exactly these cells with one of the theme's marks."""
        marked = tuple(cell for cell in cells if cell is not None)
        if marked == self.marks.get(style, ()):
            return
        self.marks[style] = marked
        if style not in self._mark_layers:
            self._mark_layers[style] = Layer(self.above if style in _MARKS_ON_TOP else self.below)
        self._mark_layers[style].clear()
        Marks(self._mark_layers[style], marked, style)

    def flare(self, place: Place, colour: Colour, radius: float, strength: float) -> None:
        """Lights the tiles round a blast, and sets the lanterns swinging. `radius` is in cells."""
        lamp = Lamp(self.space.point_of(*place), radius * self.space.size, colour, strength)
        self.kit.lighting.flare(lamp, gap=self.kit.motion.flare_gap)

    def pan_of(self, place: Place) -> float:
        """Where a sound from there belongs, from -1 on the left to 1 on the right."""
        return 2 * place[1] / (self.columns - 1) - 1 if self.columns > 1 else 0

    def describe(self) -> Description:
        size = self.kit.phrase("speech.size", rows=self.rows, columns=self.columns)
        return Description("", "board", size())

    def put_cursor(self, cell: Cell) -> None:
        self.cursor = cell
        self.restyle()

    def cell_at(self, point: Point) -> Cell | None:
        cell = self.space.cell_at(point)
        return cell if cell in self.cells else None

    def is_hit(self, point: Point) -> bool:
        return self.cell_at(point) is not None

    def hover(self, point: Point | None) -> None:
        self._point_at(point and self.cell_at(point))

    def press(self, point: Point) -> None:
        if cell := self.cell_at(point):
            self.cursor = cell
            self.cell_pressed.emit(cell)

    def drag(self, point: Point) -> None:
        self.pointer_dragged.emit(self.space.place_of(point))
        self.hover(point)

    def release(self, point: Point | None) -> None:
        self.pointer_released.emit()

    def command(self, action: Action) -> bool:
        if action is Action.CONFIRM:
            self.cell_pressed.emit(self.cursor)
            self.pointer_released.emit()
            return True
        if action in STEPS and (cell := self._next_cell(*STEPS[action])):
            self.put_cursor(cell)
            return True
        return False

    def restyle(self) -> None:
        self.mark("cursor", [self.cursor] if self.focused else [])
        if self.focused or self.kit.shows_focus:
            self._point_at(self.cursor if self.focused else None)

    def _point_at(self, cell: Cell | None) -> None:
        self.mark("hovered", [] if self.focused else [cell])
        if cell != self.pointed:
            self.pointed = cell
            if cell and self.kit.announcements.is_spoken:
                self.kit.audio.play("hover", pan=self.pan_of(cell))
            self.cell_pointed.emit(cell)

    def _next_cell(self, down: int, right: int) -> Cell | None:
        """Straight on, across any gap; or else the nearest that lies that way, so that no cell is cut off."""

        def distances(cell: Cell) -> tuple[bool, int, int, Cell]:
            rows, columns = cell.row - self.cursor.row, cell.column - self.cursor.column
            aside = abs(rows * right + columns * down)
            return aside > 0, rows * down + columns * right, aside, cell

        return min((cell for cell in self.cells if distances(cell)[1] > 0), key=distances, default=None)

    def _from_centre(self, cell: Cell) -> float:
        return abs(cell.row - (self.rows - 1) / 2) + abs(cell.column - (self.columns - 1) / 2)


class Marks(Effect):
    """One of the theme's marks on each cell, `size` times as large. As an effect, they fade in and out."""

    def __init__(self, parent: Node, cells: Iterable[Cell], style: str, size: float = 1) -> None:
        super().__init__(parent, (0, 0))
        self.cells = tuple(cells)
        if self.cells:
            unit, side = size / _MARK_UNITS, 0.97 * _MARK_UNITS
            centres = [(column / unit, -row / unit) for row, column in self.cells]
            self.path.set_scale(unit)
            set_mesh(
                self.path,
                Mesh(partial(plate_shape, self.kit.theme.marks[style], side, side, centres=centres)),
            )

    def show(self, progress: float) -> None:
        self.path.set_alpha_scale(min(1, 8 * progress, 3 * (1 - progress)))
