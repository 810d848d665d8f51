"""A board of bytes that can be read as one big integer, so that one shift tests every cell at once.

A cell is a byte, and is addressed by its *index*. A void pads the end of each row, and two rows of voids pad
the end of the board (which a negative index reaches too), so no pattern wraps round or leaves the array.

Two kinds of integer describe a board. In its *planes*, each cell's byte has one bit set: one for each of six
kinds, one for any special, one for a blocker. In a *mask*, a cell's byte is 1 if the cell is chosen.
"""

from functools import cache
from itertools import compress

from game.rules.grid import BLOCKER, EMPTY, FIRST_SPECIAL, VOID, Cell, Rows, cells_of

MAX_KINDS = 6
SPECIAL_PLANE = 6
BLOCKER_PLANE = 7
VOID_BYTE = VOID & 0xFF
BLOCKER_BYTE = BLOCKER & 0xFF


def _plane_of(byte: int) -> int:
    if 1 <= byte <= MAX_KINDS:
        return 1 << byte - 1
    if byte == BLOCKER_BYTE:
        return 1 << BLOCKER_PLANE
    return 1 << SPECIAL_PLANE if FIRST_SPECIAL <= byte < BLOCKER_BYTE else 0


_PLANES = bytes(_plane_of(byte) for byte in range(256))
_IS_EMPTY = bytes(byte == EMPTY for byte in range(256))


def bit(index: int) -> int:
    """The mask of one cell."""
    return 1 << 8 * index


def first_index(mask: int) -> int:
    """The first cell of a mask in reading order."""
    return (mask & -mask).bit_length() - 1 >> 3


class Grid:
    """The geometry that all boards of one size share. Get one from `grid_of`."""

    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.stride = width + 1
        self.size = height * self.stride
        self.down = 8 * self.stride
        """The shift from a cell to the one below it. The shift to the next column is 8."""
        self.cells = [Cell(*divmod(index, self.stride)) for index in range(self.size)]
        self.all = self.block(0, 0, height - 1, width - 1)
        self.kind_bits = self.all * ((1 << MAX_KINDS) - 1)
        self._carry = self.all * 0x7F
        self._indices = list(range(self.size))

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    @cache  # noqa: B019 (a grid lives until exit)
    def block(self, top: int, left: int, bottom: int, right: int) -> int:
        """The mask of a rectangle, edges included, cut off at the board's edge."""
        rows = range(max(top, 0), min(bottom + 1, self.height))
        columns = range(max(left, 0), min(right + 1, self.width))
        return sum(bit(row * self.stride + column) for row in rows for column in columns)

    def any_kind(self, kinds: int) -> int:
        """The mask of the cells that have any bit set, of the six for kinds."""
        return (kinds + self._carry) >> 7 & self.all

    def beside(self, mask: int) -> int:
        return (mask << 8 | mask >> 8 | mask << self.down | mask >> self.down) & self.all

    def indices(self, mask: int) -> list[int]:
        return list(compress(self._indices, mask.to_bytes(self.size, "little")))

    def cells_in(self, mask: int) -> tuple[Cell, ...]:
        return tuple(compress(self.cells, mask.to_bytes(self.size, "little")))


@cache
def grid_of(height: int, width: int) -> Grid:
    return Grid(height, width)


class Board:
    """What stands in each cell of a grid."""

    __slots__ = ("cells", "grid")

    def __init__(self, grid: Grid, cells: bytearray) -> None:
        self.grid = grid
        self.cells = cells

    @classmethod
    def from_rows(cls, rows: Rows) -> "Board":
        grid = grid_of(len(rows), len(rows[0]))
        cells = bytearray([VOID_BYTE]) * (grid.size + 2 * grid.stride)
        for cell, value in cells_of(rows):
            cells[grid.index(cell)] = value & 0xFF
        return cls(grid, cells)

    def copy(self) -> "Board":
        return Board(self.grid, self.cells[:])

    def rows(self) -> Rows:
        grid = self.grid
        return tuple(
            tuple(self.value(index) for index in range(start, start + grid.width))
            for start in range(0, grid.size, grid.stride)
        )

    def value(self, index: int) -> int:
        byte = self.cells[index]
        return byte - 256 if byte >= BLOCKER_BYTE else byte

    def planes(self) -> int:
        return int.from_bytes(self.cells.translate(_PLANES), "little")

    def holes(self) -> list[int]:
        """The empty cells, in reading order."""
        return list(compress(range(self.grid.size), self.cells.translate(_IS_EMPTY)))

    def exchange(self, first: int, second: int) -> None:
        cells = self.cells
        cells[first], cells[second] = cells[second], cells[first]
