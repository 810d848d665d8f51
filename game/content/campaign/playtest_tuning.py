"""The bands, the gate's limits and the bots' settings: assets/tuning/playtest.yaml."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.content.campaign.stage_file import Difficulty
from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Fraction, Model
from game.rules.campaign import Special

Amount = Annotated[float, Field(ge=0, le=1000)]
SmallCount = Annotated[int, Field(ge=1, le=100)]
Games = Annotated[int, Field(ge=1, le=1_000_000)]


class Band(Model):
    low: Fraction
    high: Fraction

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low > self.high:
            raise ValueError("low is above high. Exchange them.")
        return self

    def holds(self, rate: float) -> bool:
        return self.low <= rate <= self.high

    @property
    def middle(self) -> float:
        return round((self.low + self.high) / 2, 6)

    def __str__(self) -> str:
        return f"{100 * self.low:g}–{100 * self.high:g}%"


class GateTuning(Model):
    min_games: Games
    max_shuffles_per_game: Amount
    max_cascade_caps_per_game: Amount
    probes: Games = Field(description="Deals to inspect, and tries at losing a stage that is always won.")


class ExpertTuning(Model):
    candidates: SmallCount = Field(description="How many of greedy's best swaps are tried out.")
    samples: SmallCount = Field(description="Imagined refills for each candidate.")
    follow_up: Fraction = Field(description="What the best next swap counts for, against a swap made now.")
    scooter: Amount = Field(
        description="The worth of a needed hit on any obstacle, in tiles that a goal needs."
    )
    specials: dict[Special, Amount] = Field(description="The worth of each while it stands on the board.")


class BoosterTuning(Model):
    kit: tuple[Special, ...] = Field(max_length=100, description="One is placed before each last swap.")
    cells_tried: SmallCount


class TuneTuning(Model):
    glance: Games = Field(description="Games that settle a candidate which is far from the target.")
    games: Games = Field(description="Games for a close candidate, and for the confirmation.")
    tolerance: Fraction = Field(description="A stage this near to the target is left alone.")


class StarTuning(Model):
    two: Fraction = Field(default=0.5, description="About this share of greedy's wins get two stars or more.")
    three: Fraction = Field(default=0.125, description="At most this share of them get three.")
    expert_wins: SmallCount = Field(default=3, description="The expert must get three stars this many times.")
    expert_games: Games = Field(default=100, description="The games that the expert has for that.")


class PlaytestTuning(FileModel):
    """How Pho Logic's stages are playtested."""

    PATH = ASSETS / "tuning" / "playtest.yaml"

    bands: dict[Difficulty, Band] = Field(description="The greedy bot's win rate for each label.")
    gate: GateTuning
    expert: ExpertTuning
    boosters: BoosterTuning
    tune: TuneTuning
    stars: StarTuning = Field(default_factory=StarTuning)

    def flaws(self) -> Iterator[Flaw]:
        for label in Difficulty:
            if label not in self.bands:
                yield Flaw(("bands",), f"the label {label} has no band", "Add it, with a low and a high.")
