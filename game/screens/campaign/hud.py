"""The moves and the goals. They follow the animation, a little behind the rules."""

from collections.abc import Mapping

from game.rules.campaign import KIND_NAMES
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.signals import Signal
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge
from game.scene.widgets.gauges import bump
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.scene.widgets.stars import Stars
from game.screens.campaign.obstacles import icon_of


def goal_name(kit: Kit, kind: int) -> Phrase:
    own = f"campaign.goal_{KIND_NAMES[kind]}"
    return kit.phrase(own if kit.strings.has(own) else f"pieces.{KIND_NAMES[kind]}")


class GoalChip(Node):
    def __init__(self, kit: Kit, kind: int, left: int) -> None:
        super().__init__(kit)
        self.left = left
        self._name = goal_name(kit, kind)
        self.unclaimed = left
        """Not counting the tiles that are on their way here."""
        self._plate = self.add(Plate(kit, "slot"))
        self.icon = self.add(Sprite(kit, icon_of(kind)))
        self._count = self.add(Label(kit, lambda: str(self.left or ""), "count"))
        self._tick = self.add(Badge("primary", Picture(kit, "icons/check"), 0.2 / 0.34))
        badge = kit.pieces.pieces[self.icon.model].badge
        self._badge = self.add(Picture(kit, f"badges/{badge}") if badge else Node(kit))

    def fit(self) -> None:
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self.icon.box = Box(0, -0.13 * height, 0.7 * height, 0.7 * height)
        self._count.box = Box(0, 0.32 * height, 0.9 * width, 0.42 * height)
        self._tick.box = Box(0, 0.3 * height, 0.34 * height, 0.34 * height)
        self._tick.shown = not self.left
        self._badge.box = Box(0.28 * width, 0.06 * height, 0.24 * height, 0.24 * height)
        self._badge.shown = self.kit.preferences.badges

    def words(self) -> list[str]:
        return [self.kit.phrase("speech.run", count=self.left, piece=self._name)()] if self.left else []

    def add_one(self) -> None:
        """One more has grown."""
        self.unclaimed += 1
        self.left += 1
        self._count.fit()
        bump(self._count, 0.5)

    def receive(self) -> None:
        self.left -= 1
        self._count.fit()
        self._tick.shown = not self.left
        bump(self.icon)
        self.kit.audio.play("collect" if self.left else "goal")


class Goals(Grid):
    def __init__(self, kit: Kit, needed: Mapping[int, int]) -> None:
        super().__init__(kit, shape=0.88, largest=190)
        self.chips = {kind: self.add(GoalChip(kit, kind, left)) for kind, left in needed.items()}

    def claim(self, kind: int) -> GoalChip | None:
        """The chip that a cleared tile should fly to, if one still wants it."""
        chip = self.chips.get(kind)
        if chip is None or not chip.unclaimed:
            return None
        chip.unclaimed -= 1
        return chip


class MovesCounter:
    def __init__(self, label: Label, moves: int, low: int) -> None:
        self.label = label
        self.changed: Signal[int] = Signal()
        self._low = low
        self.moves = moves
        self._draw()

    def show(self, moves: int, *, warn: bool = False) -> None:
        if moves != self.moves:
            self.moves = moves
            self._draw()
            self.changed.emit(moves)
            bump(self.label, 0.4 if moves <= self._low else 0.15)
            if warn and moves == self._low:
                self.label.kit.audio.play("low_moves")

    def _draw(self) -> None:
        self.label.colour = self.label.kit.theme.texts["warning"].colour if self.moves <= self._low else None
        self.label.set_text(str(self.moves))


class StarsInReach(Stars):
    """Sits on the lower edge of its parent, the plate of the moves."""

    def fit(self) -> None:
        plate = self.parent.box if self.parent else self.box
        self.box = Box(0, 0.53 * plate.height, 0.24 * 3 * plate.height, 0.24 * plate.height)
        self.path.set_z(-self.box.y)
        super().fit()
