"""Turns presses and drags on a board into swaps: pick two neighbours, or drag one towards the other.

A second press on the selected tile is a tap.
"""

import math
from collections.abc import Callable

from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.effects import Place
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.tile import TileView

_SELECTED_AURA = (1.0, 0.85, 0.45, 0.6)


class SwapPicker(Node):
    def __init__(self, board: BoardView, can_pick: Callable[[Cell], bool]) -> None:
        super().__init__(board.kit)
        self.selected: Cell | None = None
        self.swapped: Signal[Cell, Cell] = Signal()
        self.tapped: Signal[Cell] = Signal()
        self.selection_changed: Signal[[]] = Signal()
        self._board = board
        self._can_pick = can_pick
        self._view: TileView | None = None
        self._grabbed: Cell | None = None
        self._drops_on_release = False
        self.listen(board.pointer_dragged, self._drag)
        self.listen(board.pointer_released, self._release)

    def press(self, cell: Cell) -> None:
        """The game passes on the board's presses that it has no other use for."""
        first = self.selected
        if not self._can_pick(cell):
            self.select(None)
        elif first and first.is_beside(cell):
            self._swap(first, cell)
        else:
            # A second press on the selected tile may be the start of a drag, so it counts only on release.
            self._drops_on_release = cell == first
            if cell != first:
                self.select(cell)
                self.kit.audio.play("select", pan=self._board.pan_of(cell))
            self._grabbed = cell

    def select(self, cell: Cell | None) -> None:
        self.clean_up("bounce")
        if self._view:
            self._view.reset_look()
        self.selected, self._grabbed = cell, None
        self._view = view = cell and self._board.view_at(cell)
        self._board.mark("selected", [cell])
        if view:
            view.set_raised(True)
            view.set_aura(_SELECTED_AURA)
            since = self.kit.lighting.time

            def bounce(_: float) -> None:
                swing = math.sin((self.kit.lighting.time - since) * 7)
                view.pose(1.12, squash=0.04 * swing, lift=0.03 - 0.02 * swing)

            self.every_frame(bounce, "bounce")
            bounce(0)
        self.selection_changed.emit()

    def _drag(self, place: Place) -> None:
        if self._grabbed is None:
            return
        down, right = place[0] - self._grabbed.row, place[1] - self._grabbed.column
        if max(abs(down), abs(right)) < self.kit.motion.drag_to_swap:
            return
        step = (
            (int(math.copysign(1, down)), 0) if abs(down) > abs(right) else (0, int(math.copysign(1, right)))
        )
        self._drops_on_release = False  # A drag that finds no partner is no tap.
        if self._can_pick(target := self._grabbed.step(*step)):
            self._swap(self._grabbed, target)

    def _release(self) -> None:
        cell, self._grabbed = self._grabbed, None
        if cell and self._drops_on_release:
            self.select(None)
            self.tapped.emit(cell)

    def _swap(self, first: Cell, second: Cell) -> None:
        self.select(None)
        self.swapped.emit(first, second)
