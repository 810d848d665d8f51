"""What stands round the board: the score's "+N", the garland, the stall's light and the buttons' keys."""

from collections.abc import Iterable, Sequence

from game.content.common.medals import MEDALS, Medal
from game.content.ui.controls import Action
from game.flow.context import Context
from game.scene.easing import mix
from game.scene.effects import Effect
from game.scene.kit import Kit
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.render.lighting import Lamp
from game.scene.scenery import Glow
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge
from game.scene.widgets.gauges import bump
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.screens.medals import MedalPicture
from game.screens.twenty48.curves import ease_in
from game.screens.twenty48.lanterns import PaperLantern, twenty48_tuning

_POINTS_RISE = 120
_GARLAND_LENGTH = 5
_BRIGHTEN_SECONDS = 0.6
_KEY_HEIGHT = 38


class Points(Effect):
    """The "+N" that rises from the score."""

    def __init__(self, parent: Node, points: int) -> None:
        super().__init__(parent, (0, 0))
        label = self.add(Label(self.kit, self.kit.phrase("2048.points", points=points), "2048_points"))
        label.arrange(Box(0, 0, parent.box.width, parent.box.height))

    def show(self, progress: float) -> None:
        share = ease_in(progress)
        self.path.set_z(0 if self.kit.reduced_motion else _POINTS_RISE * share)
        self.path.set_alpha_scale(1 - share)


class Garland(Grid):
    """The last few lanterns on the way to the goal or to gold, with the medals that they earn."""

    def __init__(self, kit: Kit, goal: int, medal_tiles: Sequence[int]) -> None:
        super().__init__(kit, gap=6)
        medals = dict(zip(medal_tiles, MEDALS, strict=False))
        values = {goal, *medals}
        for halvings in range(max(values).bit_length() - 1):
            if len(values) < _GARLAND_LENGTH:
                values.add(max(values) >> halvings)
        self.milestones = [self.add(_Milestone(kit, value, medals.get(value))) for value in sorted(values)]
        self._reached: tuple[int, Medal] | None = None

    def light_up_to(self, largest: int, earned: Medal) -> None:
        before, self._reached = self._reached, (largest, earned)
        if before == self._reached:
            return
        for milestone in self.milestones:
            milestone.light(is_lit=milestone.value <= largest, earned=earned)
            if before and before[0] < milestone.value <= largest:
                bump(milestone, 0.4)


class _Milestone(Node):
    """Until its lantern has been made, it is a dark plate with the number in clear type."""

    def __init__(self, kit: Kit, value: int, medal: Medal | None) -> None:
        super().__init__(kit)
        self.value = value
        self.lantern = self.add(PaperLantern(kit, value))
        self.lantern.halo.set_alpha_scale(0.5)
        self._unlit = self.add(Badge("2048_unlit", Label(kit, str(value), "2048_unlit"), 0.9))
        self._medal = medal
        self._pin = self.add(MedalPicture(kit, medal) if medal else Node(kit))

    def light(self, *, is_lit: bool, earned: Medal) -> None:
        self.lantern.shown, self._unlit.shown = is_lit, not is_lit
        # Help puts gold out of reach.
        self._pin.shown = not is_lit or (self._medal or Medal.NONE) <= earned

    def fit(self) -> None:
        side = self.box.height
        self.lantern.box = Box(0, 0, side, side)
        self._unlit.box = Box(0, 0, side, 0.8 * side)
        self._pin.box = Box(0, 0.48 * side, 0.5 * side, 0.5 * side)


class StallLight(Node):
    """The night round the board brightens with its brightest lantern."""

    def __init__(self, kit: Kit, backdrop: Node, lanterns: Iterable[Lantern]) -> None:
        super().__init__(kit)
        self.glow = self._wanted_glow = 0.0
        self._backdrop = backdrop
        self._lanterns = list(lanterns)
        self._lamp = Lamp(colour=twenty48_tuning(kit).light)
        self._spill = self.add(Glow(kit, self._lamp.colour))
        kit.lighting.pools.append(self._lamp)
        self.add_cleanup("pool", lambda: kit.lighting.pools.remove(self._lamp))

    def fit(self) -> None:
        self.fill_parent()
        self._spill.box = self.box
        self._lamp.place, self._lamp.radius = self.bounds.centre, 0.4 * min(self.box.width, self.box.height)
        self._show(self.glow)

    def shine(self, glow: float) -> None:
        if glow != self._wanted_glow:
            start, self._wanted_glow = self.glow, glow
            self.tween("shine", _BRIGHTEN_SECONDS, lambda progress: self._show(mix(start, glow, progress)))

    def _show(self, glow: float) -> None:
        self.glow = glow
        self._lamp.strength = 0.14 * glow
        self._spill.shown = glow > 0 and self.kit.quality.extra_glows
        self._spill.path.set_alpha_scale(glow)
        night = glow if self.kit.quality.smooth_backdrop else self._wanted_glow
        self._backdrop.path.set_color_scale(1 + 0.85 * night, 1 + 0.75 * night, 1 + 0.3 * night, 1)
        for lantern in self._lanterns:
            lantern.brightness = 0.85 + 0.35 * glow


class KeyCap(Badge):
    """On a button's corner, the key that presses it. The directions slide, so they cannot walk to it."""

    def __init__(self, context: Context, button: Node, action: Action) -> None:
        self._context, self._button, self._action = context, button, action
        self._label = Label(context.kit, self._name, "2048_key")
        super().__init__("2048_key", self._label, 1)

    def fit(self) -> None:
        width, button = max(_KEY_HEIGHT, self._label.width() + 16), self._button.box
        self.box = Box((button.width - width) / 2, 10 - button.height / 2, width, _KEY_HEIGHT)
        self.path.set_pos(self.box.x, 0, -self.box.y)
        self.shown = bool(self._label.text)
        super().fit()

    def _name(self) -> str:
        return next(iter(self._context.names.of(self._action, self._context.translator.last_device)), "")
