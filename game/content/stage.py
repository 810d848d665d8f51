"""Campaign stages: finding, loading and writing them. Loading always validates."""

from pathlib import Path

from game.content.campaign.lesson import LessonStep
from game.content.campaign.stage_file import Difficulty, Stage, dump_stage, load_stage, parse_stage
from game.content.catalog.catalog import campaign_pack
from game.content.faults import printable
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


def find_stage(text: str) -> Path:
    """The file that `--stage` means: a campaign stage's number, or a path."""
    campaign = campaign_paths()
    number = text.strip()
    if number.isdecimal() and len(number) < 10:
        if 1 <= int(number) <= len(campaign):
            return campaign[int(number) - 1]
        raise UserError(f"There is no stage {number}. The campaign has stages 1 to {len(campaign)}.")
    try:
        path = Path(text).expanduser()
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass  # No file can have that name.
    advice = f"Give a number from 1 to {len(campaign)}, or the path of a stage's YAML file."
    raise UserError(printable(f"There is no stage file '{text}'. {advice}"))
