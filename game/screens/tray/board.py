"""The woven bamboo tray, and what is shown on it ahead of a move."""

import math
from collections.abc import Mapping, Sequence

from panda3d.core import NodePath

from game.flow.beats import between
from game.rules.grid import Cell, Rows, Tile
from game.scene.batch_layer import BatchLayer
from game.scene.board import BoardView
from game.scene.effects import Effect
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.scenery import Picture
from game.scene.tile import TileView
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge

_GHOST_ALPHA = 0.72
_SIGN_UNITS = 100
_PULSE_SECONDS = 1.8


class _Arrow(Effect):
    """An arrow on a disc, which pulses unless motion is reduced."""

    def __init__(self, board: BoardView, place: tuple[float, float], icon: str, turn: float = 0) -> None:
        super().__init__(board.above, place)
        self.path.set_r(turn)
        self.add(Badge("tray_sign", Picture(self.kit, f"icons/{icon}"), 28 / 44)).arrange(Box(0, 0, 44, 44))
        self.idle(self._pulse)
        self._pulse(self.kit.lighting.time)

    def _pulse(self, time: float) -> None:
        swell = 0 if self.kit.reduced_motion else math.sin(time * math.tau / _PULSE_SECONDS)
        self.path.set_scale((1 + 0.08 * swell) / _SIGN_UNITS)


def add_weave(parent: Node, rows: int, columns: int) -> NodePath:
    weave = unit_quad(parent.path, "tray_weave")
    weave.set_scale(columns, 1, rows)
    weave.set_shader_inputs(extent=(columns, rows), pixel=1.0)
    return weave


class TrayBoard(BoardView):
    def __init__(self, kit: Kit, shape: Rows, pieces: Mapping[int, str]) -> None:
        super().__init__(kit, shape, pieces, "tray")
        self.ghost: TileView | None = None
        """A spare, where it would land."""
        self._ghost_layer = BatchLayer(self.above)
        weave = Effect(self.ground, ((self.rows - 1) / 2, (self.columns - 1) / 2))
        self._weave = add_weave(weave, self.rows, self.columns)

    def fit(self) -> None:
        super().fit()
        self._weave.set_shader_input("pixel", 1 / self.cell_pixels)

    def show_hint(self, cells: Sequence[Cell]) -> None:
        """Two cells to swap, the one where a spare should land, or none."""
        self.clean_up("hint")
        self.mark("hint", cells)
        if cells:
            first, last = cells[0], cells[-1]
            icon, turn = "down" if first == last else "swap", 90 * (first.row != last.row)
            self.add_cleanup("hint", _Arrow(self, between(first, last, 0.5), icon, turn).remove)

    def show_drop(self, kind: int | None, landing: Cell | None, cleared: tuple[Cell, ...] = ()) -> None:
        """The way that a spare would fall, where it would land, and the line that it would make."""
        self.clean_up("drop")
        self.mark("preview", cleared)
        self.mark("tray_chute", [Cell(row, landing.column) for row in range(landing.row)] if landing else [])
        if kind is None or landing is None:
            return
        ghost = self.ghost = TileView(
            self._ghost_layer, Tile(0, kind, landing), self.pieces[kind], self.cell_pixels
        )
        ghost.set_opacity(_GHOST_ALPHA)
        sign = _Arrow(self, (-0.5, landing.column), "down")

        def remove() -> None:
            ghost.remove()
            sign.remove()
            self.ghost = None

        self.add_cleanup("drop", remove)

    def clear(self) -> None:
        # Its own nodes are given up before the layers that hold them.
        self.clean_up("drop")
        self.clean_up("hint")
        super().clear()
