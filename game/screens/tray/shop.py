"""Where coins buy spares."""

from functools import partial

from game.content.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.rules.tray import Buy
from game.scene.node import Node
from game.scene.widgets.gauges import bump
from game.scene.widgets.grid import Grid
from game.screens.tray.rack import slot_for
from game.screens.tray.screen import TrayScreen


class ShopOverlay(Overlay):
    """It closes on a purchase, so that a double click cannot buy twice."""

    LAYOUT = "tray_shop"

    def __init__(self, context: Context, game: TrayScreen, kind: int) -> None:
        super().__init__(context)
        self._stall = game
        self._first_kind = kind

    def wire(self) -> None:
        kit, stall = self.kit, self._stall
        price, coins = stall.game.setup.spare_price, stall.wallet.coins
        self._can_pay = coins >= price
        self.label("price").say(kit.phrase("tray.price", price=price))
        self.label("coins").say(str(coins))
        self.label("advice").say(kit.phrase("tray.shop_advice" if self._can_pay else "tray.too_few_coins"))
        shelf = self.find("foods", Node).add(Grid(kit, gap=18, largest=190))
        self.slots = {
            kind: shelf.add(slot_for(kit, kind, dims_when_empty=False)) for kind in stall.tray.pieces
        }
        for kind, slot in self.slots.items():
            slot.count = stall.game.position.spares.count(kind)
            self.listen(slot.activated, partial(self._buy, kind))
        close = self.button("close", self.back)
        self.focus.give_to(self.slots.get(self._first_kind) if self._can_pay else close)

    def command(self, action: Action) -> None:
        if action in (Action.BACK, Action.SPECIAL):
            self.back()

    def _buy(self, kind: int) -> None:
        if self._can_pay:
            self.router.close(then=partial(self._stall.make, Buy(kind)))
        else:
            self.kit.audio.play("refuse")
            bump(self.label("advice"), 0.08)
