"""Turns presses, drags and steps of the cursor into a chain."""

import math
from collections.abc import Callable

from game.content.ui.controls import STEPS, Action
from game.rules.grid import Cell
from game.rules.scoops import ScoopsGame
from game.rules.scoops.chains import neighbours
from game.rules.scoops.pieces import PIECE_NAMES, is_gift
from game.scene.board import BoardView
from game.scene.effects import Place
from game.scene.kit import Kit
from game.scene.signals import Signal
from game.scene.viewport import Point

Chain = tuple[Cell, ...]
CASE = "scoops_case"


def cells_entered(start: Place, end: Place, radius: float) -> list[Cell]:
    """In order, the cells whose centres a straight stroke comes within `radius` of, from outside."""
    length = math.dist(start, end)
    if not length:
        return []
    down, right = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    rows, columns = (range(round(min(ends)), round(max(ends)) + 1) for ends in zip(start, end, strict=True))
    entries = []
    for cell in (Cell(row, column) for row in rows for column in columns):
        to_row, to_column = cell.row - start[0], cell.column - start[1]
        aside = abs(to_row * right - to_column * down)
        if aside <= radius:
            entry = to_row * down + to_column * right - math.sqrt(radius**2 - aside**2)
            if 0 < entry <= length:
                entries.append((entry, cell))
    return [cell for _, cell in sorted(entries)]


class TracingBoard(BoardView):
    """A chain is dragged and let go, or built press by press and served by a second press on its tip.

    `is_ready` says whether the game takes input, and `holds_confirm` whether that button is still down.
    """

    def __init__(
        self,
        kit: Kit,
        game: ScoopsGame,
        hit_radius: float,
        is_ready: Callable[[], bool],
        holds_confirm: Callable[[], bool],
    ) -> None:
        super().__init__(kit, game.rows, PIECE_NAMES, CASE)
        self.chain: Chain = ()
        self.chain_changed: Signal[[]] = Signal()
        self.served: Signal[Chain] = Signal()
        self.refused: Signal[Chain] = Signal()
        self._game = game
        self._hit_radius = hit_radius
        self._is_ready = is_ready
        self._holds_confirm = holds_confirm
        self._finger: Place | None = None
        self._came_early = False
        self._steering = False
        self._ends_on_release = False
        self.every_frame(self._watch_held_buttons)

    def set_chain(self, chain: Chain) -> None:
        if chain != self.chain:
            if chain:
                effect = "unchain" if chain == self.chain[: len(chain)] else "chain"
                self.kit.audio.play(effect, len(chain) - 1, self.pan_of(chain[-1]))
            self.chain = chain
            self.chain_changed.emit()

    def cancel(self) -> None:
        self._forget_press()
        self.set_chain(())

    def press(self, point: Point) -> None:
        self._forget_press()
        self._finger = self.space.place_of(point)
        self.cursor = cell = self.space.cell_at(point)
        if self._is_ready():
            self._ends_on_release = self._pick(cell) or self._is_lone_gift(cell)
        else:
            self._came_early = True

    def drag(self, point: Point) -> None:
        # A pointer outside the window has no true position, and the way there crosses nothing.
        if self._finger is None or not self.kit.viewport.visible.contains(point):
            return
        start, self._finger = self._finger, self.space.place_of(point)
        if self.chain and not self._came_early:
            for cell in cells_entered(start, self._finger, self._hit_radius):
                self._ends_on_release |= cell != self.cursor
                self._enter(cell)
        super().drag(point)

    def release(self, point: Point | None) -> None:
        if point is None or (len(self.chain) == 1 and not self.is_hit(point)):
            self.cancel()
        elif self._ends_on_release:
            self._end_chain()
        self._forget_press()
        self.pointer_released.emit()

    def command(self, action: Action) -> bool:
        if action is Action.CONFIRM:
            self._confirm()
            return True
        if action is Action.UNDO and self.chain:
            self.set_chain(self.chain[:-1])
            return True
        self._watch_held_buttons(0)
        moved = super().command(action)
        if self._steering and action in STEPS:
            before = self.chain
            self._enter(self.cursor)
            self._ends_on_release |= self.chain != before
            return True
        return moved

    def _confirm(self) -> None:
        self._stop_steering()
        self._forget_press()
        if not self._is_ready():
            self._came_early = True
        elif self._pick(self.cursor):
            self._end_chain()
        else:
            self._steering = True

    def _pick(self, cell: Cell) -> bool:
        """Returns whether this press completes the chain."""
        chain = self.chain
        if cell in chain:
            self.set_chain(chain[: chain.index(cell) + 1])
            return cell == chain[-1]
        joins = bool(chain) and self._game.can_join(chain, cell)
        self.set_chain((*chain, cell) if joins else (cell,))
        return joins and self._holds_gift(cell)

    def _enter(self, cell: Cell) -> None:
        if self.chain[-2:-1] == (cell,):
            self.set_chain(self.chain[:-1])
        elif self.chain and self._game.can_join(self.chain, cell):
            self.set_chain((*self.chain, cell))

    def _end_chain(self) -> None:
        chain, was_put_back = self.chain, len(self.chain) == 1 and self.pointed in (None, self.chain[0])
        self.cancel()
        if self._game.can_serve(chain):
            self.served.emit(chain)
        elif chain and not was_put_back:
            self.refused.emit(chain)

    def _watch_held_buttons(self, _: float) -> None:
        if self._steering and not self._holds_confirm():
            self._stop_steering()
        if not self._came_early:
            return
        # A quick player presses while the last scoops land. If they hold on, the chain starts after all.
        if self._finger is None and not self._holds_confirm():
            self._came_early = False
        elif self._is_ready():
            self._came_early, self._steering = False, self._finger is None
            cell = self.cursor if self._finger is None else Cell(*map(round, self._finger))
            if cell in self.cells:
                self.cursor = cell
                self._pick(cell)

    def _stop_steering(self) -> None:
        """A chain that is still too short stays, since the button may only have been slow to come up."""
        if self._steering and self._ends_on_release and self._game.can_serve(self.chain):
            self._end_chain()
        self._steering = False

    def _forget_press(self) -> None:
        self._finger = None
        self._came_early = self._steering = self._ends_on_release = False

    def _holds_gift(self, cell: Cell) -> bool:
        return is_gift(self._game.tile_at(cell).kind)

    def _is_lone_gift(self, cell: Cell) -> bool:
        """It has nothing to combine with, so one tap can only mean to fire it."""
        joins = (self._game.can_join((cell,), other) for other in neighbours(cell))
        return self._holds_gift(cell) and not any(joins)
