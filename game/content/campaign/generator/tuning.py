"""What the generator aims for, and how much bots may play to get there: assets/tuning/generator.yaml."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from game.content.campaign.generator.fields import OBSTACLE_NAMES, Count, ObstacleName, Span, Weight
from game.content.campaign.names import FOODS
from game.content.campaign.playtest_tuning import Games
from game.content.campaign.stage_file import Difficulty
from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Fraction, Model
from game.content.reader.references import missing_entries
from game.rules.campaign.setup import MIN_KINDS

_Rate = Annotated[float, Field(gt=0, le=100)]
_SteamerLayers = Annotated[int, Field(ge=1, le=3)]
_LampLayers = Annotated[int, Field(ge=1, le=2)]


class Label(Model):
    kinds: tuple[Count, ...] = Field(min_length=1, description="How many kinds of obstacle. One is picked.")
    fullness: float = Field(gt=0, le=3, description="How many obstacles, against what is just enough.")
    goals: Count = Field(description="With fewer, a food may be added. With more, one may be dropped.")
    level: Count = Field(description="The one of the levels that a layout is tried at first, from 1.")
    moves: Span = Field(
        description="What a layout is adjusted to. More games may then move it to the limits."
    )
    special_chance: Fraction = Field(description="That a board with obstacles starts with specials.")
    games: Games = Field(description="Greedy's games of a stage that is accepted.")


class ObstacleShare(Model):
    weight: Weight
    cells: Span = Field(description="Enough of it to make a stage alone, and the most.")


class Level(Model):
    steamer: tuple[_SteamerLayers, _SteamerLayers] = Field(description="For a small letter, and a capital.")
    lamp: tuple[_LampLayers, _LampLayers] = Field(description="For a small letter, and a capital.")
    falling: Fraction = Field(
        default=1, description="The share of coconuts and tiffins that a goal asks for."
    )


class Composition(Model):
    foods: int = Field(ge=MIN_KINDS, le=len(FOODS))
    most_goals: Annotated[int, Field(ge=2, le=9)] = Field(description="Scooters count as one.")
    most_blocked: Fraction = Field(description="The share of a board that may be other than free foods.")
    roomy_kinds: Count = Field(description="With more kinds than this, motifs are smaller and may touch.")
    shared_motif: Count = Field(description="How much likelier a motif is for each more kind that it shows.")
    design_chance: Fraction = Field(description="That a symmetric figure shows its design, where it can.")
    underlay_chance: Fraction = Field(description="That lamps lie under another motif, where they can.")
    no_goal_chance: Fraction = Field(description="That steamers only stand in the way of another goal.")
    food_goal_chance: Fraction = Field(description="That a stage with one obstacle has a food goal too.")
    spare_food_chance: Fraction = Field(description="That a layout which is too short may be given one.")
    plain_special_chance: Fraction = Field(description="That a board without obstacles starts with specials.")
    tiffin_drop: Count = Field(description="The fewest cells below a tiffin.")
    most_beside_obstacles: Count = Field(description="The highest goal of a food or of envelopes.")
    most_on_plain_boards: Count = Field(description="The highest goal of a food, where all goals are foods.")
    foods_a_move: _Rate = Field(description="A first guess at what greedy collects of one food.")
    envelopes_a_move: _Rate = Field(description="A first guess at what it gets from one tree.")


class Limits(Model):
    moves: Span
    typical_win: Count = Field(description="The fewest moves that greedy's median win may take.")
    off_target: Fraction = Field(
        description="How far greedy's win rate may be from its band's middle, in bands."
    )
    shuffles: Fraction = Field(description="In a game.")
    cascade_caps: Fraction = Field(description="In a game.")
    expert_moves: float = Field(
        ge=1, le=2, description="Greedy stands in for expert with this many times more."
    )
    skill_gap: Fraction = Field(description="That stand-in's lead over random, unless the stage is easy.")


class Effort(Model):
    glance: Games = Field(description="Games that show whether a layout is too short, or too long.")
    adjustments: Count = Field(description="Changes to one layout, each with another glance.")
    first_round: Games = Field(description="Games after that. Each round then doubles them.")
    random_games: Games
    layouts_a_cast: Count = Field(description="Then the obstacles that were not asked for are picked again.")
    layouts: Games = Field(description="A request is refused after this many layouts.")
    games: Games = Field(description="Or after this many games.")


class GeneratorTuning(FileModel):
    """How Pho Logic's stages are generated."""

    PATH = ASSETS / "tuning" / "generator.yaml"

    labels: dict[Difficulty, Label]
    obstacles: dict[ObstacleName, ObstacleShare]
    levels: tuple[Level, ...] = Field(min_length=1, description="From the lightest to the heaviest.")
    composition: Composition
    limits: Limits
    effort: Effort

    def flaws(self) -> Iterator[Flaw]:
        yield from missing_entries("labels", self.labels, Difficulty)
        yield from missing_entries("obstacles", self.obstacles, OBSTACLE_NAMES)
        for name, label in self.labels.items():
            if label.level > len(self.levels):
                cause = f"there is no level {label.level}, since 'levels' has {len(self.levels)}"
                yield Flaw(("labels", name, "level"), cause, "Lower it.")
        if self.limits.moves[0] < 3:
            yield Flaw(("limits", "moves"), "stars take at least 3 moves", "Raise the first number.")
