"""What must be done to win a stage."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from game.rules.campaign.position import Position
from game.rules.campaign.setup import ALL, Setup


class Goal(Protocol):
    def left(self, position: Position) -> int:
        """0 while it is met."""


class Collect(NamedTuple):
    """So many of a food or an obstacle."""

    kind: int
    wanted: int

    def left(self, position: Position) -> int:
        return max(0, self.wanted - position.counted[self.kind])


class RemoveAll(NamedTuple):
    """What is left can also rise, if the obstacle spreads."""

    kind: int

    def left(self, position: Position) -> int:
        return position.cells_with(self.kind).bit_count()


def goals_of(setup: Setup, position: Position) -> Mapping[int, Goal]:
    """By kind: the setup's own, and then one for each obstacle that must go."""
    goals: dict[int, Goal] = {
        int(kind): RemoveAll(kind) if count == ALL else Collect(kind, count)
        for kind, count in setup.goals.items()
    }
    return goals | {each.goal: RemoveAll(each.goal) for each in position.obstacles if each.must_go}
