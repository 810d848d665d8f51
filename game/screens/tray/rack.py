"""The rack of spares. Pick one and then a column, or drag it there."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from game.content.tray.tuning import TrayTuning
from game.rules.grid import Cell
from game.rules.tray import Drop, TrayGame
from game.rules.tray.position import lines_made_by
from game.scene.kit import Kit
from game.scene.signals import Signal
from game.scene.viewport import Point
from game.scene.widgets.grid import Grid
from game.scene.widgets.slot import Slot
from game.screens.tray.board import TrayBoard
from game.screens.tray.hud import Dish
from game.screens.tray.names import food_name


def slot_for(kit: Kit, kind: int, *, dims_when_empty: bool = True) -> Slot:
    dish, styles = Dish(kit, kit.library.tuning(TrayTuning).pieces[kind]), ("tray_slot", "tray_reached")
    return Slot(kit, dish, dish.sprite, food_name(kit, kind), styles, dims_when_empty=dims_when_empty)


class Rack(Grid):
    """It shows and picks, and drops nothing itself. `is_open` says whether a move may be made right now."""

    def __init__(self, board: TrayBoard, game: TrayGame, is_open: Callable[[], bool]) -> None:
        super().__init__(board.kit, gap=12, largest=130)
        self.picked: int | None = None
        self.picked_up: Signal[int] = Signal()
        self.chosen: Signal[Drop] = Signal()
        """Its column may be full."""
        self.found_empty: Signal[int] = Signal()
        self.slots = {kind: self.add(slot_for(self.kit, kind)) for kind in board.pieces}
        self._board = board
        self._game = game
        self._is_open = is_open
        self._on_the_way: Counter[int] = Counter()
        for kind, slot in self.slots.items():
            self.listen(slot.activated, partial(self._toggle, kind))
            self.listen(slot.dragged, partial(self._drag, kind))
            self.listen(slot.dropped, self._release)
        self.listen(board.cell_pointed, self._preview)
        self.refresh()

    def refresh(self, on_the_way: Iterable[int] = ()) -> None:
        """Spares that have just been earned are not shown until they `arrive`."""
        self._on_the_way.update(on_the_way)
        counts = Counter(self._game.position.spares) - self._on_the_way
        for kind, slot in self.slots.items():
            slot.set_count(counts[kind])

    def empty(self) -> None:
        """Unused spares vanish at the end. They are back with the next `stock`, after an undo."""
        for slot in self.slots.values():
            slot.set_count(0)

    def arrive(self, kind: int) -> None:
        self._on_the_way[kind] -= 1
        if not self._game.is_over:
            self.refresh()

    def pick(self, kind: int | None) -> None:
        position = self._game.position
        self.picked = kind if kind in position.spares and self._is_open() else None
        self._board.mark("target", map(position.landing, range(position.width)) if self.picked else ())
        for each, slot in self.slots.items():
            slot.show_picked(each == self.picked)
        self._preview(self._board.pointed)
        if self.picked:
            self.picked_up.emit(self.picked)

    def cycle(self, step: int) -> None:
        """Picks the next kind that is in the rack, and after the last, none."""
        kinds = [None, *sorted(set(self._game.position.spares))]
        self.kit.audio.play("select" if len(kinds) > 1 else "refuse")
        self.pick(kinds[(kinds.index(self.picked) + step) % len(kinds)])

    def choose(self, cell: Cell) -> None:
        if self.picked:
            self.chosen.emit(Drop(self.picked, cell.column))

    def _preview(self, cell: Cell | None) -> None:
        position = self._game.position
        if self.picked and cell and (landing := position.landing(cell.column)):
            self._board.show_drop(
                self.picked, landing, lines_made_by(position, Drop(self.picked, cell.column))
            )
        else:
            self._board.show_drop(None, None)

    def _toggle(self, kind: int) -> None:
        if kind in self._game.position.spares:
            self.pick(None if kind == self.picked else kind)
        else:
            self.found_empty.emit(kind)

    def _drag(self, kind: int, point: Point) -> None:
        if kind != self.picked:
            self.pick(kind)
        self._board.hover(point)

    def _release(self, point: Point | None) -> None:
        if cell := point and self._board.cell_at(point):
            self.choose(cell)
        else:
            self.pick(None)
