"""What painting and resizing do to a draft."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.content.campaign.draft import Draft
from game.content.campaign.lanes import ARROWS
from game.rules.campaign import ALL, Setup
from game.rules.campaign.obstacles import GOALS, LAYERS, PIECE_NAMES, layered_name
from game.rules.campaign.position import Position
from game.rules.grid import EMPTY, VOID, Cell, Rows, cells_of

_ARROW_FOR = {step: arrow for arrow, step in ARROWS.items()}
_FIRST_ENDLESS_GOAL = 10


class Brush(NamedTuple):
    name: str
    piece: int | None = None
    layer: str | None = None
    depth: int = 0


CURRENT, ERASER = Brush("current"), Brush("eraser", EMPTY)
BRUSHES = (
    ERASER,
    Brush("void", VOID),
    Brush("cell", EMPTY),
    *(Brush(name, piece) for piece, name in PIECE_NAMES.items()),
    *(
        Brush(layered_name(name, depth), layer=name, depth=depth)
        for name, layer in LAYERS.items()
        for depth in range(1, len(layer.signs))
    ),
    CURRENT,
)


@dataclass
class Tools:
    brush: Brush = BRUSHES[1]
    fills: bool = False
    mirrors_across: bool = False
    mirrors_down: bool = False
    shows_heat: bool = False


class Stroke:
    """From a press to its release. One that starts on what its brush paints takes that away instead."""

    def __init__(self, draft: Draft, tools: Tools, start: Cell) -> None:
        self.draft = draft
        self._tools = replace(tools)
        self._last = start
        self._rubs_out = _has(draft, tools.brush, start)
        if tools.brush is CURRENT:
            arrows = list(ARROWS)
            turned = arrows.index(draft.arrows[start]) + 1 if start in draft.arrows else 0
            self._point(start, ARROWS[arrows[turned % len(arrows)]])
        else:
            self._paint(_region(draft, start) if tools.fills else [start])

    def move_to(self, target: Cell) -> None:
        """A quick drag skips cells, so they are walked one by one."""
        while (last := self._last) != target:
            down, right = target.row - last.row, target.column - last.column
            step = (_sign(down), 0) if abs(down) > abs(right) else (0, _sign(right))
            self._last = cell = last.step(*step)
            if self._tools.brush is CURRENT:
                self._point(last, step)
                if cell not in self.draft.arrows:  # Or a ring could not be closed.
                    self._point(cell, step)
            elif not self._tools.fills:
                self._paint([cell])

    def _images(self, cell: Cell, step: tuple[int, int] = (0, 0)) -> dict[Cell, tuple[int, int]]:
        """The cell and its mirror images, each with the step as it looks there."""
        board, tools = self.draft.setup.board, self._tools
        rows = [(len(board) - 1 - cell.row, -step[0])] * tools.mirrors_down + [(cell.row, step[0])]
        columns = [(len(board[0]) - 1 - cell.column, -step[1])] * tools.mirrors_across + [
            (cell.column, step[1])
        ]
        return {Cell(row, column): (down, right) for row, down in rows for column, right in columns}

    def _point(self, cell: Cell, step: tuple[int, int]) -> None:
        drawn = {
            at: _ARROW_FOR[way]
            for at, way in self._images(cell, step).items()
            if not _is_void(self.draft, at)
        }
        self.draft = self.draft.with_arrows({**self.draft.arrows, **drawn})

    def _paint(self, cells: Iterable[Cell]) -> None:
        images = {image for cell in cells for image in self._images(cell)}
        self.draft = painted(self.draft, self._tools.brush, images, rubs_out=self._rubs_out)


def painted(draft: Draft, brush: Brush, cells: set[Cell], *, rubs_out: bool = False) -> Draft:
    setup = draft.setup
    board, layers, arrows = setup.board, dict(setup.layers), draft.arrows
    if rubs_out:
        cells = {cell for cell in cells if _has(draft, brush, cell)}
    if brush.layer:
        floor = {cell for cell in cells if not _is_void(draft, cell)}
        rows = layers.get(brush.layer) or _sized((), len(board), len(board[0]))
        layers[brush.layer] = _filled(rows, floor, 0 if rubs_out else brush.depth)
    elif brush.piece is not None:
        board = _filled(board, cells, EMPTY if rubs_out else brush.piece)
        if brush is ERASER or brush.piece == VOID:
            layers = {name: _filled(rows, cells, 0) for name, rows in layers.items()}
            arrows = {cell: arrow for cell, arrow in arrows.items() if cell not in cells}
    return _redrawn(draft, board, layers, arrows)


def resized(draft: Draft, rows: int, columns: int) -> Draft:
    """It grows and shrinks at the bottom and on the right."""
    layers = {name: _sized(grid, rows, columns) for name, grid in draft.setup.layers.items()}
    arrows = {
        cell: arrow for cell, arrow in draft.arrows.items() if cell.row < rows and cell.column < columns
    }
    return _redrawn(draft, _sized(draft.setup.board, rows, columns), layers, arrows)


def _redrawn(draft: Draft, board: Rows, layers: Mapping[str, Rows], arrows: Mapping[Cell, str]) -> Draft:
    """The first obstacle of a kind brings its goal, and the last takes it away."""
    layers = {name: layers[name] for name in LAYERS if any(map(any, layers.get(name, ())))}
    after = draft.with_setup(board=board, layers=layers).with_arrows(arrows)
    had, has, goals = goal_counts(draft.setup), goal_counts(after.setup), dict(draft.setup.goals)
    for kind, obstacle in GOALS.items():
        if kind in has and kind not in had:
            goals.setdefault(kind, _FIRST_ENDLESS_GOAL if obstacle.is_endless else ALL)
        elif kind in had and kind not in has:
            goals.pop(kind, None)
    return after.with_setup(goals=goals)


def goal_counts(setup: Setup) -> dict[int, int]:
    """How many cells have each obstacle that a goal could name."""
    position = Position(setup)
    return {kind: count for kind in GOALS if (count := position.cells_with(kind).bit_count())}


def _has(draft: Draft, brush: Brush, cell: Cell) -> bool:
    if brush.layer:
        rows = draft.setup.layers.get(brush.layer)
        return rows is not None and rows[cell.row][cell.column] == brush.depth
    return brush.piece != EMPTY and draft.setup.board[cell.row][cell.column] == brush.piece


def _is_void(draft: Draft, cell: Cell) -> bool:
    return draft.setup.board[cell.row][cell.column] == VOID


def _region(draft: Draft, start: Cell) -> Iterator[Cell]:
    """The cells that hold just what `start` does, and are joined to it."""
    grids = (draft.setup.board, *draft.setup.layers.values())
    contents = {
        cell: (cell in draft.arrows, *(grid[cell.row][cell.column] for grid in grids))
        for cell, _ in cells_of(grids[0])
    }
    wanted, waiting = contents.pop(start), [start]
    while waiting:
        yield (cell := waiting.pop())
        for beside in (cell.step(*step) for step in ARROWS.values()):
            if contents.pop(beside, None) == wanted:
                waiting.append(beside)


def _filled(rows: Rows, cells: set[Cell], value: int) -> Rows:
    return tuple(
        tuple(value if (row, column) in cells else old for column, old in enumerate(values))
        for row, values in enumerate(rows)
    )


def _sized(grid: Rows, rows: int, columns: int) -> Rows:
    return tuple((*row, *(0,) * columns)[:columns] for row in (*grid, *((),) * rows)[:rows])


def _sign(number: int) -> int:
    return 1 if number > 0 else -1
