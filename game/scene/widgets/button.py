"""Buttons: what all of them do, and the lacquered one with an icon and a text."""

from game.content.ui.controls import Action
from game.scene.description import Description, State, listed
from game.scene.easing import ease_out, mix
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.render.window import FOREGROUND
from game.scene.scenery import Picture
from game.scene.signals import Signal
from game.scene.sprite import Sprite
from game.scene.viewport import Box, Point
from game.scene.widgets.badge import Badge
from game.scene.widgets.control import Control
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

_RESPONSE_SECONDS = 0.12
_RING_GAP = 9
_MOST_GROWTH = 12
"""In design units, so that a wide button swells no more than a small one."""
_TIP_HEIGHT = 54
_FLAG_HEIGHT = 40


class Pressable(Control):
    """Swells under the pointer, sinks when pressed, and wears a ring in focus. Its looks go in `face`."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.activated: Signal[[]] = Signal()
        self.face = self.add(Node(kit))
        self.ring = self.face.add(Plate(kit, "focus"))
        self.ring.path.set_color_scale_off()  # A disabled face is dimmed, and the focus must not be.
        self.ring.shown = False
        self._tip: Tip | None = None

    def fit(self) -> None:
        self.ring.box = Box(0, 0, self.box.width + 2 * _RING_GAP, self.box.height + 2 * _RING_GAP)

    def restyle(self) -> None:
        lit = self.enabled and (self.hovered or self.focused)
        growth = min(0.06, _MOST_GROWTH / max(self.box.width, 1))
        start, end = self.face.path.get_sx(), 1 - growth if self.held else 1 + growth * lit
        self.tween(
            "swell", _RESPONSE_SECONDS, lambda t: self.face.path.set_scale(mix(start, end, ease_out(t)))
        )
        shade = 0.55 if not self.enabled else 0.85 if self.held else 1.14 if lit else 1
        self.face.path.set_color_scale(shade, shade, shade, 1)
        self.ring.shown = self.focused
        text = self.tip_text() if (self.hovered or self.focused) and not self.held else ""
        if self._tip and self._tip.text != text:
            self._tip.remove()
            self._tip = None
        if text and not self._tip:
            self._tip = self.add(Tip(self, self.tip_text))
            self._tip.arrange()

    def describe(self) -> Description:
        words = self.face.words()
        if (tip := self.tip_text()) not in words:
            words.append(tip)
        # A card's number is part of its name, but 2048 is a whole name.
        split = 2 if words[0].isdecimal() and len(words[0]) < 4 else 1
        return Description(listed(words[:split]), "button", listed(words[split:]), self.states())

    def states(self) -> tuple[State, ...]:
        return () if self.enabled else ("unavailable",)

    def tip_text(self) -> str:
        """What to call it, if its face does not say."""
        return ""

    def release(self, point: Point | None) -> None:
        if point and self.is_hit(point):
            self.activate()

    def command(self, action: Action) -> bool:
        if action is Action.CONFIRM:
            self.activate()
        return action is Action.CONFIRM

    def activate(self) -> None:
        self.kit.audio.play("press" if self.enabled else "refuse")
        if self.enabled:
            self.activated.emit()


class Button(Pressable):
    """One that is about as wide as it is high shows only its icon, and its text as a tip."""

    def __init__(
        self,
        kit: Kit,
        phrase: Phrase,
        *,
        icon: str | None = None,
        model: str | None = None,
        style: str = "button",
    ) -> None:
        super().__init__(kit)
        self._plate = self.face.add(Plate(kit, style))
        self._icon: Node | None = None
        if model:
            self._icon = self.face.add(Sprite(kit, model))
        elif icon:
            self._icon = self.face.add(Picture(kit, f"icons/{icon}", kit.theme.texts["button"].colour))
        self.label = self.face.add(Label(kit, phrase, "button"))
        self.tip: Phrase | None = None

    def set_text(self, phrase: Phrase) -> None:
        self.label.set_text(phrase)

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self.label.shown = self._icon is None or width > 1.6 * height
        padding = 0.26 * height
        self.label.box = Box(0, 0, width - 2 * padding, 0.8 * height)
        if self._icon:
            side = height * (0.78 if isinstance(self._icon, Sprite) else 0.52)
            self._icon.box = Box((padding + side / 2 - width / 2) * self.label.shown, 0, side, side)
            self.label.box = Box(0.5 * side, 0, width - 2 * padding - 1.2 * side, 0.8 * height)

    def tip_text(self) -> str:
        if self.tip:
            return self.tip()
        return "" if self.label.shown else self.label.text


class Card(Button):
    """A model that stands out of the top of a plaque with its name."""

    _flag: Plate | None = None

    def flag(self, phrase: Phrase) -> None:
        """Lays a ribbon across it."""
        self._flag = self.face.add(Plate(self.kit, "primary"))
        self._flag.add(Label(self.kit, phrase, "small"))

    def fit(self) -> None:
        width, height = self.box.width, self.box.height
        plaque = self._plate.box = Box(0, 0.13 * height, width, 0.74 * height)
        self.ring.box = plaque._replace(width=width + 2 * _RING_GAP, height=plaque.height + 2 * _RING_GAP)
        self.label.style = "subheading"
        self.label.box = Box(0, 0.37 * height, 0.88 * width, 0.2 * height)
        if self._icon:
            self._icon.box = Box(0, -0.125 * height, 0.75 * height, 0.75 * height)
        if self._flag:
            self._flag.box = Box(0, 0.26 * height - _FLAG_HEIGHT / 2, 0.78 * width, _FLAG_HEIGHT)
            self._flag.children[0].box = Box(0, 0, 0.7 * width, 0.85 * _FLAG_HEIGHT)


class Tip(Badge):
    """Names a control, on the side of it that has more room."""

    def __init__(self, owner: Node, phrase: Phrase) -> None:
        self._owner = owner
        self.text = phrase()
        """As it was when it appeared."""
        self._label = Label(owner.kit, phrase, "small")
        super().__init__("tip", self._label, 1)
        self.path.set_bin(FOREGROUND, 0)

    def fit(self) -> None:
        owner, screen = self._owner.bounds, self.kit.viewport.visible
        width = self._label.width() + 0.7 * _TIP_HEIGHT
        reach = (screen.width - width) / 2 - _RING_GAP
        y = (owner.height + _TIP_HEIGHT) / 2 + 2 * _RING_GAP
        self.box = Box(
            max(-reach, min(reach, owner.x)) - owner.x, -y if owner.y > 0 else y, width, _TIP_HEIGHT
        )
        self.path.set_pos(self.box.x, 0, -self.box.y)
        super().fit()
