"""Anything that can be pointed at or focused."""

from game.content.ui.controls import Action
from game.scene.description import Description
from game.scene.input.intents import EditKey, Typed
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.viewport import Point


class Control(Node):
    """`Focus` sets its states and calls its methods. Points are design units on the screen."""

    TAKES_INPUT = True
    """Otherwise it is only there to be watched."""
    TAKES_TEXT = False
    """While it has the focus, letters are text and not actions."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.hovered = False
        self.focused = False
        """It has the focus, and the focus is on show."""
        self.held = False
        self._enabled = True

    @property
    def enabled(self) -> bool:
        return self._enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        if enabled != self._enabled:
            self._enabled = enabled
            self.restyle()

    def describe(self) -> Description:
        raise NotImplementedError

    def words(self) -> list[str]:
        """It is described when it has the focus, and not with the rest of its screen."""
        return []

    def is_hit(self, point: Point) -> bool:
        return self.bounds.contains(point)

    def restyle(self) -> None:
        """One of its states has changed."""

    def set_current(self, is_current: bool) -> None:
        """It has gained or lost the focus, whether or not the focus is on show."""

    def hover(self, point: Point | None) -> None:
        """The pointer moved over it, or left."""

    def press(self, point: Point) -> None:
        """The button went down on it. It now hears of the pointer until `release`."""

    def drag(self, point: Point) -> None:
        """The pointer moved while it is held, over it or not."""

    def release(self, point: Point | None) -> None:
        """With no point, the press was cut short, as by an overlay or the loss of focus."""

    def scroll(self, steps: int) -> None:
        """The wheel turned over it. Positive is down."""

    def type(self, intent: Typed | EditKey) -> None:
        """Text was typed while it has the focus."""

    def command(self, action: Action) -> bool:
        """Returns whether it had a use for the action."""
        return False
