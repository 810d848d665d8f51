"""The workshop's numbers: assets/tuning/workshop.yaml."""

from pydantic import PositiveInt

from game.content.paths import ASSETS, STAGES
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Fraction, Seconds

BLANK_STAGE = STAGES / "examples" / "blank.yaml"


class WorkshopTuning(FileModel):
    PATH = ASSETS / "tuning" / "workshop.yaml"

    estimate_games: PositiveInt
    batch_seconds: Seconds
    settle: Seconds
    file_poll: Seconds
    random_tile_opacity: Fraction
    thumbnail_cell: Colour
    heat: tuple[Colour, Colour, Colour]
