"""The words that generated stages are named with: assets/tuning/generator_names.yaml."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from game.content.campaign.generator.fields import OBSTACLE_NAMES, ObstacleName
from game.content.campaign.names import FOODS, FoodName
from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import MAX_NAME, Fraction, Model, Name, Title, Titles
from game.content.reader.references import missing_entries
from game.rules.campaign import KIND_NAMES

_Choices = Annotated[tuple[Titles, ...], Field(min_length=1)]


class ObstacleWords(Model):
    subjects: _Choices = Field(description="For a stage that is mainly about it.")
    settings: _Choices = Field(description="For a stage that has it beside its subject.")


class Clash(Model):
    """Parts of words, in English."""

    subjects: tuple[Title, ...]
    settings: tuple[Title, ...]

    def is_between(self, subject: Titles, setting: Titles) -> bool:
        pairs = ((self.subjects, subject), (self.settings, setting))
        return all(any(word.lower() in title.en.lower() for word in words) for words, title in pairs)


class Names(FileModel):
    """The names of Pho Logic's generated stages. A name is a subject and then a setting."""

    PATH = ASSETS / "tuning" / "generator_names.yaml"

    longest: int = Field(ge=1, le=MAX_NAME, description="A setting must leave a name this short, in letters.")
    figure_chance: Fraction = Field(description="That a figure without its design gives the name.")
    form_chance: Fraction = Field(description="That a stage is named after its first motif, where it can be.")
    setting_chance: Fraction = Field(description="That a name has a setting.")
    clashes: tuple[Clash, ...] = Field(default=(), description="Subjects and settings that never meet.")
    obstacles: dict[ObstacleName, ObstacleWords]
    forms: dict[Name, dict[ObstacleName, Titles]] = Field(description="Subjects for a motif of an obstacle.")
    foods: dict[FoodName, _Choices] = Field(description="Subjects for a stage with no obstacle, by its goal.")
    settings: _Choices = Field(description="Those that suit any stage.")

    def flaws(self) -> Iterator[Flaw]:
        yield from missing_entries("obstacles", self.obstacles, OBSTACLE_NAMES)
        named = [KIND_NAMES[food] for food in self.foods]
        yield from missing_entries("foods", named, (KIND_NAMES[food] for food in FOODS))
