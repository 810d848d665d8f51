"""The booster belt. Drag a booster onto a tile, or pick it and then the tile."""

from collections.abc import Callable, Mapping
from functools import partial

from game.rules.campaign import Booster, Special
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.easing import ease_out, mix
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.sprite import Sprite
from game.scene.viewport import Box, Point
from game.scene.widgets.grid import Grid
from game.scene.widgets.slot import PICKED_AURA, Slot

_RETURN_SECONDS = 0.25


def _slot_for(kit: Kit, special: Special) -> Slot:
    sprite = Sprite(kit, special.name.lower())
    return Slot(kit, sprite, sprite, kit.phrase(f"pieces.{sprite.model}"), ("slot", "primary"))


class BoosterBelt(Grid):
    """`can_place` says where a booster may go right now. The belt spends nothing itself."""

    def __init__(self, board: BoardView, flight_layer: Node, can_place: Callable[[Booster], bool]) -> None:
        super().__init__(board.kit, gap=14)
        self.picked: Special | None = None
        self.placed: Signal[Booster] = Signal()
        self.pick_changed: Signal[[]] = Signal()
        self.found_empty: Signal[[]] = Signal()
        self.slots = {special: self.add(_slot_for(self.kit, special)) for special in Special}
        self._board = board
        self._flight_layer = flight_layer
        self._can_place = can_place
        self._ghost: Sprite | None = None
        for special, slot in self.slots.items():
            self.listen(slot.activated, partial(self._toggle, special))
            self.listen(slot.dragged, partial(self._drag, special))
            self.listen(slot.dropped, partial(self._drop, slot))

    def set_counts(self, inventory: Mapping[Special, int]) -> None:
        for special, slot in self.slots.items():
            slot.set_count(inventory[special])

    def pick(self, special: Special | None) -> None:
        """One that has nowhere to go, as while a turn plays, is not picked."""
        targets = [
            cell for cell in sorted(self._board.cells) if special and self._can_place(Booster(special, cell))
        ]
        before, self.picked = self.picked, special if targets else None
        self._board.mark("target", targets)
        for each, slot in self.slots.items():
            slot.show_picked(each == self.picked)
        if self.picked != before:
            self.pick_changed.emit()

    def cycle(self, step: int) -> None:
        """Picks the next booster that is in stock, and after the last, none."""
        choices = [None, *(special for special, slot in self.slots.items() if slot.count)]
        if len(choices) == 1:
            self.found_empty.emit()
        self.kit.audio.play("select")
        self.pick(choices[(choices.index(self.picked) + step) % len(choices)])

    def place(self, cell: Cell | None) -> bool:
        """Puts the picked booster on a cell, or back on the belt."""
        booster = Booster(self.picked, cell) if self.picked and cell else None
        self.pick(None)
        if booster and self._can_place(booster):
            self.placed.emit(booster)
            return True
        self.kit.audio.play("refuse")
        return False

    def _toggle(self, special: Special) -> None:
        if self.slots[special].count:
            self.pick(None if self.picked == special else special)
        else:
            self.found_empty.emit()

    def _drag(self, special: Special, point: Point) -> None:
        slot = self.slots[special]
        if self._ghost is None:
            self.pick(special if slot.count else None)
            if self.picked is None:
                return
            self._ghost = self._flight_layer.add(Sprite(self.kit, slot.sprite.model))
            self._ghost.set_aura(PICKED_AURA)
        self._ghost.arrange(Box(*point, self._board.space.size, self._board.space.size))
        self._board.hover(point)

    def _drop(self, slot: Slot, point: Point | None) -> None:
        ghost, self._ghost = self._ghost, None
        if ghost is None:
            return
        self._board.hover(None)
        if self.place(point and self._board.cell_at(point)):
            ghost.remove()
            return
        start, home = ghost.box, slot.bounds

        def fly_home(progress: float) -> None:
            share = ease_out(progress)
            ghost.arrange(start._replace(x=mix(start.x, home.x, share), y=mix(start.y, home.y, share)))

        ghost.tween("return", _RETURN_SECONDS, fly_home, ghost.remove)
