"""The numbers that all levels of Scoop Rush share: assets/tuning/scoops.yaml."""

from typing import Annotated

from pydantic import Field

from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Seconds
from game.content.scoops.gifts import Combinations, Gifts

Count = Annotated[int, Field(ge=1, le=100_000)]
ShortestChain = Annotated[int, Field(ge=2, le=5)]
_Lock = Annotated[float, Field(ge=0.05, le=10)]


class Streak(Model):
    seconds: Annotated[float, Field(ge=0.1, le=3600)]
    top_multiplier: Annotated[int, Field(ge=1, le=99)]


class Locks(Model):
    wave: _Lock
    shuffle: _Lock


class Feel(Model):
    hit_radius: Annotated[float, Field(ge=0.1, le=0.5)]
    fall_delay: Annotated[float, Field(ge=0, le=5)]
    fall: Seconds
    overshoot: Annotated[float, Field(ge=0, le=0.4)]
    shake: Seconds
    gift_flight: Seconds
    warning: Annotated[float, Field(ge=0, le=3600)]
    before_final_blast: Seconds = 0.8
    before_result: Seconds


class Moods(Model):
    taps_after: Seconds
    reacts_for: Seconds
    delighted_chain: Count
    ecstatic_multiplier: Count


class ScoopsTuning(FileModel):
    PATH = ASSETS / "tuning" / "scoops.yaml"

    shortest_chain: ShortestChain
    scoop_points: Count
    streak: Streak
    locks: Locks
    bar_points: Count
    final_blast: bool = False
    gifts: Gifts
    combinations: Combinations
    feel: Feel
    customer: Moods

    def flaws(self) -> list[Flaw]:
        shortest = self.shortest_chain
        in_reach = sorted((gift.chain, name) for name, gift in self.gifts.items() if gift.chain <= shortest)
        cause = f"no chain can leave it, since the shortest, of {shortest}, leaves a better gift"
        return [Flaw(("gifts", name, "chain"), cause, "Raise the chains.") for _, name in in_reach[:-1]]
