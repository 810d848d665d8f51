"""A level: stages/link/NAME.yaml."""

from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from game.content.common.levels import NamedLevel, load_drawn_level
from game.content.faults import Flaw
from game.content.link.shape import ShapeFile
from game.content.reader.fields import Colour, Model

_AN_HOUR = 3600


class MedalTimes(Model):
    """Seconds. Bronze is for clearing the board in any time."""

    silver: float = Field(gt=0, le=_AN_HOUR)
    gold: float = Field(gt=0, le=_AN_HOUR, description="With no hint and no Rearrange.")

    @model_validator(mode="after")
    def _gold_is_quicker(self) -> Self:
        if self.gold > self.silver:
            raise ValueError("gold allows more seconds than silver. Make it the smaller.")
        return self


class LevelFile(ShapeFile, NamedLevel):
    """A level of Lantern Link."""

    seconds: float = Field(ge=1, le=_AN_HOUR, description="What the clock starts at.")
    pair_seconds: float = Field(ge=0, le=_AN_HOUR, description="What each pair adds to the standard clock.")
    medals: MedalTimes | None = Field(default=None, description="The most seconds that earn silver and gold.")
    colour: Colour = Field(
        default=(1, 0.76, 0.32, 1), description="Of its thumbnail, and of a picture's frame."
    )

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        return load_drawn_level(path or cls.PATH, cls)

    def flaws(self) -> list[Flaw]:
        return [*super().flaws(), *self.shape_flaws()]
