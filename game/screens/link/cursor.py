"""Where a key or the gamepad takes the cursor. It leaps from tile to tile, over any gap."""

from collections.abc import Collection

from game.rules.grid import Cell


def step(cursor: Cell, tiles: Collection[Cell], down: int, right: int) -> Cell | None:
    """The next tile straight on, or else the nearest that lies that way.

    Straight leaps alone could pass a tile for ever, such as one in the midst of four corners. While that can
    happen, up and down stop in every row that has a tile.
    """
    row_by_row = bool(down) and not _are_joined(tiles)

    def offsets(cell: Cell) -> tuple[int, int]:
        rows, columns = cell.row - cursor.row, cell.column - cursor.column
        return rows * down + columns * right, abs(rows * right + columns * down)

    def cost(cell: Cell) -> tuple[int, int, Cell]:
        ahead, aside = offsets(cell)
        return (ahead, aside, cell) if row_by_row else (aside > 0, ahead + 2 * aside, cell)

    return min((cell for cell in tiles if offsets(cell)[0] > 0), key=cost, default=None)


def cycle(cursor: Cell, tiles: Collection[Cell], *, backwards: bool) -> Cell | None:
    """The next of these in reading order, round and round."""
    ordered = sorted(tiles, reverse=backwards)
    beyond = [cell for cell in ordered if (cell < cursor if backwards else cell > cursor)]
    return next(iter(beyond or ordered), None)


def _are_joined(tiles: Collection[Cell]) -> bool:
    """Whether a rook that stops only on tiles could visit them all."""
    rows = {cell.row for cell in list(tiles)[:1]}
    while True:
        columns = {cell.column for cell in tiles if cell.row in rows}
        reached = {cell.row for cell in tiles if cell.column in columns}
        if reached == rows:
            return all(cell.row in rows for cell in tiles)
        rows = reached
