"""What the player means, whatever they hold. Points are design units."""

from dataclasses import dataclass

from game.content.ui.controls import Action
from game.scene.viewport import Point


@dataclass(frozen=True)
class PointerMoved:
    point: Point


@dataclass(frozen=True)
class PointerPressed:
    point: Point


@dataclass(frozen=True)
class PointerReleased:
    point: Point


@dataclass(frozen=True)
class Scrolled:
    point: Point
    steps: int


@dataclass(frozen=True)
class Command:
    action: Action
    repeated: bool = False
    """Its button is only being held."""


@dataclass(frozen=True)
class Typed:
    text: str
    """As the system's keyboard layout or input method made it."""


EDITING_KEYS = ("backspace", "delete", "arrow_left", "arrow_right", "home", "end")


@dataclass(frozen=True)
class EditKey:
    key: str
    selects: bool = False


Intent = PointerMoved | PointerPressed | PointerReleased | Scrolled | Command | Typed | EditKey
