"""Chef's choice: assets/tuning/chef.yaml."""

from pathlib import Path

from pydantic import NonNegativeInt, PositiveInt

from game.content.campaign.stage_file import Difficulty
from game.content.paths import ASSETS, STAGES
from game.content.reader.document import FileModel


class ChefTuning(FileModel):
    PATH = ASSETS / "tuning" / "chef.yaml"

    points_a_label: PositiveInt
    points_for_a_win: PositiveInt
    points_for_a_loss: NonNegativeInt


def first_stage_of(label: Difficulty) -> Path:
    """It ships, so that the player's first stage of each label needs no waiting either."""
    return STAGES / "chef" / f"{label}.yaml"
