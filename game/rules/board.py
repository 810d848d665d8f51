"""A board of bytes that can be read as one big integer, so that one shift tests every cell at once.

A cell is a byte, and is addressed by its *index*. A void pads the end of each row, and two rows of voids pad
the end of the board (which a negative index reaches too), so no pattern wraps round or leaves the array.

Two kinds of integer describe a board. In its *planes*, each cell's byte has one bit set: one for each of six
kinds, one for any special, one for any obstacle. In a *mask*, a cell's byte is 1 if the cell is chosen.
"""

from functools import cache
from itertools import compress

from game.rules.grid import EMPTY, FIRST_SPECIAL, VOID, Cell, Rows

MAX_KINDS = 6
SPECIAL_PLANE = 6
OBSTACLE_PLANE = 7
VOID_BYTE = VOID & 0xFF
FIRST_NEGATIVE = 128
"""A byte from here up stands for a negative value: an obstacle, or a void."""


def _plane_of(byte: int) -> int:
    if 1 <= byte <= MAX_KINDS:
        return 1 << byte - 1
    if FIRST_NEGATIVE <= byte < VOID_BYTE:
        return 1 << OBSTACLE_PLANE
    return 1 << SPECIAL_PLANE if FIRST_SPECIAL <= byte < FIRST_NEGATIVE else 0


_PLANES = bytes(_plane_of(byte) for byte in range(256))
_IS_EMPTY = bytes(byte == EMPTY for byte in range(256))


@cache
def table_of(values: tuple[int, ...]) -> bytes:
    """For `Board.mask`."""
    return bytes(byte in {value & 0xFF for value in values} for byte in range(256))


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
        self.index_of = {cell: index for index, cell in enumerate(self.cells)}
        self.bits = [bit(index) for index in range(self.size)]
        self.all = self.block(0, 0, height - 1, width - 1)
        self.kind_bits = self.all * ((1 << MAX_KINDS) - 1)
        self._carry = self.all * 0x7F
        self.every_index = list(range(self.size))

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
        return list(compress(self.every_index, mask.to_bytes(self.size, "little")))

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
        values = [value for row in rows for value in (*row, VOID)] + [VOID] * 2 * grid.stride
        return cls(grid, bytearray([value & 0xFF for value in values]))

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
        return byte - 256 if byte >= FIRST_NEGATIVE else byte

    def planes(self) -> int:
        return int.from_bytes(self.cells.translate(_PLANES), "little")

    def mask(self, table: bytes) -> int:
        """The cells that hold any of the values that `table_of` was given."""
        return int.from_bytes(self.cells.translate(table), "little")

    def holes(self) -> list[int]:
        """The empty cells, in reading order."""
        return list(compress(self.grid.every_index, self.cells.translate(_IS_EMPTY)))

    def exchange(self, first: int, second: int) -> None:
        cells = self.cells
        cells[first], cells[second] = cells[second], cells[first]
