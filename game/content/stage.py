"""Campaign stages: finding, loading and writing them. Loading always validates."""

from pathlib import Path

from game.content.archive import read_from_zip
from game.content.campaign.lesson import LessonStep
from game.content.campaign.stage_file import Difficulty, Stage, dump_stage, load_stage, parse_stage
from game.content.catalog.catalog import CAMPAIGN, campaign_pack
from game.content.catalog.pack import load_pack
from game.content.faults import printable
from game.content.paths import STAGES
from game.errors import UserError

__all__ = [
    "Difficulty",
    "LessonStep",
    "Stage",
    "campaign_paths",
    "dump_stage",
    "find_stage",
    "load_stage",
    "parse_stage",
]


def campaign_paths() -> list[Path]:
    return [stage.path for stage in campaign_pack().stages]


def find_stage(text: str, pack: str = CAMPAIGN) -> Path:
    """The file that `--stage` means: a stage's number in that shipped pack, or a path."""
    stages = [stage.path for stage in load_pack(STAGES / pack, pack).stages]
    number = text.strip()
    if number.isdecimal() and len(number) < 10:
        if 1 <= int(number) <= len(stages):
            return stages[int(number) - 1]
        raise UserError(f"There is no stage {number}. The {pack} has stages 1 to {len(stages)}.")
    try:
        path = Path(text).expanduser()
        if path.is_file() or read_from_zip(path, 0) is not None:
            return path
    except (OSError, ValueError, RuntimeError):
        pass  # No file can have that name.
    advice = f"Give a number from 1 to {len(stages)}, or the path of a stage's YAML file."
    raise UserError(printable(f"There is no stage file '{text}'. {advice}"))
