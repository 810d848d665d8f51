"""The editor's brushes."""

from functools import partial

from game.content.campaign.obstacle_tuning import ObstacleTuning
from game.scene.description import State
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.signals import Signal
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.session.workshop.brushes import BRUSHES, Brush, Tools

_ICONS = {"eraser": "eraser", "void": "close", "cell": "dice", "current": "waves"}
_MODELS = {"wrap": "wrap_parcel"}


def brush_name(kit: Kit, brush: Brush) -> Phrase:
    own = f"workshop.brush_{brush.name}"
    return kit.phrase(own if kit.strings.has(own) else f"pieces.{brush.name}")


class Swatch(Pressable):
    """A picture that is on or off."""

    def __init__(self, picture: Node, name: Phrase) -> None:
        super().__init__(picture.kit)
        self._name = name
        self._plate = self.face.add(Plate(self.kit, "slot"))
        self._picture = self.face.add(picture)

    def show_on(self, is_on: bool) -> None:
        self._plate.style = "picked_brush" if is_on else "slot"
        self._plate.fit()

    def states(self) -> tuple[State, ...]:
        return ("picked",) if self._plate.style == "picked_brush" else super().states()

    def fit(self) -> None:
        super().fit()
        side = self.box.height * (0.56 if isinstance(self._picture, Picture) else 0.84)
        self._plate.box = Box(0, 0, self.box.width, self.box.height)
        self._picture.box = Box(0, 0, side, side)

    def tip_text(self) -> str:
        return self._name()


class Palette(Grid):
    def __init__(self, tools: Tools, title: Label) -> None:
        super().__init__(title.kit, gap=8)
        self.picked: Signal[[]] = Signal()
        self._tools, self._title = tools, title
        self.swatches = {
            brush.name: self.add(Swatch(self._picture(brush), brush_name(self.kit, brush)))
            for brush in BRUSHES
        }
        for brush in BRUSHES:
            self.listen(self.swatches[brush.name].activated, partial(self.pick, brush))
        self.pick(tools.brush)

    def pick(self, brush: Brush) -> None:
        self._tools.brush = brush
        self._title.set_text(name := brush_name(self.kit, brush))
        self._title.spoken = self.kit.phrase("speech.brush", brush=name)
        for key, swatch in self.swatches.items():
            swatch.show_on(key == brush.name)
        self.picked.emit()

    def cycle(self, step: int) -> None:
        self.kit.audio.play("hover")
        self.pick(BRUSHES[(BRUSHES.index(self._tools.brush) + step) % len(BRUSHES)])

    def _picture(self, brush: Brush) -> Node:
        if brush.name not in _ICONS:
            return Sprite(self.kit, _MODELS.get(brush.name, brush.name))
        water = (*self.kit.library.tuning(ObstacleTuning).water[:3], 1)
        colour = water if brush.name == "current" else self.kit.theme.texts["option"].colour
        return Picture(self.kit, f"icons/{_ICONS[brush.name]}", colour)
