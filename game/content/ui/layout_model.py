"""What a layout file can say. Lengths are design units; x runs right and y runs down."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from game.content.reader.fields import Colour, Model, Name, Version1

_Length = Annotated[float, Field(ge=0, le=4000)]
Frame = tuple[float, float, _Length, _Length]
"""The x and y of a node's centre, measured from its parent's centre; then its width and height."""
Edge = Literal["top", "bottom", "left", "right"]
WHITE = (1.0, 1.0, 1.0, 1.0)


class Element(Model):
    box: Frame | None = None
    """For both shapes of window, unless `wide` or `tall` says otherwise. With no box, a node is not shown."""
    wide: Frame | None = None
    tall: Frame | None = None
    pin: tuple[Edge, ...] = ()
    """Edges of the window that it keeps its distance from, where the window has room to spare."""
    children: "dict[Name, AnyElement]" = {}  # noqa: RUF012  pydantic copies defaults

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        if not (self.box or self.wide or self.tall or isinstance(self, BackdropElement)):
            raise ValueError("it has no place. Give it a box, or a wide and a tall one.")
        return self


class GroupElement(Element):
    """Holds its children, or whatever the game puts there."""

    type: Literal["group"]
    stack: NonNegativeFloat | None = None
    """Stacks the children that are shown, this far apart, so that a hidden one leaves no gap."""


class BackdropElement(Element):
    type: Literal["backdrop"]
    picture: Name
    tint: Colour = WHITE


class PictureElement(Element):
    type: Literal["picture"]
    picture: str
    tint: Colour = WHITE
    mirror: bool = False
    motion: Literal["none", "sway", "drift", "bob"] = "none"


class ModelElement(Element):
    type: Literal["model"]
    model: Name
    motion: Literal["none", "sway", "drift", "bob"] = "none"


class Pool(Model):
    """Where a lantern's light falls, from the centre of the screen."""

    wide: tuple[float, float, PositiveFloat]
    tall: tuple[float, float, PositiveFloat]
    strength: NonNegativeFloat = 1


class LanternElement(Element):
    type: Literal["lantern"]
    colour: Colour
    pool: Pool | None = None


class PanelElement(Element):
    type: Literal["panel"]
    style: Name = "panel"


class LabelElement(Element):
    type: Literal["label"]
    text: str | None = None
    style: Name = "body"
    align: Literal["left", "centre", "right"] = "centre"
    wrap: bool = False


class ButtonElement(Element):
    type: Literal["button"]
    text: str
    """Shown on the button, or beside it on hover and focus if it is too narrow for more than its icon."""
    icon: Name | None = None
    model: Name | None = None
    style: Name = "button"
    card: bool = False
    """Its model stands over its text."""


class OptionElement(Element):
    """A row of the settings. The game gives it a switch, a slider or a choice."""

    type: Literal["option"]
    text: str
    icon: Name


AnyElement = Annotated[
    GroupElement
    | BackdropElement
    | PictureElement
    | ModelElement
    | LanternElement
    | PanelElement
    | LabelElement
    | ButtonElement
    | OptionElement,
    Field(discriminator="type"),
]


class Layout(Model):
    version: Version1
    nodes: dict[Name, AnyElement]
    """Drawn in this order. A name is unique in its file."""
