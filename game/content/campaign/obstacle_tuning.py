"""How obstacles and grand combinations are paced and lit: assets/tuning/obstacles.yaml."""

from collections.abc import Iterator

from pydantic import Field

from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Fraction, Name, Seconds
from game.content.reader.references import missing_entries
from game.content.ui.motion import Phases
from game.rules.campaign import Combination
from game.rules.campaign.obstacles import OBSTACLES


class Pacing(Phases):
    """A hit runs on while the board falls, so it has no confirmation."""

    impact: Seconds = 0.6
    confirmation: Seconds = 0.02


class ObstacleTuning(FileModel):
    """The pacing of Pho Logic's obstacles and grand combinations."""

    PATH = ASSETS / "tuning" / "obstacles.yaml"

    obstacles: dict[Name, Pacing] = Field(description="The beat of a hit, or of what that obstacle does.")
    combinations: dict[Combination, Phases]
    chain_speed_up: Fraction = Field(description="A caught special takes this share of the time of the last.")
    lamp_light: tuple[Colour, Colour, Colour] = Field(
        description="On a tile, by dark layers. Grey 80 is neutral."
    )
    water: Colour

    def flaws(self) -> Iterator[Flaw]:
        yield from missing_entries("combinations", self.combinations, Combination)
        yield from missing_entries("obstacles", self.obstacles, (each.name for each in OBSTACLES))
