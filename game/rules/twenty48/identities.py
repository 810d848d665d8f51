"""Gives each tile an identity, and follows it through slides and back. It decides nothing."""

from collections import Counter, defaultdict
from itertools import count

from game.rules.grid import EMPTY, Cell, Rows, Tile, cells_of
from game.rules.twenty48.events import Glide, Merge, Slid, Undone
from game.rules.twenty48.moves import Direction
from game.rules.twenty48.sliding import destinations


class Identities:
    def __init__(self, rows: Rows) -> None:
        self._fresh = count(1)
        self.tiles = {cell: self._new(value, cell) for cell, value in cells_of(rows) if value != EMPTY}

    def slid(self, before: Rows, direction: Direction, after: Rows) -> Slid:
        arrivals: dict[Cell, list[Tile]] = defaultdict(list)
        glides = []
        for start, end in destinations(before, direction).items():
            tile = self.tiles[start]._replace(cell=end)
            arrivals[end].append(tile)
            if start != end:
                glides.append(Glide(tile, start))
        merges = tuple(
            Merge(self._new(2 * parts[0].kind, cell), tuple(parts))
            for cell, parts in arrivals.items()
            if len(parts) == 2
        )
        (spawned,) = (
            self._new(value, cell) for cell, value in cells_of(after) if value and cell not in arrivals
        )
        self.tiles = {cell: parts[0] for cell, parts in arrivals.items()}
        self.tiles |= {tile.cell: tile for tile in (*(merge.tile for merge in merges), spawned)}
        return Slid(direction, tuple(glides), merges, spawned, sum(merge.tile.kind for merge in merges))

    def undone(self, before: Rows, direction: Direction) -> Undone:
        """`before` is the board that the slide was made on, and that is now back."""
        ends = destinations(before, direction)
        arrivals = Counter(ends.values())
        gone = tuple(tile for cell, tile in self.tiles.items() if arrivals[cell] != 1)
        restored, glides = {}, []
        for home, end in ends.items():
            merged = arrivals[end] == 2
            value = before[home.row][home.column]
            restored[home] = self._new(value, home) if merged else self.tiles[end]._replace(cell=home)
            if merged or home != end:
                glides.append(Glide(restored[home], end))
        self.tiles = restored
        return Undone(gone, tuple(glides))

    def _new(self, value: int, cell: Cell) -> Tile:
        return Tile(next(self._fresh), value, cell)
