"""Follows a board by its events alone, as a screen does."""

from collections.abc import Iterable

from game.rules.campaign.events import Boosted, Cleared, Delivered, Event, Grown, Moved
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import EMPTY, VOID, Rows, Tile


class EventFollower:
    def __init__(self, rows: Rows, tiles: Iterable[Tile]) -> None:
        self._shape = rows
        self.tiles = {tile.id: tile for tile in tiles}

    @property
    def rows(self) -> Rows:
        rows = [[VOID if value == VOID else EMPTY for value in row] for row in self._shape]
        for tile in self.tiles.values():
            rows[tile.cell.row][tile.cell.column] = tile.kind
        return tuple(map(tuple, rows))

    def apply(self, event: Event) -> None:
        match event:
            case Swapped():
                self._change(arrive=(event.first, event.second))
            case Cleared():
                self._change(leave=event.removed)
                self._change([made.replaced for made in event.made], [made.special for made in event.made])
                self._change(arrive=[hit.after for hit in event.damaged if hit.after])
            case Delivered():
                self._change(leave=event.tiles)
            case Moved():
                self._change(arrive=[step.tile for step in event.steps])
            case Grown():
                self._change([event.replaced], [event.tile])
            case Fell():
                self._change(arrive=[fall.tile for fall in event.falls])
            case Shuffled():
                self._change(list(self.tiles.values()), event.tiles)
            case Boosted():
                self._change([event.replaced], [event.special])

    def _change(self, leave: Iterable[Tile] = (), arrive: Iterable[Tile] = ()) -> None:
        for tile in leave:
            del self.tiles[tile.id]
        self.tiles.update((tile.id, tile) for tile in arrive)
