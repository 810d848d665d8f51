"""What each level of quality draws: assets/tuning/quality.yaml."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat

from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Model

QualityLevel = Literal["low", "high"]


class QualityPreset(Model):
    normal_maps: bool
    """The lanterns light each bump of a tile, and not the tile as a whole."""
    live_board: bool
    """Light sways on the board, and it shakes with its tiles. Otherwise it is in the static layer."""
    smooth_backdrop: bool
    """A backdrop is filtered when it is shrunk, and changes its tint gradually."""
    most_shattered: NonNegativeInt
    """How many popping tiles may break into shards at once. Any more only shrink."""
    extra_glows: bool
    """Rays and rings behind pairs, merges and gifts, and the light that 2048 spills."""
    particle_density: Annotated[float, Field(ge=0, le=2)]
    widest_glow: PositiveFloat
    """In cells. Rays are cut to this radius, and a shockwave that reaches further is left out."""
    halo_size: Annotated[float, Field(gt=0, le=2)]
    """Multiplies the width of the light around a lantern."""


class Quality(FileModel):
    PATH = ASSETS / "tuning" / "quality.yaml"

    low: QualityPreset
    high: QualityPreset
