"""Reads and writes a campaign stage. The reader finds the line of each problem that the checks name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.content.campaign import overlays
from game.content.campaign.checks import check_setup
from game.content.campaign.lesson import (
    CHECKED_SEEDS,
    LessonFile,
    LessonStep,
    move_flaws,
    order_flaws,
    read_lesson,
    write_lesson,
)
from game.content.campaign.names import FOODS
from game.content.campaign.picture import Picture, flaw_of
from game.content.campaign.setup_file import EQUAL_WEIGHTS, OPTIONS, SetupFile, read_setup, write_setup
from game.content.faults import ContentError, Flaw
from game.content.reader.document import Document, NewerVersionError, capped, read
from game.content.reader.errors import MAX_FAULTS
from game.content.reader.fields import Text, Title, Titles, Version1, by_language, one_or_both
from game.content.reader.writer import Flow, dump_yaml
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import GOALS
from game.rules.grid import EMPTY

MAX_SEED = 2**63 - 1
_OPEN_BOARD = ((EMPTY,) * 6,) * 6


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    VERY_HARD = "very_hard"


_MovesLeft = Annotated[int, Field(ge=1)]


class StageFile(SetupFile):
    """A campaign stage of Pho Logic."""

    version: Version1 = Field(description="The version of this format.")
    name: Titles | Title = Field(description="One text, or one for each of en and vi.")
    difficulty: Difficulty = Field(description="The label that players see.")
    seed: int | None = Field(default=None, ge=0, le=MAX_SEED, description="Every game is dealt the same.")
    arena: bool = Field(default=False, description="Present the stage as a training arena.")
    stars: tuple[_MovesLeft, _MovesLeft] | None = Field(
        default=None, description="The moves that must be left for two stars, and for three."
    )
    lesson: LessonFile | None = Field(
        default=None, description="A text for the coach, or steps that each have a text and a move."
    )
    notes: Text | None = Field(default=None, description="For designers. Players never see it.")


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
    stars: tuple[int, int] | None = None
    """The moves that must be left for two stars, and for three."""
    lesson: tuple[LessonStep, ...] = ()
    """Step N is shown before move N, while the moves so far were the scripted ones."""


def load_stage(path: Path) -> Stage:
    return _stage_in(read(path))


def check_stage(path: Path) -> Stage:
    """Loads it, and plays its lesson on many seeds."""
    return _stage_in(read(path), CHECKED_SEEDS)


def parse_stage(text_or_bytes: str | bytes, file: str) -> Stage:
    data = text_or_bytes.encode(errors="surrogatepass") if isinstance(text_or_bytes, str) else text_or_bytes
    return _stage_in(Document(data, file))


def dump_stage(stage: Stage) -> str:
    """The stage as a file that reads back equal."""
    return dump_yaml(write_stage(stage))


def write_stage(stage: Stage, **replaced: object) -> dict[str, object]:
    """The values of its file, in their usual order. Whatever has its default is left out."""
    written = {
        "version": 1,
        "name": one_or_both(stage.name),
        "difficulty": stage.difficulty.value,
        **dict.fromkeys(("moves", "stars", "goals", "weights", "board", "legend", *overlays.SIGNS)),
        **write_setup(stage.setup),
        "seed": stage.seed,
        "arena": stage.arena or None,
        "lesson": write_lesson(stage.lesson) or None,
        "notes": stage.notes or None,
    }
    written |= {"stars": stage.stars and Flow(stage.stars), **replaced}
    return {key: value for key, value in written.items() if value is not None}


def in_food_order(setup: Setup) -> Setup:
    """So that the order of a file's lines never changes a deal."""
    return replace(setup, weights=dict(sorted(setup.weights.items())))


def _stage_in(document: Document, lesson_seeds: int = 1) -> Stage:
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
    for key in ("board", *overlays.SIGNS):
        if fields.get(key) and "\n" not in fields[key].strip() and document.loses_line_breaks(key):
            faults.append(
                document.fault([key], "YAML joins the rows into one", f"Write `{key}: |` above them.")
            )
            del fields[key]
    setup, flaws = _checked_setup(fields)
    lesson, seed = read_lesson(fields.get("lesson")), fields.get("seed")
    flaws += order_flaws(lesson)
    if not (faults or flaws):
        flaws += move_flaws(lesson, setup, range(lesson_seeds) if seed is None else [seed])
    flaws += star_flaws(fields.get("stars"), fields.get("moves"))
    if faults := faults + document.faults(flaws):
        raise ContentError(capped(faults))
    name, notes = by_language(fields["name"]), (fields["notes"] or "").strip()
    return Stage(name, fields["difficulty"], setup, seed, fields["arena"], notes, fields["stars"], lesson)


def star_flaws(stars: tuple[int, int] | None, moves: int | None) -> Iterator[Flaw]:
    if stars and stars[0] >= stars[1]:
        cause = f"three stars need more moves left than two, and 'stars' has {stars[0]} and then {stars[1]}"
        yield Flaw(("stars",), cause, "Write [for two, for three], the smaller first.")
    elif stars and moves and stars[1] >= moves:
        cause = f"three stars need {stars[1]} moves left, but a win leaves at most {moves - 1}"
        yield Flaw(("stars",), cause, "Lower 'stars', or have `pho-logic tune --stars` set them.")


def _checked_setup(fields: Mapping[str, Any]) -> tuple[Setup, list[Flaw]]:
    """`fields` lacks whatever could not be read. A placeholder is used, so that the rest is checked."""
    picture, legend = Picture(fields.get("board", "")), fields.get("legend")
    flaws = list(picture.shape_flaws()) if "board" in fields else []
    flaws += [] if legend is None else picture.letter_flaws(legend)
    has_board = "board" in fields and not flaws and legend is not None and None not in legend.values()

    weights = fields.get("weights")
    if weights is not None:  # A name that could not be read might have been any food.
        weights = (EQUAL_WEIGHTS if None in weights else {}) | _without_gaps(weights)
    goals = _without_gaps(fields.get("goals", {}))
    if not goals and not (has_board and fields.get("goals") == {}):
        goals = {food: 1 for food in FOODS if weights is None or weights.get(food)}

    placeholders = {"moves": 1, "refill": (), **dict.fromkeys(OPTIONS, True)}
    written = {**placeholders, **fields, "weights": weights, "goals": goals}
    if not has_board:
        written |= dict.fromkeys(overlays.SIGNS)
    setup, of_overlays = read_setup(written, picture.rows(fields["legend"]) if has_board else _OPEN_BOARD)
    problems = check_setup(setup := in_food_order(setup))
    if of_overlays or not has_board or not fields.keys() >= overlays.SIGNS.keys():
        # What a goal names may be in a picture that could not be read.
        problems = [
            problem for problem in problems if problem.keys not in [("goals", kind) for kind in GOALS]
        ]
    return setup, flaws + of_overlays + [flaw_of(problem, written) for problem in problems]


def _without_gaps(numbers: Mapping[int | None, int | None]) -> dict[int, int]:
    return {piece: 1 if number is None else number for piece, number in numbers.items() if piece is not None}
