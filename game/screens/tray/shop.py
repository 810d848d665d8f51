"""Where coins buy spares."""

from collections.abc import Callable
from functools import partial

from game.content.ui.controls import Action
from game.flow.context import Context
from game.flow.screen import Overlay
from game.rules.tray import Buy
from game.scene.node import Node
from game.scene.widgets.gauges import bump
from game.scene.widgets.grid import Grid
from game.screens.tray.rack import slot_for
from game.session.tray import TraySession


class ShopOverlay(Overlay):
    """It closes on a purchase, so that a double click cannot buy twice."""

    LAYOUT = "tray_shop"
    BACK_ACTIONS = (Action.BACK, Action.SPECIAL)

    def __init__(
        self, context: Context, session: TraySession, kind: int, buy: Callable[[Buy], object]
    ) -> None:
        super().__init__(context)
        self._session = session
        self._play = buy
        self._first_kind = kind

    def wire(self) -> None:
        kit, session = self.kit, self._session
        price, coins = session.game.setup.spare_price, session.wallet.coins
        self._can_pay = coins >= price
        self.label("price").set_text(kit.phrase("tray.price", price=price))
        self.label("coins").set_text(str(coins))
        self.label("advice").set_text(
            kit.phrase("tray.shop_advice" if self._can_pay else "tray.too_few_coins")
        )
        grid = self.find("foods", Node).add(Grid(kit, gap=18, largest=190))
        self.slots = {
            kind: grid.add(slot_for(kit, kind, dims_when_empty=False))
            for kind in session.game.setup.level.foods
        }
        for kind, slot in self.slots.items():
            slot.count = session.game.position.spares.count(kind)
            self.listen(slot.activated, partial(self._buy, kind))
        close = self.button("close", self.back)
        self.focus.give_to(self.slots.get(self._first_kind) if self._can_pay else close)

    def _buy(self, kind: int) -> None:
        if self._can_pay:
            self.router.close(then=partial(self._play, Buy(kind)))
        else:
            self.kit.audio.play("refuse")
            bump(self.label("advice"), 0.08)
