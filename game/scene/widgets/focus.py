"""Hands a screen's intents to its controls, and moves the focus between them."""

from game.content.ui.controls import STEPS, Action
from game.scene.input.intents import (
    Command,
    EditKey,
    Intent,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Scrolled,
    Typed,
)
from game.scene.node import Node
from game.scene.viewport import Box, Point
from game.scene.widgets.button import Pressable
from game.scene.widgets.control import Control


class Focus:
    def __init__(self, root: Node) -> None:
        self.current: Control | None = None
        self.pointed: Control | None = None
        """Whichever came last: the control in focus, or the one under the pointer."""
        self._root = root
        self._hovered: Control | None = None
        self._held: Control | None = None

    @property
    def controls(self) -> list[Control]:
        """Those on show, in the order that they are drawn. A control has no others inside it."""
        found, waiting = [], [self._root]
        while waiting:
            if (node := waiting.pop()).shown:
                if isinstance(node, Control):
                    found.append(node)
                else:
                    waiting += reversed(node.children)
        return [control for control in found if control.TAKES_INPUT]

    def give_to(self, control: Control | None) -> None:
        previous, self.current = self.current, control
        self.pointed = control
        if previous and previous is not control:
            _set(previous, "focused", False)
            if previous.parent:
                previous.set_current(False)
        if control:
            control.set_current(True)
            _set(control, "focused", self._root.kit.shows_focus)

    def refresh(self) -> None:
        """Shows or hides the focus as the last device asks, and takes it off a control that has gone."""
        controls = self.controls
        self.give_to(self.current if self.current in controls else next(iter(controls), None))

    def tab(self, step: int) -> None:
        """To the next or the previous control in reading order, wrapping at the ends."""
        if controls := sorted(self.controls, key=lambda control: (round(control.bounds.y), control.bounds.x)):
            index = controls.index(self.current) + step if self.current in controls else 0
            self._root.kit.shows_focus = True
            self._root.kit.audio.play("hover")
            self.give_to(controls[index % len(controls)])

    def suspend(self) -> None:
        """The screen is covered, or the window has lost the focus: nothing stays pressed or lit."""
        self._release(None)
        self._hover(None)
        if self.current:
            _set(self.current, "focused", False)

    def handle(self, intent: Intent) -> bool:
        """Returns whether a control had a use for it."""
        match intent:
            case PointerMoved(point) if self._held and self._held.parent:
                self._held.drag(point)
            case PointerMoved(point):
                self._hover(point)
            case PointerPressed(point):
                return self._press(point)
            case PointerReleased(point):
                self._release(point)
                if self._hovered:  # After a drag, the pointer is no longer over what was pressed.
                    self._hover(point)
            case Scrolled(point, steps):
                if control := self._at(point):
                    control.scroll(steps)
            case Typed() | EditKey() if self.current:
                self.current.type(intent)
            case Command(action):
                return self._command(action)
        return True

    def _press(self, point: Point) -> bool:
        self._release(None)
        self._root.kit.shows_focus = False
        self._hover(point)
        self._held = control = self._at(point)
        self.give_to(control or self.current)
        if control:
            _set(control, "held", True)
            control.press(point)
        return control is not None

    def _release(self, point: Point | None) -> None:
        held, self._held = self._held, None
        if held and held.parent:
            _set(held, "held", False)
            held.release(point)

    def _hover(self, point: Point | None) -> None:
        previous, self._hovered = self._hovered, point and self._at(point)
        if previous and previous is not self._hovered and previous.parent:
            _set(previous, "hovered", False)
            previous.hover(None)
        if control := self._hovered:
            self.pointed = control
            if control is not previous and isinstance(control, Pressable) and control.enabled:
                control.kit.audio.play("hover")
            _set(control, "hovered", True)
            control.hover(point)

    def _command(self, action: Action) -> bool:
        kit = self._root.kit
        if action in STEPS or action is Action.CONFIRM:
            kit.shows_focus = True
            self._hover(None)
        self.refresh()
        if self.current is None:
            return False
        if self.current.command(action):
            return True
        if action in STEPS and (neighbour := self._neighbour(self.current, *STEPS[action])):
            kit.audio.play("hover")
            self.give_to(neighbour)
            return True
        return False

    def _at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls) if control.is_hit(point)), None)

    def _neighbour(self, origin: Control, down: int, right: int) -> Control | None:
        costs = {
            control: cost
            for control in self.controls
            if control is not origin
            and (cost := _cost(origin.bounds, control.bounds, down, right)) is not None
        }
        return min(costs, key=costs.__getitem__, default=None)


def _cost(origin: Box, target: Box, down: int, right: int) -> float | None:
    """How far a step is, counting sideways distance more. None if the target does not lie that way."""
    apart_x, apart_y = target.x - origin.x, target.y - origin.y
    gap_x = abs(apart_x) - (origin.width + target.width) / 2
    gap_y = abs(apart_y) - (origin.height + target.height) / 2
    ahead, gap, aside, off_centre = (
        (apart_y * down, gap_y, gap_x, apart_x) if down else (apart_x * right, gap_x, gap_y, apart_y)
    )
    if ahead <= 0 or gap < -1:
        return None
    return gap + 3 * max(aside, 0) + 0.05 * abs(off_centre)


def _set(control: Control, state: str, value: bool) -> None:
    if getattr(control, state) != value:
        setattr(control, state, value)
        if control.parent:
            control.restyle()
