"""A campaign setup as stages and replays write it."""

from collections.abc import Mapping
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, WithJsonSchema, create_model

from game.content.campaign.names import FOODS, FoodName, Letter, PieceName, TileName
from game.content.campaign.picture import draw
from game.content.reader.fields import Model
from game.content.reader.writer import Block
from game.rules.campaign import Setup
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.grid import EMPTY, VOID, Rows

EQUAL_WEIGHTS = dict.fromkeys(FOODS, 1)
OPTIONS = {option.name: option.metadata["help"] for option in fields(Setup) if option.type is bool}
"""An option that is added to Setup is at once a key of stages, replays, saves and `resolve`."""

MAX_MOVES = 999
MAX_GOAL = 9999
MAX_WEIGHT = 10_000
"""A stage's limits. They are checked on its Setup, and a replay is not held to them."""

_Count = Annotated[int, Field(ge=0, le=10**9)]


def _offered(least: int, most: int) -> WithJsonSchema:
    return WithJsonSchema({"type": "integer", "minimum": least, "maximum": most})


def _picture(value: object) -> object:
    if not isinstance(value, str):
        raise ValueError(
            "a picture is needed. Write `board: |`, and below it each row, with no dash or bracket."
        )
    return value


if TYPE_CHECKING:
    _Options = Model
else:
    _switches = {name: (bool, Field(default=False, description=text)) for name, text in OPTIONS.items()}
    _Options = create_model("Options", __base__=Model, **_switches)


class SetupFile(_Options):
    """Only what the rules need is checked here, since a game that was once played must always load."""

    moves: Annotated[int, _offered(1, MAX_MOVES)] = Field(
        ge=1, le=10**9, description="How many swaps the player has."
    )
    goals: dict[FoodName, Annotated[_Count, _offered(1, MAX_GOAL)]] = Field(
        default={}, description="How many of each food to collect. Every scooter must go as well."
    )
    weights: dict[TileName, Annotated[_Count, _offered(0, MAX_WEIGHT)]] | None = Field(
        default=None,
        description="How often each food is drawn. One left out or at 0 never is. Without it, all are alike.",
    )
    board: Annotated[str, BeforeValidator(_picture)] = Field(
        description="After a |, a line for each row: o is random, . no cell, S a scooter."
    )
    legend: dict[Letter, PieceName] = Field(
        default={}, description="The board's other letters: fixed foods and specials."
    )
    refill: tuple[FoodName, ...] = Field(
        default=(), description="Foods that fill the first holes, in reading order, before chance does."
    )


def read_setup(written: Mapping[str, Any], board: Rows) -> Setup:
    """From the fields of a SetupFile, and the board that its picture shows."""
    weights = EQUAL_WEIGHTS if written["weights"] is None else written["weights"]
    given = {field.name: written[field.name] for field in fields(Setup) if field.name in written}
    given.update(board=board, weights={tile: weight for tile, weight in weights.items() if weight})
    return Setup(**given)


def write_setup(setup: Setup) -> dict[str, Any]:
    """Whatever has its default is left out."""
    picture, legend = draw(setup.board)
    is_equal = list(setup.weights.items()) == list(EQUAL_WEIGHTS.items())
    written = {
        "moves": setup.moves,
        "goals": {PIECE_NAMES[food]: count for food, count in setup.goals.items()},
        "weights": {} if is_equal else {PIECE_NAMES[food]: weight for food, weight in setup.weights.items()},
        "board": Block("".join(f"{row}\n" for row in picture)),
        "legend": {letter: PIECE_NAMES[piece] for letter, piece in legend.items()},
        **{option: getattr(setup, option) for option in OPTIONS},
        "refill": [PIECE_NAMES[food] for food in setup.refill],
    }
    return {key: value for key, value in written.items() if value}


def _known_pieces(setup: Setup) -> Setup:
    if len(set(map(len, setup.board))) != 1:
        raise ValueError("the board's rows differ in length")
    if odd := {piece for row in setup.board for piece in row} - {EMPTY, VOID, *PIECE_NAMES}:
        raise ValueError(f"the board has {min(odd)}, which is no campaign piece")
    for name in ("weights", "goals", "refill"):
        if odd := set(getattr(setup, name)) - set(FOODS):
            raise ValueError(f"{name} has {min(odd)}, which is no food")
    if min(setup.goals.values(), default=0) < 0:
        raise ValueError("goals has a count below 0")
    return setup


SETUP_JSON: TypeAdapter[Setup] = TypeAdapter(Annotated[Setup, AfterValidator(_known_pieces)])
"""A setup as saves and `resolve` have it, with numbers for its pieces."""
