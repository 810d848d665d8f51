"""The board: which tile is picked, hinted or pointed at, and its cursor."""

from collections.abc import Iterable, Sequence

from game.content.link.tuning import TileStyle
from game.content.ui.controls import STEPS, Action
from game.rules.grid import Cell, Tile
from game.rules.link import LinkGame
from game.scene.batch_layer import DEBRIS_ORDER
from game.scene.board import BoardView, Layer, Marks
from game.scene.kit import Kit
from game.scene.render.lighting import Colour
from game.screens.link import cursor
from game.screens.link.orientation import Orientation
from game.screens.link.path_line import PathLine, places_of, trimmed
from game.screens.link.tile import Highlight, LinkTile, Sign

_CURSOR_RINGS = (("link_cursor_shade", 1.42), ("link_cursor", 1.3))
"""The shared cursor alone would be lost among pale tiles."""
_ROOM_FOR_PICK = 1.2
"""The cursor widens round the picked tile, whose own ring it would hide."""
_HINT_CORNER = 0.36


class LinkBoard(BoardView):
    """Its cells are the screen's. They hold what the rules say, however far behind an animation is."""

    LARGEST_CELL = 150.0

    def __init__(self, kit: Kit, game: LinkGame, styles: Sequence[TileStyle], frame: Colour | None) -> None:
        self.styles = dict(enumerate(styles[: game.setup.kinds], start=1))
        self.orientation = Orientation.of(game.setup, kit.viewport.shape)
        pieces = {kind: style.piece for kind, style in self.styles.items()}
        super().__init__(kit, self.orientation.rows(game.rows), pieces, "link_river")
        self._background.frame_colour = frame
        self.picked: Cell | None = None
        self.hinted: tuple[Cell, ...] = ()
        self.at: dict[Cell, LinkTile] = {}
        self.refused: list[LinkTile] = []
        self._cursor_rings = Layer(self.above)
        self._guide = Layer(self.above)
        self.strings = Layer(self.above)
        self.popups = Layer(self.above)
        for order, layer in enumerate((self._guide, self.strings, self.popups), start=DEBRIS_ORDER + 1):
            layer.raise_to(order)
        self.listen(self.cell_pointed, lambda _: self.update_highlights())

    def make_view(self, tile: Tile) -> LinkTile:
        return LinkTile(self.tile_layer, tile, self.styles[tile.kind], self.cell_pixels)

    def prefetch(self) -> None:
        """Every kind is on the board from the start."""

    def fill(self, tiles: Iterable[Tile]) -> None:
        """With the rules' tiles."""
        super().fill(self.orientation.tiles(tiles))

    def follow(self, tiles: Iterable[Tile]) -> None:
        """The rules' board has changed, and neither a pick nor a hint outlives that."""
        views = ((tile.cell, self.views[tile.id]) for tile in self.orientation.tiles(tiles))
        self.at = {cell: view for cell, view in views if isinstance(view, LinkTile)}
        self.pick(None)
        self.hint(())

    def detach(self, tile: Tile) -> LinkTile:
        """Takes the tile's view off the board. The caller must remove it."""
        view = self.at.pop(tile.cell)
        del self.views[tile.id]
        view.set_highlight(Highlight.PICKED)
        return view

    def pick(self, cell: Cell | None) -> None:
        self.picked = cell
        self.update_highlights()
        self._draw_cursor()

    def hint(self, path: Sequence[Cell]) -> None:
        self.hinted = (path[0], path[-1]) if path else ()
        self._guide.clear()
        if path:
            PathLine(self._guide, trimmed(places_of(path, self.rows, self.columns)), dotted=True)
        for row, column in self.hinted:
            Sign(self._guide, (row - _HINT_CORNER, column - _HINT_CORNER), "bulb", "link_hinted", 0.48)
        self.update_highlights()

    def cross_out(self, cells: Iterable[Cell]) -> None:
        """Until the next hint, or the next change of the board."""
        for cell in cells:
            Marks(self._guide, [cell], "link_blocked", 1.12)
            Sign(
                self._guide,
                (cell.row - _HINT_CORNER, cell.column - _HINT_CORNER),
                "close",
                "link_refused",
                0.48,
            )

    def update_highlights(self) -> None:
        highlights = {self.at.get(self.pointed) if self.pointed else None: Highlight.POINTED_AT}
        highlights |= {self.at.get(cell): Highlight.HINTED for cell in self.hinted}
        highlights |= dict.fromkeys(self.refused, Highlight.REFUSED)
        highlights[self.at.get(self.picked) if self.picked else None] = Highlight.PICKED
        for view in self.at.values():
            if view.highlight is not (highlight := highlights.get(view, Highlight.RESTING)):
                view.set_highlight(highlight)

    def command(self, action: Action) -> bool:
        if action in STEPS:
            target = cursor.step(self.cursor, self.at, *STEPS[action])
        elif action in (Action.NEXT, Action.PREVIOUS):
            self.kit.shows_focus = self.focused = True
            target = cursor.cycle(self.cursor, self._candidates(), backwards=action is Action.PREVIOUS)
        else:
            return super().command(action)
        if target:
            self.put_cursor(target)
        return target is not None

    def restyle(self) -> None:
        super().restyle()
        self._draw_cursor()

    def _draw_cursor(self) -> None:
        self._cursor_rings.clear()
        room = _ROOM_FOR_PICK if self.cursor == self.picked else 1
        for style, size in _CURSOR_RINGS if self.focused else ():
            Marks(self._cursor_rings, [self.cursor], style, size * room)

    def _candidates(self) -> list[Cell]:
        """The other tiles like the picked one or, with none picked, every tile."""
        if self.picked is None:
            return list(self.at)
        kind = self.at[self.picked].kind
        return [cell for cell, view in self.at.items() if view.kind == kind and cell != self.picked]
