"""Colours and text styles: assets/tuning/theme.yaml."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat

from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Model, Name

CLEAR = (0.0, 0.0, 0.0, 0.0)


class Surface(Model):
    """A rounded plate. Lengths are in design units."""

    top: Colour
    bottom: Colour
    rim: Colour = CLEAR
    rim_width: NonNegativeFloat = 0
    radius: NonNegativeFloat = 24
    shine: NonNegativeFloat = 0
    pattern: NonNegativeFloat = 0
    shadow: Colour = CLEAR
    shadow_drop: float = 8


class TextStyle(Model):
    size: PositiveFloat
    colour: Colour
    outline: Colour | None = None


class BoardStyle(Model):
    frame: Colour
    binding: Colour
    grout: Colour
    cell: Colour


class Light(Model):
    ambient: Colour
    lantern_strength: NonNegativeFloat
    sway_degrees: NonNegativeFloat


class Theme(FileModel):
    PATH = ASSETS / "tuning" / "theme.yaml"

    light: Light
    veil: Colour
    text_scales: Annotated[tuple[Annotated[float, Field(ge=0.5, le=3)], ...], Field(min_length=1)]
    """The text sizes that the settings offer."""
    surfaces: dict[Name, Surface]
    marks: dict[Name, Surface]
    texts: dict[Name, TextStyle]
    boards: dict[Name, BoardStyle]
