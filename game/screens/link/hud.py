"""The clock, the score, the hints, the combo and the medal in reach."""

import math
from functools import partial

from game.content.common.medals import Medal
from game.rules.link import LinkGame, Outcome
from game.rules.link.setup import SECOND
from game.scene.flights import FloatingText
from game.scene.kit import Kit
from game.scene.lantern import Silk
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.scenery import Glow
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.scene.widgets.gauges import Counter, Meter, bump
from game.scene.widgets.grid import Grid
from game.screens.medals import MedalPicture

_SILKS = ((0.96, 0.19, 0.11), (1.0, 0.66, 0.09), (0.91, 0.23, 0.61), (0.08, 0.72, 0.65), (0.63, 0.25, 0.91))
_UNLIT = (0.42, 0.4, 0.52, 0.9)
_METER_STEPS = 300
_BONUS_SECONDS = 0.8


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class _ComboLantern(Node):
    """Lit, it is larger as well as brighter."""

    def __init__(self, kit: Kit, silk: tuple[float, float, float]) -> None:
        super().__init__(kit)
        self.lit = False
        self._halo = self.add(Glow(kit, (*silk, 1)))
        self._sprite = self.add(Silk(kit, silk, 1.25))
        self.light(False)

    def fit(self) -> None:
        height = self.box.height
        self._halo.box = Box(0, -0.1 * height, 1.7 * height, 1.7 * height)
        self._sprite.box = Box(0, 0, 1.1 * height, 1.1 * height)

    def light(self, lit: bool) -> None:
        if lit and not self.lit:
            bump(self, 0.4)
        self.lit = self._halo.shown = lit
        self._sprite.path.set_color_scale((1, 1, 1, 1) if lit else _UNLIT)
        self._sprite.path.set_scale(1 if lit else 0.78)


class Hud:
    def __init__(self, kit: Kit, nodes: NamedNodes, game: LinkGame, low_seconds: int) -> None:
        self._kit = kit
        self._game = game
        self._low_seconds = low_seconds
        self._time, self._hints, self._pairs, self._combo = map(
            nodes.label, ("time", "hints", "pairs", "combo")
        )
        self._time_style = self._time.style
        self.score = Counter(nodes.label("score"), game.score)
        self._time_meter = nodes.find("time_meter", Node).add(Meter(kit, "link_time"))
        self._combo_meter = nodes.find("combo_meter", Node).add(Meter(kit, "link_time"))
        row = nodes.find("combo_lights", Node).add(Grid(kit, shape=0.68, gap=0))
        silks = (_SILKS[place % len(_SILKS)] for place in range(game.setup.scoring.max_combo))
        self.lanterns = [row.add(_ComboLantern(kit, silk)) for silk in silks]
        self.seconds: int | None = None
        """What the clock reads."""
        self._most_time = game.setup.time_limit
        self._combo_shown: int | None = None
        self._medal_plate, self._medal_time = nodes.find("medal_plate", Node), nodes.label("medal_time")
        holder = nodes.find("medal", Node)
        self._medals = {
            medal: holder.add(Grid(kit, shape=1, gap=0)).add(MedalPicture(kit, medal))
            for medal in (Medal.GOLD, Medal.SILVER)
        }
        self._medal_shown: tuple[Medal, int] | None = None
        self._medal_plate.shown = False
        if game.deadline is None:
            self._time.style = "option"
            self._time.set_text(kit.phrase("link.relaxed"))
            self._time_meter.shown = False
        self.show_counts()

    @property
    def is_low(self) -> bool:
        return self.seconds is not None and self.seconds <= self._low_seconds

    def show_counts(self) -> None:
        for label, count in ((self._hints, self._game.hints_left), (self._pairs, self._game.pairs_left)):
            if label.text and label.text != str(count):
                bump(label)
            label.set_text(str(count))
        if self.score.value != self._game.score:
            self.score.roll_to(self._game.score)
            bump(self.score.label, 0.4)

    def show_time(self, now: int) -> None:
        """Called on every frame, so it redraws only what has changed."""
        game = self._game
        if (left := game.time_left(now)) is not None:
            # A win is paid by whole seconds, and the clock then shows those.
            seconds = left // SECOND if game.outcome is Outcome.WON else math.ceil(left / SECOND)
            if seconds != self.seconds:
                self._show_seconds(seconds)
            self._most_time = max(self._most_time, left)
            _fill(self._time_meter, left / self._most_time)
        combo = game.combo_at(now)
        _fill(
            self._combo_meter, combo and game.combo_time_left(now) / max(game.setup.scoring.combo_window, 1)
        )
        if combo != self._combo_shown:
            self._show_combo(combo)

    def show_medal(self, in_reach: tuple[Medal, int] | None) -> None:
        """The best medal that is still to be had, and the milliseconds left for it."""
        shown = in_reach and (in_reach[0], in_reach[1] // SECOND)
        if shown == self._medal_shown:
            return
        self._medal_shown, self._medal_plate.shown = shown, shown is not None
        if shown:
            self._medal_time.set_text(clock_text(shown[1]))
            for medal, picture in self._medals.items():
                picture.shown = medal is shown[0]

    def add_time(self, timeline: Timeline, milliseconds: int) -> None:
        mark = self._kit.phrase("link.decimal_mark")
        seconds = f"{milliseconds / SECOND:g}"
        phrase = self._kit.phrase("link.time_added", seconds=lambda: seconds.replace(".", mark()))
        meter = self._time_meter
        words = partial(
            FloatingText, meter, (24, 0), phrase, unit=1, width=meter.box.width, style="link_bonus"
        )
        timeline.effect(words, 0, _BONUS_SECONDS, decorative=False)

    def _show_seconds(self, seconds: int) -> None:
        self.seconds = seconds
        self._time.style = "link_low" if self.is_low else self._time_style
        self._time.set_text(clock_text(seconds))
        self._time_meter.fill.style = "link_time_low" if self.is_low else "link_time"

    def _show_combo(self, combo: int) -> None:
        if combo > max(self._combo_shown or 0, 1):
            bump(self._combo, 0.35)
        self._combo_shown = combo
        self._combo.set_text(self._kit.phrase("link.times", combo=max(combo, 1)))
        for place, lantern in enumerate(self.lanterns):
            lantern.light(place < combo)


def _fill(meter: Meter, share: float) -> None:
    stepped = min(math.ceil(share * _METER_STEPS) / _METER_STEPS, 1)
    if stepped != meter.share:
        meter.show(stepped)
