"""The campaign's economy, pacing and map: assets/tuning/campaign.yaml."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from game.content.faults import Flaw, Keys
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Fraction, Model, Name, Seconds
from game.content.reader.library import Library
from game.content.reader.references import missing_backdrop, unknown_name
from game.content.ui.motion import Phases
from game.content.ui.strings import Strings


class Boost(Model):
    grant: PositiveInt
    wait_seconds: PositiveFloat
    cap: Annotated[int, Field(ge=1, le=999)]


class BlastTimes(Model):
    wind_up: Seconds
    popper: Seconds
    firecracker: Seconds
    sticky_rice: Seconds
    dragon_fly: Seconds
    duo: Seconds
    longest: Seconds
    """However many specials fire in a pass, they are fitted into this."""
    confirmation: Seconds
    next_starts_at: Fraction = 0.85
    """The next blast of a combination starts when this share of the last has played."""


class Place(Model):
    name: Name
    """Its string in map.yaml."""
    backdrop: Name
    lantern: Colour
    board: Name = "bamboo"
    music: Name = "play"


class CampaignTuning(FileModel):
    PATH = ASSETS / "tuning" / "campaign.yaml"

    boost: Boost
    hint_after: Seconds
    low_moves: NonNegativeInt
    making: Phases
    booster: Phases
    blasts: BlastTimes
    scooter: Seconds
    firework_gap: Seconds
    longest_fireworks: Seconds
    finale_specials: Annotated[int, Field(ge=0, le=30)] = 9
    """In a stage with stars, at most this many spare moves become specials."""
    finale_gap: Seconds = 0.1
    before_result: Seconds
    estimate_games: PositiveInt
    backdrop_tint: Colour = (0.82, 0.82, 0.86, 1)
    """On a place's backdrop in play."""
    gold_lantern: Colour
    places: Annotated[tuple[Place, ...], Field(min_length=1)]
    own_stages: Place

    def flaws(self) -> Iterator[Flaw]:
        names = Strings(Library()).keys("map")
        places: dict[Keys, Place] = {("places", index): place for index, place in enumerate(self.places)}
        for keys, place in (places | {("own_stages",): self.own_stages}).items():
            yield from missing_backdrop(keys, place.backdrop)
            yield from unknown_name(keys, "string", f"map.{place.name}", names)
