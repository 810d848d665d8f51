"""The field types that the generator's files share."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from game.content.campaign.names import find_piece
from game.content.faults import UnknownWordError, did_you_mean, quoted
from game.content.reader.fields import fold
from game.rules.campaign.obstacles import GOALS, OBSTACLES, PIECES
from game.rules.campaign.setup import MAX_SIDE

OBSTACLE_NAMES = tuple(obstacle.name for obstacle in OBSTACLES)
NOTHING, SPECIAL = "nothing", "special"
FILLINGS = (*(name for name in OBSTACLE_NAMES if name != "current"), SPECIAL, NOTHING)
"""What a motif's slot may hold. Currents are drawn as arrows."""
_BY_PIECE = {piece: obstacle.name for piece, obstacle in (*PIECES.items(), *GOALS.items())}


def obstacle_named(text: object, known: tuple[str, ...] = OBSTACLE_NAMES) -> str:
    """Also takes a plural, and the names that a stage's legend and goals take."""
    word = fold(text) if isinstance(text, str) else ""
    for spelling in (word, word.removesuffix("s")):
        if (name := _BY_PIECE.get(find_piece(spelling) or 0, spelling)) in known:
            return name
    cause = f"there is no obstacle {quoted(word)}" if word else "the name of an obstacle is needed"
    raise UnknownWordError(cause, partial(did_you_mean, word, known))


def rows_of(picture: str) -> list[str]:
    return ["".join(line.split()) for line in picture.split("\n") if line.strip()]


def picture_of(signs: Iterable[str]) -> AfterValidator:
    return AfterValidator(partial(_picture, signs="".join(signs)))


def _picture(picture: str, signs: str) -> str:
    rows = rows_of(picture)
    if not "".join(rows).strip("."):
        raise ValueError("the picture is empty. Draw its rows below `picture: |`.")
    if max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise ValueError(f"the picture is over {MAX_SIDE} cells long. Draw it smaller, below `picture: |`.")
    if odd := next((sign for sign in "".join(rows) if sign not in signs), None):
        raise ValueError(f"{quoted(odd)} has no meaning in this picture. Use one of these: {' '.join(signs)}")
    if len(set(map(len, rows))) > 1:
        raise ValueError("the picture's rows differ in length. Fill them up with dots.")
    return picture


def _in_order(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError("the first number is above the second. Write [least, most].")
    return span


def _offered(names: tuple[str, ...]) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "examples": list(names)})


ObstacleName = Annotated[str, BeforeValidator(obstacle_named), _offered(OBSTACLE_NAMES)]
Filling = Annotated[str, BeforeValidator(partial(obstacle_named, known=FILLINGS)), _offered(FILLINGS)]
Count = Annotated[int, Field(ge=1, le=999)]
Span = Annotated[tuple[Count, Count], AfterValidator(_in_order)]
"""The least and the most."""
Weight = Annotated[int, Field(ge=1, le=1000, description="How often it is picked, against the others.")]
