"""Red envelopes: what one holds, and how far the next one is."""

from collections import Counter
from collections.abc import Iterable

from game.content.campaign.journey_tuning import Gift
from game.profile.journey import JourneyProfile
from game.scene.description import listed
from game.scene.kit import Kit
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge
from game.scene.widgets.gauges import Meter
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate


class GiftChip(Node):
    def __init__(self, kit: Kit, gift: Gift, count: int, extra_moves: int) -> None:
        super().__init__(kit)
        self.gift = gift
        is_moves = gift is Gift.EXTRA_MOVES
        name = (
            kit.phrase("journey.offer_accept", moves=extra_moves)
            if is_moves
            else kit.phrase(f"pieces.{gift}")
        )
        self._name = name if count == 1 else kit.phrase("speech.times", thing=name, count=count)
        self._plate = self.add(Plate(kit, "slot"))
        self._face = self.add(
            Badge("go", Label(kit, f"+{extra_moves}", "count"), 0.8) if is_moves else Sprite(kit, gift)
        )
        self._count = self.add(Label(kit, f"×{count}" if count != 1 else "", "count"))

    def words(self) -> list[str]:
        return [self._name()]

    def fit(self) -> None:
        side = self.box.height
        self._plate.box = Box(0, 0, side, side)
        self._face.box = Box(0, 0, 0.78 * side, 0.78 * side)
        self._count.box = Box(0.25 * side, 0.33 * side, 0.6 * side, 0.4 * side)


class Gifts(Grid):
    def __init__(self, kit: Kit, gifts: Iterable[Gift], extra_moves: int) -> None:
        super().__init__(kit)
        self.chips = [
            self.add(GiftChip(kit, gift, count, extra_moves)) for gift, count in Counter(gifts).items()
        ]

    def words(self) -> list[str]:
        return [self.kit.phrase("speech.holds", gifts=listed(super().words()))()]


def show_next_envelope(nodes: NamedNodes, profile: JourneyProfile) -> None:
    """Fills a layout's `envelope_meter`, `envelope_text` and `envelope_gifts`."""
    holder, tuning, missing = nodes.find("envelope_meter", Node), profile.tuning, profile.stars_to_envelope()
    kit = holder.kit
    holder.add(Meter(kit, "gold", 1 - missing / tuning.stars_per_envelope))
    nodes.label("envelope_text").set_text(kit.phrase("journey.to_envelope", stars=missing))
    nodes.label("envelope_text").spoken = kit.phrase("speech.to_envelope", stars=missing)
    nodes.find("envelope_gifts", Node).add(Gifts(kit, profile.next_envelope(), tuning.extra_moves))
