"""A stage file, key by key. What must hold between the keys is in stage_checks."""

from enum import StrEnum
from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from game.content.faults import quoted
from game.content.fields import Model, Text, Translations, Version1
from game.content.stage_board import SIGNS
from game.content.stage_names import FOODS, SPECIALS, piece_named
from game.rules.campaign.pieces import PIECE_NAMES

MAX_MOVES = 999
MAX_GOAL = 9999
MAX_WEIGHT = 10_000
MAX_NAME = 80
MAX_SEED = 2**63 - 1


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    VERY_HARD = "very_hard"


def _named(allowed: tuple[int, ...], what: str) -> BeforeValidator:
    return BeforeValidator(partial(piece_named, allowed=allowed, what=what))


def _offered(allowed: tuple[int, ...]) -> WithJsonSchema:
    """Editors offer these names, yet must let the other spellings pass."""
    names: dict[str, Any] = {"type": "string", "examples": [PIECE_NAMES[piece] for piece in allowed]}
    return WithJsonSchema(names)


def _letter(text: str) -> str:
    letter = text.upper()
    if len(text) != 1 or len(letter) != 1 or text in " #" or not text.isprintable():
        raise ValueError(f"{quoted(text)} is not a single letter. Use one letter for each tile.")
    if letter in SIGNS:
        raise ValueError(f"{quoted(text)} already has a meaning on every board. Choose another letter.")
    return letter


def _picture(value: object) -> object:
    if not isinstance(value, str):
        raise ValueError(
            "a picture is needed. Write `board: |`, and below it each row, with no dash or bracket."
        )
    return value


def _one_line(text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise ValueError("the name is empty. Write a name.")
    if len(name) > MAX_NAME:
        raise ValueError(f"the name has more than {MAX_NAME} letters. Shorten it.")
    return name


FoodName = Annotated[int, _named(FOODS, "a food"), _offered(FOODS)]
TileName = Annotated[int, _named(FOODS + SPECIALS, "a food or a special"), _offered(FOODS)]
PieceName = Annotated[int, _named(tuple(PIECE_NAMES), "a tile"), _offered(FOODS + SPECIALS)]
Letter = Annotated[str, AfterValidator(_letter)]
Title = Annotated[Text, AfterValidator(_one_line)]


class Titles(Translations):
    en: Title = Field(default_factory=str, description="In English.")
    vi: Title = Field(default_factory=str, description="In Vietnamese.")


class StageFile(Model):
    """A campaign stage of Pho Logic."""

    version: Version1 = Field(description="The version of this format.")
    name: Titles | Title = Field(description="One text, or one for each of en and vi.")
    difficulty: Difficulty = Field(description="The label that players see.")
    moves: int = Field(ge=1, le=MAX_MOVES, description="How many swaps the player has.")
    goals: dict[FoodName, Annotated[int, Field(ge=1, le=MAX_GOAL)]] = Field(
        default={}, description="How many of each food to collect. Every scooter must go as well."
    )
    weights: dict[TileName, Annotated[int, Field(ge=0, le=MAX_WEIGHT)]] | None = Field(
        default=None,
        description="How often each food is drawn. One left out or at 0 never is. Without it, all are alike.",
    )
    board: Annotated[str, BeforeValidator(_picture)] = Field(
        description="After a |, a line for each row: o is random, . no cell, S a scooter."
    )
    legend: dict[Letter, PieceName] = Field(
        default={}, description="The board's other letters: fixed foods and specials."
    )
    allow_initial_matches: bool = Field(default=False, description="The deal may hold matches.")
    specials_clear_scooters: bool = Field(default=False, description="A blast removes scooters it covers.")
    festival_combos: bool = Field(default=False, description="Larger combinations; caught specials fire.")
    seed: int | None = Field(default=None, ge=0, le=MAX_SEED, description="Every game is dealt the same.")
    refill: tuple[FoodName, ...] = Field(
        default=(), description="Foods that fill the first holes, in reading order, before chance does."
    )
    arena: bool = Field(default=False, description="Present the stage as a training arena.")
    notes: Text | None = Field(default=None, description="For designers. Players never see it.")
