"""A campaign setup as stages and replays write it."""

from collections.abc import Mapping
from dataclasses import fields
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    create_model,
)

from game.content.campaign import overlays
from game.content.campaign.names import FOODS, FoodName, GoalName, Letter, PieceName, TileName
from game.content.campaign.obstacle_checks import layout_problems
from game.content.campaign.picture import draw
from game.content.faults import Flaw, quoted
from game.content.reader.fields import Model
from game.content.reader.writer import Block
from game.rules.campaign import ALL, Setup
from game.rules.campaign.obstacles import GOALS, KIND_NAMES, LAYERS, PIECE_NAMES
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


def _picture(key: str, value: object) -> object:
    if not isinstance(value, str):
        raise ValueError(
            f"a picture is needed. Write `{key}: |`, and below it each row, with no dash or bracket."
        )
    return value


def _count_or_all(value: object, as_count: ValidatorFunctionWrapHandler) -> object:
    if not (isinstance(value, str) and value[:1].isalpha()):
        return as_count(value)
    if value.lower() != ALL:
        raise ValueError(f"{quoted(value)} is not a whole number. Write digits, or all for an obstacle.")
    return ALL


_GoalCount = Annotated[
    _Count,
    WrapValidator(_count_or_all),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1, "maximum": MAX_GOAL}, {"const": ALL}]}),
]

if TYPE_CHECKING:
    _Options = Model
else:
    _switches = {name: (bool, Field(default=False, description=text)) for name, text in OPTIONS.items()}
    _overlays = {
        key: (
            Annotated[str, BeforeValidator(partial(_picture, key))] | None,
            Field(
                default=None, description=f"After a |, a picture of the board's size, of {' '.join(signs)}"
            ),
        )
        for key, signs in overlays.SIGNS.items()
    }
    _Options = create_model("Options", __base__=Model, **_switches, **_overlays)


class SetupFile(_Options):
    """Only what the rules need is checked here, since a game that was once played must always load."""

    moves: Annotated[int, _offered(1, MAX_MOVES)] = Field(
        ge=1, le=10**9, description="How many swaps the player has."
    )
    goals: dict[GoalName, _GoalCount] = Field(
        default={}, description="How many of each food or obstacle, or all. Every scooter must go as well."
    )
    weights: dict[TileName, Annotated[_Count, _offered(0, MAX_WEIGHT)]] | None = Field(
        default=None,
        description="How often each food is drawn. One left out or at 0 never is. Without it, all are alike.",
    )
    board: Annotated[str, BeforeValidator(partial(_picture, "board"))] = Field(
        description="After a |, a line for each row: o is random, . no cell, S a scooter."
    )
    legend: dict[Letter, PieceName] = Field(
        default={}, description="The board's other letters: fixed foods, specials and obstacles."
    )
    refill: tuple[FoodName, ...] = Field(
        default=(), description="Foods that fill the first holes, in reading order, before chance does."
    )


def read_setup(written: Mapping[str, Any], board: Rows) -> tuple[Setup, list[Flaw]]:
    """From the fields of a SetupFile, and the board that its picture shows. The flaws are other pictures'."""
    weights = EQUAL_WEIGHTS if written["weights"] is None else written["weights"]
    layers, currents, flaws = overlays.read_overlays(written, board)
    given = {field.name: written[field.name] for field in fields(Setup) if field.name in written}
    given.update(board=board, layers=layers, currents=currents)
    given.update(weights={tile: weight for tile, weight in weights.items() if weight})
    return Setup(**given), flaws


def write_setup(setup: Setup) -> dict[str, Any]:
    """Whatever has its default is left out."""
    picture, legend = draw(setup.board)
    is_equal = list(setup.weights.items()) == list(EQUAL_WEIGHTS.items())
    written = {
        "moves": setup.moves,
        "goals": {KIND_NAMES[kind]: count for kind, count in setup.goals.items()},
        "weights": {} if is_equal else {PIECE_NAMES[food]: weight for food, weight in setup.weights.items()},
        "board": Block("".join(f"{row}\n" for row in picture)),
        "legend": {letter: PIECE_NAMES[piece] for letter, piece in legend.items()},
        **overlays.write_overlays(setup),
        **{option: getattr(setup, option) for option in OPTIONS},
        "refill": [PIECE_NAMES[food] for food in setup.refill],
    }
    return {key: value for key, value in written.items() if value}


def _known_pieces(setup: Setup) -> Setup:
    if len(set(map(len, setup.board))) != 1:
        raise ValueError("the board's rows differ in length")
    if odd := {piece for row in setup.board for piece in row} - {EMPTY, VOID, *PIECE_NAMES}:
        raise ValueError(f"the board has {min(odd)}, which is no campaign piece")
    for name in ("weights", "refill"):
        if odd := set(getattr(setup, name)) - set(FOODS):
            raise ValueError(f"{name} has {min(odd)}, which is no food")
    if odd := set(setup.goals) - {*FOODS, *GOALS}:
        raise ValueError(f"goals has {min(odd)}, which is no food or obstacle")
    if any(count != ALL and count < 0 for count in setup.goals.values()):
        raise ValueError("goals has a count below 0")
    if any(setup.goals.get(food) == ALL for food in FOODS):
        raise ValueError("goals asks for all of a food")
    if odd_layers := set(setup.layers) - set(LAYERS):
        raise ValueError(f"there is no layer {min(odd_layers)!r}")
    if problems := layout_problems(setup):
        raise ValueError(problems[0].cause)
    return setup


SETUP_JSON: TypeAdapter[Setup] = TypeAdapter(Annotated[Setup, AfterValidator(_known_pieces)])
"""A setup as saves and `resolve` have it, with numbers for its pieces."""
