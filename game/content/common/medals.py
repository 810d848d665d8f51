"""The medals of a stall's levels."""

from enum import IntEnum
from typing import Generic, Self, TypeVar

from pydantic import model_validator

from game.content.reader.fields import Model

N = TypeVar("N", bound=int)


class Medal(IntEnum):
    """Its value is the stars that it earns."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDALS = (Medal.BRONZE, Medal.SILVER, Medal.GOLD)


class MedalScores(Model, Generic[N]):
    """The least that earns each medal."""

    bronze: N
    silver: N
    gold: N

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if not self.bronze <= self.silver <= self.gold:
            raise ValueError("a better medal asks for less. Make them rise from bronze to gold.")
        return self

    @property
    def scores(self) -> tuple[int, int, int]:
        return self.bronze, self.silver, self.gold

    def medal_for(self, score: int) -> Medal:
        return Medal(sum(score >= least for least in self.scores))
