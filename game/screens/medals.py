"""A medal's picture, and the list of what each of a level's medals takes."""

from collections.abc import Sequence

from game.content.common.medals import MEDALS, Medal
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.announcer import joined
from game.session.stall import AnyStallSession

_UNEARNED = (0.42, 0.38, 0.46, 0.8)


class MedalPicture(Picture):
    """Each has as many stars as it earns, so that colour alone never tells it."""

    def __init__(self, kit: Kit, medal: Medal, *, is_earned: bool = True) -> None:
        super().__init__(kit, f"medals/{medal.name.lower()}")
        self._name = medal_name(kit, medal)
        if not is_earned:
            self.quad.set_color_scale(_UNEARNED)

    def words(self) -> list[str]:
        return [self._name()]


def medal_name(kit: Kit, medal: Medal) -> Phrase:
    return kit.phrase(f"stalls.{medal.name.lower()}")


def award_line(kit: Kit, session: AnyStallSession) -> Phrase:
    """The game's medal, and whether it had help."""
    parts = []
    if medal := session.medal:
        name = medal_name(kit, medal)
        parts.append(kit.phrase("stalls.new_medal", medal=name) if session.medal_is_new else name)
    if session.is_helped:
        parts.append(kit.phrase("stalls.helped"))
    return joined(parts, " · ")


class MedalGoals(Plate):
    """A row for each medal, gold on top, lit and ticked up to the one that is `held`. It fills its parent."""

    def __init__(self, kit: Kit, goals: Sequence[Phrase], held: Medal) -> None:
        super().__init__(kit, "card")
        self._rows: list[tuple[Node, Node, Node]] = []
        for medal, goal in reversed(list(zip(MEDALS, goals, strict=False))):
            picture = self.add(MedalPicture(kit, medal, is_earned=medal <= held))
            tick = self.add(Picture(kit, "icons/check", kit.theme.texts["heading"].colour))
            tick.shown = medal <= held
            self._rows.append((picture, self.add(Label(kit, goal, "small", align="left", wrap=True)), tick))
        self.shown = bool(goals)

    def fit(self) -> None:
        self.fill_parent()
        super().fit()
        width, step = self.box.width, (self.box.height - 16) / len(MEDALS)
        for index, (picture, label, tick) in enumerate(self._rows):
            y = (index - 1) * step
            picture.box = Box(0.62 * step - width / 2, y, 0.94 * step, 0.94 * step)
            label.box = Box(0.2 * step, y, width - 2 * step, 0.94 * step)
            tick.box = Box(width / 2 - 0.48 * step, y, 0.42 * step, 0.42 * step)
