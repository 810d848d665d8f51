"""Campaign stages: finding, loading and writing them. Loading always validates."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from game.content.document import Document, NewerVersionError, capped, read
from game.content.document_errors import MAX_FAULTS
from game.content.document_syntax import CURLY_QUOTED
from game.content.document_text import clean_text
from game.content.faults import ContentError, printable
from game.content.paths import STAGES
from game.content.stage_board import draw
from game.content.stage_checks import EQUAL_WEIGHTS, OPTIONS, flaws, setup_of
from game.content.stage_model import Difficulty, StageFile, Titles
from game.errors import UserError
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.campaign.setup import Setup

__all__ = [
    "Difficulty",
    "Stage",
    "campaign_paths",
    "dump_stage",
    "find_stage",
    "load_stage",
    "parse_stage",
]


@dataclass(frozen=True)
class Stage:
    name: Mapping[str, str]
    """By language: "en" and "vi"."""
    difficulty: Difficulty
    setup: Setup
    seed: int | None = None
    arena: bool = False
    """It is presented as a training arena."""
    notes: str = ""


def campaign_paths() -> list[Path]:
    return sorted((STAGES / "campaign").glob("[0-9][0-9].yaml"))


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


def load_stage(path: Path) -> Stage:
    return _stage_in(read(path))


def parse_stage(text_or_bytes: str | bytes, file: str) -> Stage:
    data = text_or_bytes.encode(errors="surrogatepass") if isinstance(text_or_bytes, str) else text_or_bytes
    return _stage_in(Document(data, file))


def dump_stage(stage: Stage) -> str:
    """The stage as a file that reads back equal. Whatever has its default is left out."""
    setup = stage.setup
    picture, legend = draw(setup.board)
    names = {language: stage.name[language] for language in ("en", "vi")}
    parts = [
        "version: 1\n",
        _yaml({"name": names["en"] if names["en"] == names["vi"] else names}),
        _yaml({"difficulty": stage.difficulty.value, "moves": setup.moves}),
    ]
    if setup.goals:
        parts.append(_yaml({"goals": _by_name(setup.goals)}))
    if setup.weights != EQUAL_WEIGHTS:
        parts.append(_yaml({"weights": _by_name(setup.weights)}))
    parts += ["board: |\n", *(f"  {row}\n" for row in picture)]
    if legend:
        parts.append(_yaml({"legend": {letter: PIECE_NAMES[piece] for letter, piece in legend.items()}}))
    parts += [f"{option}: true\n" for option in OPTIONS if getattr(setup, option)]
    if stage.seed is not None:
        parts.append(f"seed: {stage.seed}\n")
    if setup.refill:
        parts.append(f"refill: [{', '.join(PIECE_NAMES[food] for food in setup.refill)}]\n")
    if stage.arena:
        parts.append("arena: true\n")
    if stage.notes:
        parts.append(_yaml({"notes": stage.notes}))
    return "".join(parts)


def _by_name(numbers: Mapping[int, int]) -> dict[str, int]:
    return {PIECE_NAMES[piece]: number for piece, number in numbers.items()}


class _Dumper(yaml.SafeDumper):
    """Puts straight quotes round a text in curly ones, which the reader would otherwise take off."""


_Dumper.add_implicit_resolver("!quoted", CURLY_QUOTED, None)


def _yaml(data: Mapping[str, object]) -> str:
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    # The reader tidies odd spaces and invisible signs away, so a text that has any is written with escapes.
    if clean_text(text.encode(), "the stage") == text:
        return text
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=False, sort_keys=False, width=100)


def _stage_in(document: Document) -> Stage:
    try:
        fields, faults = dict(document.validate(StageFile)), []
    except NewerVersionError:
        raise
    except ContentError as error:
        if len(error.faults) > MAX_FAULTS:
            raise
        keys = set(document.data) if isinstance(document.data, dict) else set()
        if keys & {"rows", "size"} and not keys & {"moves", "difficulty"}:
            cause = "this is a stall's level, not a campaign stage"
            advice = "Put it in that stall's folder under stages/, and play it with --level."
            raise ContentError([document.fault((), cause, advice)]) from error
        fields, faults = document.valid_fields(StageFile), list(error.faults)
    if "board" in fields and "\n" not in fields["board"].strip() and document.loses_line_breaks("board"):
        faults.append(
            document.fault(["board"], "YAML joins the rows into one", "Write `board: |` above them.")
        )
        del fields["board"]
    faults += [document.fault(*flaw) for flaw in flaws(fields)]
    if faults:
        raise ContentError(capped(faults))
    name = fields["name"]
    return Stage(
        name=dict(name) if isinstance(name, Titles) else {"en": name, "vi": name},
        difficulty=fields["difficulty"],
        setup=setup_of(fields),
        seed=fields["seed"],
        arena=fields["arena"],
        notes=(fields["notes"] or "").strip(),
    )
