"""What a move's first pass would do. Bots and hints choose by it, and it draws no random number."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.board import bit
from game.rules.campaign.obstacles.base import Piece
from game.rules.campaign.passes import Pass
from game.rules.campaign.pieces import SCOOTER, Special
from game.rules.campaign.position import Position


class _Counts(NamedTuple):
    needed: int
    """Foods cleared that a goal still needs."""
    tiles: int
    scooters: int
    made: tuple[Special, ...]


class Outlook(_Counts):
    """It unpacks as its four counts, and has the rest by name only."""

    goal_hits = 0
    """Hits on obstacles that serve a goal that is not yet met, scooters included."""
    other_hits = 0
    """Any other hits that change an obstacle."""
    descent = 0
    """Rows that pieces fall, where a goal needs them delivered."""


def outlook_of(
    position: Position, planes: int, plan: Pass, needed: Mapping[int, int], swap: tuple[int, int]
) -> Outlook:
    """The board and its `planes` are as they stand after the two indices of `swap` were exchanged."""
    cleared, foods = plan.cleared, 0
    for kind, count in needed.items():
        if kind > 0:
            foods += min(count, (planes >> kind - 1 & cleared).bit_count())
    made = tuple([new.special for new in plan.made]) if plan.made else ()
    if not position.obstacles:
        return Outlook(foods, cleared.bit_count(), 0, made)

    hits = {obstacle.goal: cells.bit_count() for obstacle, cells in plan.hits}
    outlook = Outlook(foods, cleared.bit_count(), hits.get(SCOOTER, 0), made)
    for obstacle, _ in plan.hits:
        if needed.get(obstacle.goal):
            outlook.goal_hits += hits[obstacle.goal]
        elif not obstacle.is_endless:
            outlook.other_hits += hits[obstacle.goal]
    for obstacle in position.obstacles:
        if obstacle.is_delivered and needed.get(obstacle.goal):
            emptied, fixed = _after(position, plan)
            for index in position.grid.indices(obstacle.cells()):
                start = position.grid.cells[sum(swap) - index if index in swap else index].row
                outlook.descent += max(0, obstacle.landing_row(index, emptied, fixed) - start)
    return outlook


def _after(position: Position, plan: Pass) -> tuple[int, int]:
    """The masks of the cells that the pass would leave empty, and fixed."""
    emptied, fixed = plan.cleared, position.fixed
    for obstacle, cells in plan.hits:
        for index in position.grid.indices(cells):
            if obstacle.layers_at(index) == 1 and not obstacle.is_endless:
                emptied |= bit(index) * isinstance(obstacle, Piece)
                fixed &= ~bit(index) if obstacle.is_fixed else -1
    return emptied, fixed
