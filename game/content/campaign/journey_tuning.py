"""The Journey's rewards: assets/tuning/journey.yaml."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Fraction, Model


class Gift(StrEnum):
    ROW_POPPER = "row_popper"
    COLUMN_POPPER = "column_popper"
    STICKY_RICE = "sticky_rice"
    FIRECRACKER = "firecracker"
    DRAGON_FLY = "dragon_fly"
    EXTRA_MOVES = "extra_moves"


Envelope = Annotated[tuple[Gift, ...], Field(min_length=1, max_length=4)]


class NearMiss(Model):
    """A loss is one if either holds."""

    share: Fraction = Field(description="At most this much of a goal was left, on average.")
    pieces: NonNegativeInt = Field(description="At most this many pieces were left, in all.")


class JourneyTuning(FileModel):
    """The rewards of Pho Logic's Journey."""

    PATH = ASSETS / "tuning" / "journey.yaml"

    losses_to_skip: PositiveInt
    extra_moves: Annotated[int, Field(ge=1, le=99)]
    near_miss: NearMiss
    stars_per_envelope: PositiveInt
    envelopes: Annotated[tuple[Envelope, ...], Field(min_length=1, description="In order, and then again.")]
