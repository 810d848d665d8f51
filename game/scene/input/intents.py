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


Intent = PointerMoved | PointerPressed | PointerReleased | Scrolled | Command
