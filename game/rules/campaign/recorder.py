"""Writes down what a turn does, as events. It decides nothing, so a game plays the same without it."""

from collections.abc import Sequence

from game.rules.campaign.events import (
    Blast,
    Boosted,
    Cleared,
    Damage,
    Delivered,
    Event,
    Grown,
    Made,
    Moved,
    Step,
)
from game.rules.campaign.obstacles.base import Growth, Obstacle, Piece, Shift
from game.rules.campaign.passes import Pass
from game.rules.campaign.pieces import SCOOTER, Special
from game.rules.campaign.position import Position
from game.rules.identities import Identities


class Recorder:
    """Each method is called just before the board changes, unless it says otherwise."""

    def __init__(self, position: Position) -> None:
        self.identities = Identities(position.board)
        self.events: list[Event] = []
        self._grid = position.grid

    def take_events(self) -> tuple[Event, ...]:
        events, self.events = tuple(self.events), []
        return events

    def cleared(self, plan: Pass, number: int) -> None:
        grid, identities = self._grid, self.identities
        unclaimed = plan.cleared & ~plan.matched & ~plan.spent
        blasts = []
        for effect, source, area, centre in plan.strikes:
            victims, at = identities.tiles(area & unclaimed), None if centre is None else grid.cells[centre]
            blasts.append(Blast(effect, identities.tile(source), grid.cells_in(area), victims, at))
            unclaimed &= ~area
        made = []
        for special, index, pattern in plan.made:
            replaced = identities.tile(index)
            made.append(Made(identities.renew(index, special), replaced, grid.cells_in(pattern)))
        damaged = [self._damage(obstacle, at) for obstacle, cells in plan.hits for at in grid.indices(cells)]
        self.events.append(
            Cleared(
                number=number,
                matched=identities.tiles(plan.matched),
                made=tuple(made),
                spent=identities.tiles(plan.spent),
                blasts=tuple(blasts),
                scooters=tuple(hit.before for hit in damaged if hit.before and hit.before.kind == SCOOTER),
                damaged=tuple(damaged),
                combination=plan.combination,
            )
        )

    def fell(self, above: Sequence[int], holes: Sequence[int]) -> None:
        """Call this after the fall, with the holes from before it."""
        if (event := self.identities.fell(above, holes)).falls:
            self.events.append(event)

    def delivered(self, obstacle: Obstacle, cells: int) -> None:
        self.events.append(Delivered(obstacle.name, obstacle.goal, self.identities.tiles(cells)))

    def shifted(self, obstacle: Obstacle, shift: Shift) -> None:
        """Call this after the pieces have moved."""
        self.identities.move(shift.steps)
        steps = (Step(self.identities.tile(end), self._grid.cells[start]) for start, end in shift.steps)
        self.events.append(Moved(obstacle.name, tuple(steps)))

    def grown(self, obstacle: Obstacle, growth: Growth) -> None:
        replaced = self.identities.tile(growth.at)
        tile = self.identities.renew(growth.at, growth.code)
        self.events.append(Grown(obstacle.name, tile, replaced, self._grid.cells[growth.parent]))

    def boosted(self, index: int, special: Special) -> None:
        replaced = self.identities.tile(index)
        self.events.append(Boosted(self.identities.renew(index, special), replaced))

    def _damage(self, obstacle: Obstacle, index: int) -> Damage:
        left = obstacle.layers_at(index) - (not obstacle.is_endless)
        counted = obstacle.goal if obstacle.is_endless or not left else None
        before = after = None
        if isinstance(obstacle, Piece):
            before = self.identities.tile(index)
            after = before._replace(kind=obstacle.codes[left - 1]) if left else None
        return Damage(obstacle.name, self._grid.cells[index], left, counted, before, after)
