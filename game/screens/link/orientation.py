"""A long board lies along the window's longer side. If need be, its rows are shown as columns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.events import Fell
from game.rules.grid import Cell, Rows, Tile
from game.rules.link import Event, Linked, Rearranged, Setup
from game.scene.viewport import Shape

_LONG_SIDE = 15
_LONG_RATIO = 1.6


def is_long(setup: Setup) -> bool:
    short, long = sorted((setup.rows, setup.columns))
    return long >= max(_LONG_SIDE, _LONG_RATIO * short)


@dataclass(frozen=True)
class Orientation:
    """Converts the rules' cells to the screen's. A transposition undoes itself, so it also converts back."""

    is_transposed: bool

    @classmethod
    def of(cls, setup: Setup, window: Shape) -> "Orientation":
        return cls(is_long(setup) and (setup.columns > setup.rows) != (window == "wide"))

    def cell(self, cell: Cell) -> Cell:
        return Cell(cell.column, cell.row) if self.is_transposed else cell

    def cells(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(map(self.cell, cells))

    def tile(self, tile: Tile) -> Tile:
        return tile._replace(cell=self.cell(tile.cell)) if self.is_transposed else tile

    def tiles(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        return tuple(map(self.tile, tiles))

    def rows(self, rows: Rows) -> Rows:
        return tuple(zip(*rows, strict=True)) if self.is_transposed else rows

    def event(self, event: Event) -> Event:
        """Transposed, a fall's `from_row` is the column that it starts in."""
        match event:
            case Linked(first, second, path):
                return replace(event, first=self.tile(first), second=self.tile(second), path=self.cells(path))
            case Fell(falls):
                return Fell(tuple(fall._replace(tile=self.tile(fall.tile)) for fall in falls))
            case Rearranged(tiles):
                return replace(event, tiles=self.tiles(tiles))
        return event
