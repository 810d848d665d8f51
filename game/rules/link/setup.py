"""All that a game is played by, but its seed. Times are whole milliseconds, so that a replay is exact."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.grid import Cell

MAX_SIDE = 18
MAX_KINDS = 24
SECOND = 1000


class Clock(StrEnum):
    STANDARD = "standard"
    """Each pair adds time."""
    STRICT = "strict"
    RELAXED = "relaxed"
    """Time never runs out."""


@dataclass(frozen=True)
class Scoring:
    pair: int
    """Points for a pair, before the combo multiplies them."""
    combo_window: int
    max_combo: int
    second_left: int
    """Points for each whole second on the clock at a win."""


@dataclass(frozen=True)
class Setup:
    level: str
    """Only a name for records to be kept under."""
    rows: int
    columns: int
    kinds: int
    time_limit: int
    pair_time: int
    """What a pair adds to the standard clock."""
    hints: int
    scoring: Scoring
    fall: bool = False
    clock: Clock = Clock.STANDARD
    voids: tuple[Cell, ...] = ()
    """Where a drawn board has no cell. Lines run through these, and tiles fall through them."""

    def __post_init__(self) -> None:
        amounts = (self.rows, self.columns, self.kinds, self.time_limit, self.pair_time, self.hints)
        if not all(
            type(amount) is int and amount >= 0 for amount in (*amounts, *vars(self.scoring).values())
        ):
            raise ValueError("its amounts must be whole numbers, and none below 0")
        if not (self.time_limit and self.scoring.max_combo):
            raise ValueError("the time limit and the highest combo must be above 0")
        if fault := board_fault(self.rows, self.columns, self.kinds, len(self.voids)):
            raise ValueError(fault[1])
        inside = {
            (row, column) for row, column in self.voids if 0 <= row < self.rows and 0 <= column < self.columns
        }
        if len(inside) != len(self.voids):
            raise ValueError("each void must be a different cell of the board")

    @property
    def pairs(self) -> int:
        return (self.rows * self.columns - len(self.voids)) // 2


def board_fault(rows: int, columns: int, kinds: int, voids: int = 0) -> tuple[str, str, str] | None:
    """If such a board cannot be dealt: the key at fault, the cause, and a way out. Any other shape can be."""
    size, tiles = f"{rows}×{columns}", rows * columns - voids
    if not (0 < rows <= MAX_SIDE and 0 < columns <= MAX_SIDE):
        return "rows", f"{size} is no size for a board", f"Use 1 to {MAX_SIDE} rows and columns."
    if tiles <= 0:
        return "board", "the board has no tiles", "Draw each as the letter o."
    if tiles % 2 and voids:
        cause = f"the board has an odd number of tiles, {tiles}, which leaves one without a partner"
        return "board", cause, "Add an o, or remove one."
    if tiles % 2:
        return "columns", f"a {size} board leaves a tile without a partner", "Make rows or columns even."
    most = min(MAX_KINDS, tiles // 2)
    if not 0 < kinds <= most:
        board = f"a board of {tiles} tiles" if voids else f"a {size} board"
        return "kinds", f"{board} cannot hold {kinds} kinds", f"Use no more than {most}."
    return None
