"""The timer, the streak, the Matches Bar and the Gift Slot."""

import math

from panda3d.core import NodePath

from game.rules.scoops import Gift, ScoopsGame
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.kit import Kit
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.render.atlas import Atlas, Image
from game.scene.render.batch import FLAT, Shape, quad
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.scenery import Glow, Picture, add_idle_motion
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.gauges import Meter, bump
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.scoops.names import name_of

_AWNING_SHARPNESS = 1.3
_EMPTY_ICON = (1.0, 0.9, 0.8, 0.25)
_RAYS = (1.0, 0.8, 0.35, 0.9)


class Timer:
    """The time left or, in a round with no clock, the matches left."""

    def __init__(self, kit: Kit, nodes: NamedNodes, game: ScoopsGame, warning: float) -> None:
        self._kit = kit
        self._game = game
        self._warning = warning
        self._title, self._label = nodes.label("timer_title"), nodes.label("timer")
        self._plate = nodes.find("timer_plate", Plate)
        self._usual_style = self._plate.style
        self._shown: tuple[int | None, int | None] | None = None

    def show(self, now: int) -> None:
        setup = self._game.setup
        seconds = setup.round_ms and math.ceil((setup.round_ms - now) / 1000)
        matches = setup.matches and setup.matches - self._game.matches
        if (seconds, matches) == self._shown:
            return
        has_ticked = self._shown is not None and self._shown[0] != seconds
        was_late = self._plate.style != self._usual_style
        self._shown = seconds, matches
        is_late = seconds is not None and seconds <= self._warning
        if seconds is None:
            title = "matches_left"
        elif matches:
            title = "and_matches"
        else:
            title = "hurry" if is_late and seconds else "time"
        self._title.set_text(self._kit.phrase(f"scoops.{title}", count=matches))
        self._label.set_text(str(matches) if seconds is None else f"{seconds // 60}:{seconds % 60:02}")
        self._plate.style = "scoops_alarm" if is_late else self._usual_style
        self._plate.fit()
        if is_late and has_ticked and seconds:
            bump(self._plate, 0.12)
            self._kit.audio.play("tick")
            if not was_late:
                self._kit.announcements.post(self._kit.phrase("speech.seconds", count=seconds))


class Streak:
    """The multiplier from ×2, and the time left to keep it going."""

    def __init__(self, kit: Kit, nodes: NamedNodes, game: ScoopsGame) -> None:
        self._game = game
        self._label = nodes.label("multiplier")
        self.window = nodes.find("streak_window", Node).add(Meter(kit, "scoops_streak"))
        self._label.shown = False
        self._advice = nodes.label("streak_advice")
        self._advice.set_text(kit.phrase("scoops.streak_advice", seconds=f"{game.setup.streak_ms / 1000:g}"))
        self._multiplier = 1

    def show(self, now: int) -> None:
        game = self._game
        share = 0 if game.is_over else (game.streak_left(now) or 0) / game.setup.streak_ms
        if share != self.window.share:
            self.window.show(share)
        multiplier = game.multiplier(now)
        if multiplier != self._multiplier:
            self._multiplier = multiplier
            self._label.set_text(f"×{multiplier}" if multiplier > 1 else "")
            self._label.shown, self._advice.shown = multiplier > 1, multiplier == 1
            bump(self._label, 0.45)


class MatchesBar:
    """It follows the animation, a little behind the rules."""

    def __init__(self, kit: Kit, nodes: NamedNodes, game: ScoopsGame) -> None:
        self._full = game.setup.bar_points
        self._label = nodes.label("bar_count")
        self.meter = nodes.find("bar", Node).add(Meter(kit, "scoops_bar", game.bar / self._full))
        self.points = game.bar
        self._label.set_text(self._count)

    def fill_to(self, points: int) -> None:
        self.points = points
        self.meter.slide_to(min(points / self._full, 1))
        self._label.fit()

    def pay_out(self, overflow: int) -> None:
        self.meter.show(1)
        self.fill_to(overflow)

    def _count(self) -> str:
        return f"{min(self.points, self._full)}/{self._full}"


class GiftSlot(Pressable):
    """Fills its parent's box."""

    def __init__(self, kit: Kit, gift: Gift | None) -> None:
        super().__init__(kit)
        self._plate = self.face.add(Plate(kit, "scoops_well"))
        self._empty = self.face.add(Picture(kit, "icons/gift", _EMPTY_ICON))
        self._rays = self.face.add(Glow(kit, _RAYS, rays=10))
        self._sprites = {kind: self.face.add(Sprite(kit, PIECE_NAMES[kind])) for kind in Gift}
        self._label = self.face.add(Label(kit, "", "small"))
        self.gift: Gift | None = None
        self.set_gift(gift)

    @property
    def gift_size(self) -> float:
        """A gift flies at this size too, so that it needs no sprite of its own."""
        return 0.72 * self.box.height

    def set_gift(self, gift: Gift | None) -> None:
        if self.gift:
            self._sprites[self.gift].clean_up("idle")
        self.gift = gift
        for kind, sprite in self._sprites.items():
            sprite.shown = kind == gift
        if gift:
            add_idle_motion(self._sprites[gift], self._sprites[gift].quad, "bob")
        self._rays.shown, self._empty.shown = gift is not None, gift is None
        self._plate.style = "scoops_ready" if gift else "scoops_well"
        self._plate.fit()
        self._label.set_text(self.kit.phrase("scoops.place" if gift else "scoops.gift_slot"))
        if self.hovered or self.focused:
            self.restyle()  # Its tip names the gift.

    def fit(self) -> None:
        self.fill_parent()
        super().fit()
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self._empty.box = Box(0, -0.1 * height, 0.42 * height, 0.42 * height)
        self._rays.box = Box(0, -0.1 * height, 1.3 * height, 1.3 * height)
        for sprite in self._sprites.values():
            sprite.box = Box(0, -0.12 * height, self.gift_size, self.gift_size)
        self._label.box = Box(0, 0.34 * height, 0.88 * width, 0.22 * height)

    def tip_text(self) -> str:
        return name_of(self.kit, self.gift)() if self.gift else self.kit.phrase("scoops.slot_empty")()


class Awning(Node):
    """The cart's striped canopy. It fills its parent's box, in the two colours of a surface."""

    def fit(self) -> None:
        self.fill_parent()
        style, width, height = self.kit.theme.surfaces["scoops_awning"], self.box.width, self.box.height

        def paint(cell: NodePath) -> None:
            inputs = {"size": (width, height), "stripe": style.top, "ground": style.bottom, "trim": style.rim}
            unit_quad(cell, "scoops_awning").set_shader_inputs(**inputs)

        def shape(atlas: Atlas, pixels: float) -> Shape:
            texels = (
                math.ceil(width * pixels * _AWNING_SHARPNESS),
                math.ceil(height * pixels * _AWNING_SHARPNESS),
            )
            region = atlas.region(Image((style, texels), *texels, paint))
            return Shape(FLAT, quad((-width / 2, -height / 2, width / 2, height / 2), region))

        set_mesh(self.path, Mesh(shape))
