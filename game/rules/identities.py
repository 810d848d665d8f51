"""Gives each tile an identity, and follows it through swaps, falls and shuffles."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from game.rules.board import VOID_BYTE, Board, bit
from game.rules.events import Fall, Fell, Shuffled, Swapped
from game.rules.gravity import TOP, fall
from game.rules.grid import EMPTY, Tile


class Identities:
    """Follows a board. It decides nothing, so a game plays the same with or without it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._fresh = count(1)
        self._ids = [EMPTY if byte in (EMPTY, VOID_BYTE) else next(self._fresh) for byte in board.cells]

    def tile(self, index: int) -> Tile:
        return Tile(self._ids[index], self._board.value(index), self._board.grid.cells[index])

    def tiles(self, mask: int | None = None) -> tuple[Tile, ...]:
        grid, ids, value = self._board.grid, self._ids, self._board.value
        indices = grid.indices(grid.all if mask is None else mask)
        return tuple(Tile(ids[index], value(index), grid.cells[index]) for index in indices if ids[index])

    def renew(self, index: int, kind: int) -> Tile:
        """A new tile takes a cell."""
        self._ids[index] = next(self._fresh)
        return Tile(self._ids[index], int(kind), self._board.grid.cells[index])

    def swapped(self, first: int, second: int) -> Swapped:
        self._ids[first], self._ids[second] = self._ids[second], self._ids[first]
        return Swapped(self.tile(second), self.tile(first))

    def move(self, steps: Sequence[tuple[int, int]]) -> None:
        """Each step is an index to leave and an index to arrive at. They happen at once."""
        before = self._ids[:]
        for start, end in steps:
            self._ids[end] = before[start]

    def fell(self, above: Sequence[int], holes: Sequence[int]) -> Fell:
        """Call this once the board has fallen and any refill is in. `holes` are those before the fall."""
        cells = self._board.grid.cells
        for hole in holes:
            self._ids[hole] = EMPTY
        before = {tile_id: index for index, tile_id in enumerate(self._ids)}
        risen = fall(self._ids, above, holes)
        falls = [
            Fall(self.tile(index), cells[before[tile_id]].row)
            for index, tile_id in enumerate(self._ids)
            if tile_id and before[tile_id] != index
        ]
        queues: dict[int, list[int]] = defaultdict(list)
        for index in reversed(risen):
            top = index
            while above[top] != TOP:
                top = above[top]
            if self._board.cells[index]:
                queues[top].append(index)
        for top, queue in queues.items():
            entry = cells[top].row
            for place, index in enumerate(queue, start=1):
                falls.append(Fall(self.renew(index, self._board.cells[index]), entry - place, entry))
        return Fell(tuple(falls))

    def shuffled(self, before: Sequence[Tile], fixed: int = 0) -> Shuffled:
        """Call this after the shuffle, with the tiles from before. Obstacles and `fixed` stay put."""
        grid = self._board.grid
        moved = [tile for tile in before if tile.kind > EMPTY and not fixed & bit(grid.index(tile.cell))]
        waiting: dict[int, list[int]] = defaultdict(list)
        for tile in moved:
            waiting[tile.kind].append(tile.id)
        for tile in moved:
            # They are handed out last first, so that they cross the board.
            same_kind = waiting[self._board.value(index := grid.index(tile.cell))]
            self._ids[index] = same_kind.pop() if same_kind else next(self._fresh)
        return Shuffled(self.tiles())
