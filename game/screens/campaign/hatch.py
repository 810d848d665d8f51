"""Tiles that refill under a fixed piece are served through a hatch, which opens for as long as they fall."""

from functools import partial

from game.flow.director import Beat
from game.rules.events import Fell
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.easing import clamp, ease_out
from game.scene.effects import Effect
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.widgets.plate import plate_shape

_UNITS = 100
_SIZE = (92, 17)
_LINGERS = 0.25


def add_hatches(beat: Beat, board: BoardView, event: Fell) -> None:
    entries = {Cell(fall.entry_row, fall.tile.cell.column) for fall in event.falls if fall.entry_row}
    for entry in entries:
        if any(Cell(row, entry.column) in board.cells for row in range(entry.row)):
            hatch = partial(Hatch, board, entry)
            beat.impact.effect(hatch, 0, beat.impact.seconds + _LINGERS, decorative=False)


class Hatch(Effect):
    def __init__(self, board: BoardView, entry: Cell) -> None:
        super().__init__(board.above, (entry.row - 0.5, entry.column))
        set_mesh(self.path, Mesh(partial(plate_shape, self.kit.theme.marks["hatch"], *_SIZE)))

    def show(self, progress: float) -> None:
        opened = 1 if self.kit.reduced_motion else ease_out(clamp(min(8 * progress, 4 * (1 - progress))))
        self.path.set_scale(1 / _UNITS, 1, max(opened, 0.01) / _UNITS)
