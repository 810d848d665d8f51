"""A stage on the map."""

import math

from game.content.catalog.pack import PackStage
from game.content.faults import printable
from game.content.stage import Stage
from game.scene.description import State
from game.scene.kit import Kit
from game.scene.lantern import Lantern
from game.scene.render.lighting import Colour
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge
from game.scene.widgets.button import Pressable
from game.scene.widgets.gauges import bump
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.scene.widgets.stars import Stars

_LOCKED, _UNLIT, _LIT, _HOVERED = 0.1, 0.62, 1.0, 0.3


class StageLantern(Pressable):
    """It burns brighter once its stage is won. A stage with faults has a warning in place of its number."""

    def __init__(
        self,
        kit: Kit,
        entry: PackStage,
        stage: Stage | None,
        colour: Colour,
        emblem: str | None,
        *,
        stars: int,
        is_open: bool,
        is_next: bool,
        is_waiting: bool,
    ) -> None:
        super().__init__(kit)
        self.entry = entry
        self._brightness = _LIT if emblem or is_next else _UNLIT if is_open else _LOCKED
        self._is_open = is_open
        states: dict[State, bool] = {
            "locked": not is_open,
            "won": emblem == "check",
            "gold": emblem == "star",
            "next": is_next,
        }
        self._states = tuple(state for state, holds in states.items() if holds)
        self._lantern = self.face.add(Lantern(kit, colour, cord=46))
        self._lantern.brightness = self._brightness
        self._sign = self._lantern.face.add(
            Label(kit, str(entry.number), "number") if stage else Picture(kit, "icons/warning")
        )
        self._plaque = self.face.add(Plate(kit, "primary" if is_next else "plaque"))
        name = (lambda: stage.name[kit.preferences.language]) if stage else printable(entry.path.name)
        self._name = self._plaque.add(Label(kit, name, "option"))
        note = "broken" if stage is None else "arena" if stage.arena else stage.difficulty.value
        self._note = self._plaque.add(
            Label(kit, kit.phrase("common.in_progress" if is_waiting else f"map.{note}"), "small")
        )
        # Beside a row of stars, a star would not say "gold".
        icon = Picture(kit, f"icons/{'trophy' if stars else emblem or 'lock'}")
        self._medal = self.face.add(
            Badge({"star": "gold", "check": "primary", None: "quiet"}[emblem], icon, 0.6)
        )
        self._medal.shown = emblem == "star" if stars else emblem is not None or not is_open
        self._stars = self.face.add(Stars(kit, stars))
        self._stars.shown = stars > 0
        self._pointer = self.face.add(Picture(kit, "icons/hand"))
        self._pointer.shown = is_next
        self.idle(lambda time: self._pointer.quad.set_z(9 * math.sin(time * 4)))

    def fit(self) -> None:
        self.fill_parent()
        width, height = self.box.width, self.box.height
        plaque = 0.24 * height
        side = height - plaque
        self._lantern.box = Box(0, -plaque / 2, side, side)
        self._sign.box = Box(0, 0, 0.46 * side, 0.34 * side)
        self._plaque.box = Box(0, (height - plaque) / 2, width, plaque)
        self.ring.box = self._plaque.box._replace(width=width + 18, height=plaque + 18)
        self._name.box = Box(0, -0.17 * plaque, width - 28, 0.5 * plaque)
        self._note.box = Box(0, 0.24 * plaque, width - 28, 0.34 * plaque)
        self._medal.box = Box(0.27 * side, 0.02 * side, 0.2 * side, 0.2 * side)
        self._stars.box = Box(0, height / 2 - plaque - 0.07 * side, 0.66 * side, 0.22 * side)
        self._pointer.box = Box(0.25 * side, 0.08 * side, 0.3 * side, 0.3 * side)
        self._pointer.path.set_r(-30)

    def states(self) -> tuple[State, ...]:
        return self._states

    def activate(self) -> None:
        if self._is_open:
            super().activate()
        else:
            self.kit.audio.play("refuse")
            bump(self._medal, 0.5)

    def restyle(self) -> None:
        super().restyle()
        self._lantern.brightness = self._brightness + _HOVERED * (self.hovered or self.focused)
