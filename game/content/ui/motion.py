"""The timings that every game shares, in seconds: assets/tuning/motion.yaml."""

from typing import Annotated

from pydantic import Field, PositiveFloat

from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Seconds


class Phases(Model):
    anticipation: Seconds
    impact: Seconds
    confirmation: Seconds


class Motion(FileModel):
    PATH = ASSETS / "tuning" / "motion.yaml"

    swap: Seconds
    refusal: Phases
    match: Phases
    pop: Seconds
    gravity: PositiveFloat
    """In cells per second squared."""
    longest_fall: Seconds
    landing: Seconds
    shuffle: Phases
    deal: Seconds
    flight: Seconds
    screen_fade: Seconds
    overlay: Seconds
    result_guard: Seconds
    question_guard: Seconds = 0.45
    notice: Seconds
    replay_pause: Seconds
    replay_speeds: Annotated[tuple[Annotated[float, Field(ge=0.1, le=20)], ...], Field(min_length=1)] = (
        1,
        2,
        4,
    )
    """A replay starts at the first, and its button goes round them."""
    speeds: Annotated[tuple[Annotated[float, Field(ge=0.1, le=10)], ...], Field(min_length=1)]
    """The animation speeds that the settings offer."""
    flare_gap: Annotated[float, Field(ge=0.34, le=60)]
    """The least time between two flashes of light. The lower limit keeps them under three a second."""
    drag_to_swap: Annotated[float, Field(gt=0, le=1)]
    """In cells."""
