"""Gifts and their combinations, as the tuning and replays both write them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from game.content.faults import listed
from game.content.reader.fields import Model
from game.rules.scoops import Flavour, Gift
from game.rules.scoops.pieces import PAIRS
from game.rules.scoops.setup import MAX_SIDE

MAX_WAVES = 4
T = TypeVar("T")


def pair_name(pair: tuple[Gift, Gift]) -> str:
    return "_".join(gift.name.lower() for gift in pair)


if TYPE_CHECKING:
    FlavourName = str
    GiftName = str
    PairName = str
else:
    FlavourName = StrEnum("FlavourName", [flavour.name for flavour in Flavour])
    GiftName = StrEnum("GiftName", [gift.name for gift in Gift])
    PairName = StrEnum("PairName", [pair_name(pair) for pair in PAIRS])


def _odd(width: int) -> int:
    if width and width % 2 == 0:
        raise ValueError(f"a width of {width} has no centre. Write {width - 1} or {width + 1}.")
    return width


Weight = Annotated[int, Field(ge=0, le=10_000)]
_Width = Annotated[int, Field(ge=0, le=2 * MAX_SIDE), AfterValidator(_odd)]


class Wave(Model):
    """All of these parts together, centred on the gift and cut off at the board's edge."""

    rows: _Width = 0
    columns: _Width = 0
    square: _Width = 0
    diagonals: bool = False
    board: bool = False

    @model_validator(mode="after")
    def _clears_something(self) -> Self:
        if not any(dict(self).values()):
            raise ValueError("this clears nothing. Give it rows, columns, square, diagonals or board.")
        return self


class GiftEntry(Model):
    chain: int = Field(ge=2, le=MAX_SIDE**2, description="The shortest chain that leaves it.")
    weight: Weight = Field(description="How often the Matches Bar gives it.")
    clears: Wave


def _has_all(names: Iterable[str], entries: Mapping[str, T]) -> Mapping[str, T]:
    if missing := [name for name in names if name not in entries]:
        raise ValueError(f"there is no entry for {listed(missing)}. Every one is needed.")
    return entries


def _check_gifts(gifts: Mapping[str, GiftEntry]) -> Mapping[str, GiftEntry]:
    _has_all((gift.name.lower() for gift in Gift), gifts)
    if not any(gift.weight for gift in gifts.values()):
        raise ValueError("the Matches Bar has nothing to give. Raise a weight above 0.")
    if len({gift.chain for gift in gifts.values()}) < len(gifts):
        raise ValueError("two gifts need the same chain. Give each a length of its own.")
    return gifts


def _check_flavours(weights: Mapping[str, int]) -> Mapping[str, int]:
    if not any(weights.values()):
        raise ValueError("no flavour can be drawn. Raise a weight above 0.")
    return weights


Flavours = Annotated[dict[FlavourName, Weight], AfterValidator(_check_flavours)]
Gifts = Annotated[dict[GiftName, GiftEntry], AfterValidator(_check_gifts)]
Combinations = Annotated[
    dict[PairName, Annotated[tuple[Wave, ...], Field(min_length=1, max_length=MAX_WAVES)]],
    AfterValidator(lambda entries: _has_all(map(pair_name, PAIRS), entries)),
]
