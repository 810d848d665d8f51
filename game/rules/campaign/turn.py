"""Changes a position as a turn does: passes, falls and refills, and then what the obstacles do."""

from copy import copy
from dataclasses import dataclass, replace

from game.rules.campaign.obstacles.base import Growth, Obstacle, Shift
from game.rules.campaign.passes import Hits, Pass, cascade_pass
from game.rules.campaign.pieces import Special
from game.rules.campaign.position import Position
from game.rules.campaign.recorder import Recorder
from game.rules.campaign.setup import Setup
from game.rules.gravity import fall
from game.rules.grid import EMPTY
from game.rules.rng import Rng, WeightedTable

MAX_PASSES = 10


@dataclass(slots=True)
class Tally:
    """How a game has gone so far."""

    swaps: int = 0
    """The moves that were used, taps included."""
    boosters: int = 0
    specials_made: int = 0
    specials_fired: int = 0
    shuffles: int = 0
    cascade_caps: int = 0


class TurnRunner:
    def __init__(self, setup: Setup, position: Position, rng: Rng, recorder: Recorder | None) -> None:
        self.position = position
        self.rng = rng
        self.odds = WeightedTable(setup.weights)
        self.recorder = recorder
        self.tally = Tally()
        self.clears = [0] * position.grid.size
        """Index → how many tiles have been cleared there."""
        self._script = list(reversed(setup.refill))
        self._passes = 0
        self._were_hit: list[Obstacle] = []

    def fork(self, seed: int) -> "TurnRunner":
        clone = copy(self)
        clone.position = self.position.copy()
        clone.rng = Rng(seed)
        clone.recorder = None
        clone.tally = replace(self.tally)
        clone.clears = self.clears[:]
        clone._script = []
        return clone

    def run(self, first_pass: Pass) -> bool:
        """Returns whether matches still stand, because the last cascade was cut off."""
        position = self.position
        self._passes, self._were_hit = 0, []
        matches_stand = self._cascade(first_pass)
        for obstacle in position.obstacles:
            action = obstacle.end_turn(position.fixed, was_hit=obstacle in self._were_hit)
            if isinstance(action, Shift):
                self._shift(obstacle, action)
                if self._deliver([]):
                    self._fall(position.board.holes())
                matches_stand = self._cascade(cascade_pass(position, position.board.planes()))
            elif action:
                self._grow(obstacle, action)
        return matches_stand

    def place(self, index: int, special: Special) -> None:
        """In place of the food there, which is not collected."""
        if self.recorder:
            self.recorder.boosted(index, special)
        self.position.board.cells[index] = special

    def clear_and_fall(self, plan: Pass) -> None:
        self._passes += 1
        self._fall(self._clear(plan))

    def _cascade(self, plan: Pass | None) -> bool:
        position, last = self.position, self._passes + MAX_PASSES
        while plan and self._passes < last:
            self.clear_and_fall(plan)
            plan = cascade_pass(position, position.board.planes())
        return plan is not None

    def _clear(self, plan: Pass) -> list[int]:
        """Returns the holes on the board, in reading order."""
        position, clears = self.position, self.clears
        cells, counted = position.board.cells, position.counted
        if self.recorder:
            self.recorder.cleared(plan, self._passes)
        for index in (holes := position.grid.indices(plan.cleared)):
            counted[cells[index]] += 1
            clears[index] += 1
            cells[index] = EMPTY
        for new in plan.made:
            cells[new.spawn] = new.special
            self.tally.specials_made += 1
        if plan.spent:
            self.tally.specials_fired += plan.spent.bit_count()
        if plan.hits:
            self._damage(plan.hits)
        return holes if cells.count(EMPTY) == len(holes) else position.board.holes()

    def _damage(self, hits: Hits) -> None:
        position, frees_a_cell = self.position, False
        for obstacle, cells in hits:
            self._were_hit.append(obstacle)
            for index in position.grid.indices(cells):
                if not obstacle.damage(index) or obstacle.is_endless:
                    position.counted[obstacle.goal] += 1
                    frees_a_cell |= obstacle.is_fixed
        if frees_a_cell:
            position.refresh()

    def _fall(self, holes: list[int]) -> None:
        position, cells = self.position, self.position.board.cells
        risen = fall(cells, position.above, holes)
        while position.obstacles and self._deliver(holes):
            holes = position.board.holes()
            risen = fall(cells, position.above, holes)
        while self._script and risen:
            cells[risen.pop(0)] = self._script.pop()
        self.rng.fill(cells, risen, self.odds)
        if self.recorder:
            self.recorder.fell(position.above, holes)

    def _deliver(self, holes: list[int]) -> bool:
        """Removes one kind of piece that has arrived, if any has. `holes` are those before the last fall."""
        position = self.position
        for obstacle in position.obstacles:
            if obstacle.is_delivered and (arrived := obstacle.arrived()):
                if self.recorder:
                    self.recorder.fell(position.above, holes)
                    self.recorder.delivered(obstacle, arrived)
                for index in position.grid.indices(arrived):
                    position.board.cells[index] = EMPTY
                    position.counted[obstacle.goal] += 1
                return True
        return False

    def _shift(self, obstacle: Obstacle, shift: Shift) -> None:
        cells = self.position.board.cells
        before = cells[:]
        for start, end in shift.steps:
            cells[end] = before[start]
        if self.recorder:
            self.recorder.shifted(obstacle, shift)

    def _grow(self, obstacle: Obstacle, growth: Growth) -> None:
        if self.recorder:
            self.recorder.grown(obstacle, growth)
        self.position.board.cells[growth.at] = growth.code & 0xFF
        self.position.refresh()
