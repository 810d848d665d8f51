"""A row of the settings, with a switch, a slider or a choice."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from game.content.ui.controls import STEPS, Action, Controls
from game.scene.description import Description, Role, listed
from game.scene.easing import clamp
from game.scene.input.intents import EditKey, Typed
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box, Point
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

T = TypeVar("T")
_SLIDER_STEPS = 10
_EDITOR_SHARE = 0.42
_TYPING_SECONDS = 1.2
"""Digits that follow each other sooner than this are one number."""
_MOST_DIGITS = 9


class Editor(Node, Generic[T]):
    """Shows a value that lives elsewhere, and asks for it to be changed."""

    ROLE: ClassVar[Role]

    def __init__(self, kit: Kit, get: Callable[[], T], put: Callable[[T], object]) -> None:
        super().__init__(kit)
        self.get = get
        self.put = put

    def step(self, direction: int) -> None:
        """Left or Right."""

    def confirm(self) -> None:
        self.step(1)

    def click(self, across: float) -> None:
        """`across` is 0 at its left edge and 1 at its right."""
        self.confirm()

    def slide(self, across: float) -> None:
        """The pointer is down on its row."""

    def type(self, text: str) -> None:
        """It was typed while its row has the focus."""


class Switch(Editor[bool]):
    ROLE = "switch"

    def __init__(self, kit: Kit, get: Callable[[], bool], put: Callable[[bool], object]) -> None:
        super().__init__(kit, get, put)
        self._track = self.add(Plate(kit, "track"))
        self._knob = self.add(Plate(kit, "knob"))
        self._state = self.add(
            Label(kit, lambda: kit.phrase("common.on" if get() else "common.off")(), "small")
        )

    def confirm(self) -> None:
        self.put(not self.get())

    def fit(self) -> None:
        height, side = self.box.height, 1 if self.get() else -1
        width = 2.5 * height
        x = (self.box.width - width) / 2
        self._track.style = "fill" if self.get() else "track"
        self._track.box = Box(x, 0, width, height)
        self._knob.box = Box(x + side * (width - height) / 2, 0, 0.86 * height, 0.86 * height)
        self._state.box = Box(x - side * 0.4 * height, 0, width - 1.2 * height, height)


class Slider(Editor[float]):
    ROLE = "slider"

    def __init__(self, kit: Kit, get: Callable[[], float], put: Callable[[float], object]) -> None:
        super().__init__(kit, get, put)
        self._track = self.add(Plate(kit, "track"))
        self._fill = self.add(Plate(kit, "fill"))
        self._knob = self.add(Plate(kit, "knob"))

    def step(self, direction: int) -> None:
        self._put_rounded(self.get() + direction / _SLIDER_STEPS)

    def words(self) -> list[str]:
        return [f"{self.get():.0%}"]

    def confirm(self) -> None:
        """A slider is moved, not confirmed."""

    def slide(self, across: float) -> None:
        if across > -0.15:
            self._put_rounded(across)

    def fit(self) -> None:
        height = self.box.height
        width = self.box.width - 0.8 * height
        filled = width * self.get()
        self._track.box = Box(0, 0, width + 0.4 * height, 0.4 * height)
        self._fill.box = Box((filled - width) / 2, 0, filled + 0.4 * height, 0.4 * height)
        self._knob.box = Box(filled - width / 2, 0, 0.8 * height, 0.8 * height)

    def _put_rounded(self, value: float) -> None:
        value = round(clamp(value) * _SLIDER_STEPS) / _SLIDER_STEPS
        if value != self.get():
            self.put(value)


class Choice(Editor[T]):
    ROLE = "choice"

    def __init__(
        self, kit: Kit, get: Callable[[], T], put: Callable[[T], object], names: Mapping[T, Phrase]
    ) -> None:
        super().__init__(kit, get, put)
        self._values = list(names)
        self._track = self.add(Plate(kit, "track"))
        self._arrows = [self.add(Picture(kit, f"icons/{side}")) for side in ("left", "right")]
        self._name = self.add(Label(kit, lambda: names[get()]() if get() in names else str(get()), "small"))

    def step(self, direction: int) -> None:
        place = self._values.index(self.get()) if self.get() in self._values else -direction
        self.put(self._values[(place + direction) % len(self._values)])

    def click(self, across: float) -> None:
        self.step(-1 if 0 <= across < 0.3 else 1)

    def fit(self) -> None:
        _fit_between(self, self._track, self._name, self._arrows)


class Stepper(Editor[int]):
    """A whole number, which can be typed too. `names` are shown in place of some numbers."""

    ROLE = "number"

    def __init__(
        self,
        kit: Kit,
        get: Callable[[], int],
        put: Callable[[int], object],
        limits: Callable[[], tuple[int, int]] | tuple[int, int],
        names: Mapping[int, Phrase] | None = None,
    ) -> None:
        super().__init__(kit, get, put)
        self._limits = limits
        self._typed, self._typed_at = "", 0.0
        self._track = self.add(Plate(kit, "track"))
        self._signs = [self.add(Picture(kit, f"icons/{sign}")) for sign in ("minus", "plus")]
        self._number = self.add(
            Label(kit, lambda: names[get()]() if names and get() in names else str(get()), "option")
        )

    def step(self, direction: int) -> None:
        self._typed = ""
        self._put_within_limits(self.get() + direction)

    def click(self, across: float) -> None:
        if across >= 0 and abs(across - 0.5) > 0.12:
            self.step(-1 if across < 0.5 else 1)

    def type(self, text: str) -> None:
        if text.isascii() and text.isdecimal():
            goes_on = self.kit.clock.now - self._typed_at < _TYPING_SECONDS
            self._typed, self._typed_at = (self._typed * goes_on + text)[-_MOST_DIGITS:], self.kit.clock.now
            self._put_within_limits(int(self._typed))

    def fit(self) -> None:
        _fit_between(self, self._track, self._number, self._signs)

    def _put_within_limits(self, value: int) -> None:
        least, most = self._limits() if callable(self._limits) else self._limits
        self.put(max(least, min(value, most)))


def _fit_between(editor: Node, track: Node, label: Node, signs: list[Picture]) -> None:
    width, height = editor.box.width, editor.box.height
    track.box = Box(0, 0, width, height)
    label.box = Box(0, 0, width - 1.6 * height, height)
    for side, sign in zip((-1, 1), signs, strict=True):
        sign.box = Box(side * (width - height) / 2, 0, 0.5 * height, 0.5 * height)


class Option(Pressable):
    def __init__(self, kit: Kit, phrase: Phrase, icon: str | Node) -> None:
        super().__init__(kit)
        self._plate = self.face.add(Plate(kit, "card"))
        colour = kit.theme.texts["heading"].colour
        self._icon = self.face.add(Picture(kit, f"icons/{icon}", colour) if isinstance(icon, str) else icon)
        self._label = self.face.add(Label(kit, phrase, "option", align="left"))
        self._editor: Editor[Any] | None = None
        self._has_repeated = False

    @property
    def steps_sideways(self) -> bool:
        """Left and Right change its value. On a switch they move the focus."""
        return not isinstance(self._editor, Switch)

    def describe(self) -> Description:
        if self._editor is None:
            return super().describe()
        return Description(
            listed(self._label.words()), self._editor.ROLE, listed(self._editor.words()), self.states()
        )

    def speak_as(self, name: Phrase) -> None:
        self._label.spoken = name

    def set_editor(self, editor: Editor[Any]) -> None:
        self._editor = self.face.add(editor)

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        left, right = -width / 2 + 1.02 * height, width / 2 - 0.2 * height
        setter_width = (
            1.6 * height if isinstance(self._editor, Switch) else max(_EDITOR_SHARE * width, 2.1 * height)
        )
        label_width = right - left - setter_width - 0.1 * height
        self._plate.box = Box(0, 0, width, height)
        side = height * (0.5 if isinstance(self._icon, Picture) else 0.8)
        self._icon.box = Box(-width / 2 + 0.54 * height, 0, side, side)
        self._label.box = Box(left + label_width / 2, 0, label_width, 0.9 * height)
        if self._editor:
            self._editor.box = Box(right - setter_width / 2, 0, setter_width, 0.62 * height)

    def press(self, point: Point) -> None:
        self.drag(point)
        self._has_repeated = False
        if isinstance(self._editor, Stepper):
            self.after("repeat", self.kit.library.tuning(Controls).repeat_delay, partial(self._repeat, point))

    def drag(self, point: Point) -> None:
        if self._editor:
            self._editor.slide(self._across(self._editor, point))

    def release(self, point: Point | None) -> None:
        self.clean_up("repeat")
        if self._editor and point and self.is_hit(point) and not self._has_repeated:
            self._editor.click(self._across(self._editor, point))
            self.activate()

    def scroll(self, steps: int) -> None:
        if isinstance(self._editor, Stepper):
            self._editor.step(-steps)

    def type(self, intent: Typed | EditKey) -> None:
        if self._editor and isinstance(intent, Typed):
            self._editor.type(intent.text)

    def command(self, action: Action) -> bool:
        if self._editor is None:
            return False
        if action is Action.CONFIRM:
            self._editor.confirm()
        elif action in (Action.LEFT, Action.RIGHT) and self.steps_sideways:
            self._editor.step(STEPS[action][1])
        else:
            return False
        self.activate()
        return True

    def _repeat(self, point: Point) -> None:
        if self._editor:
            self._has_repeated = True
            self.after(
                "repeat", self.kit.library.tuning(Controls).repeat_interval, partial(self._repeat, point)
            )
            self._editor.click(self._across(self._editor, point))

    @staticmethod
    def _across(editor: Node, point: Point) -> float:
        bounds = editor.bounds
        return (point[0] - bounds.x) / bounds.width + 0.5
