"""One game of a campaign stage: the engine that players, bots and `resolve` all run."""

from copy import copy
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules.board import BLOCKER_BYTE, MAX_KINDS, SPECIAL_PLANE, Board
from game.rules.campaign.dealing import deal, shuffle
from game.rules.campaign.events import Boosted, Ended, Event, Outcome
from game.rules.campaign.moves import Booster, Move, legal_mask
from game.rules.campaign.passes import Pass, cascade_pass, first_pass, report_pass
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.setup import Setup
from game.rules.events import IllegalMoveError
from game.rules.gravity import cells_above, fall
from game.rules.grid import EMPTY, Cell, Rows, Tile
from game.rules.identities import Identities
from game.rules.rng import Rng, WeightedTable
from game.rules.swaps import Swap, allows, swaps_in

MAX_PASSES = 10


@dataclass(slots=True)
class Tally:
    """How a game has gone so far."""

    swaps: int = 0
    boosters: int = 0
    specials_made: int = 0
    specials_fired: int = 0
    shuffles: int = 0
    cascade_caps: int = 0


class SwapPreview(NamedTuple):
    """What a swap's first pass would do. It draws no random number."""

    needed: int
    """Tiles cleared that a goal still needs."""
    tiles: int
    scooters: int
    made: tuple[Special, ...]


class CampaignGame:
    """A game is fully determined by its setup, its seed and its moves.

    With `events=False` it plays the same game faster, and tiles have no identities.
    With `as_it_stands=True` the setup's board is taken as a position, and is not dealt.
    """

    def __init__(self, setup: Setup, seed: int, *, events: bool = True, as_it_stands: bool = False) -> None:
        self.setup = setup
        self.seed = seed
        self.moves_left = setup.moves
        self.outcome = Outcome.PLAYING
        self.history: list[Move] = []
        self.tally = Tally()
        self.needed = {int(food): count for food, count in setup.goals.items()}
        """Food → how many are still to collect."""
        self._rng = Rng(seed)
        self._odds = WeightedTable(setup.weights)
        self._script = list(reversed(setup.refill))
        self._board = Board.from_rows(setup.board) if as_it_stands else deal(setup, self._rng)
        self._grid = self._board.grid
        self._above = cells_above(self._board)
        self._legal = legal_mask(self._grid, self._board.planes())
        self._removed = [0] * (max(Special) + 1)
        self._clears = [0] * self._grid.size
        self._identities = Identities(self._board) if events else None

    @property
    def rows(self) -> Rows:
        return self._board.rows()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self._identities or Identities(self._board)).tiles()

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def scooters_left(self) -> int:
        return self._board.cells.count(BLOCKER_BYTE)

    @property
    def still_needed(self) -> dict[int, int]:
        """As `needed`, with SCOOTER too if the stage has any."""
        has_scooters = any(SCOOTER in row for row in self.setup.board)
        return {**self.needed, SCOOTER: self.scooters_left} if has_scooters else dict(self.needed)

    @property
    def collected(self) -> dict[int, int]:
        """Food → how many have been cleared, not capped at the goal. Zeros are left out."""
        return {food.value: self._removed[food] for food in Food if self._removed[food]}

    @property
    def clears(self) -> dict[Cell, int]:
        """Cell → how many tiles have been cleared there. Zeros are left out."""
        return {cell: count for cell, count in zip(self._grid.cells, self._clears, strict=True) if count}

    @property
    def specials(self) -> tuple[Special, ...]:
        """Those that stand on the board, in reading order."""
        standing = self._board.planes() >> SPECIAL_PLANE & self._grid.all
        return tuple(Special(self._board.cells[index]) for index in self._grid.indices(standing))

    def legal_swaps(self) -> list[Swap]:
        """Each pair once, with its upper or left cell first. The same pair is legal the other way round."""
        return swaps_in(self._grid, self._legal)

    def is_legal(self, move: Move) -> bool:
        if isinstance(move, Swap):
            return allows(self._grid, self._legal, move)
        return (
            self.outcome is Outcome.PLAYING
            and move.special in tuple(Special)
            and self._grid.holds(move.cell)
            and EMPTY < self._board.cells[self._grid.index(move.cell)] <= MAX_KINDS
        )

    def play(self, move: Move) -> tuple[Event, ...]:
        """Plays a whole turn, and returns all that happened in it."""
        if not self.is_legal(move):
            raise IllegalMoveError(f"{move} is not a legal move here")
        self.history.append(move)
        events: list[Event] = []
        if isinstance(move, Swap):
            self._swap(move, events)
        else:
            self._boost(move, events)
        return tuple(events)

    def outlook(self, swap: Swap) -> SwapPreview:
        plan, planes = self._look_ahead(swap)
        cleared = plan.cleared
        needed = 0
        for food, count in self.needed.items():
            needed += min(count, (planes >> food - 1 & cleared).bit_count())
        made = tuple([new.special for new in plan.made]) if plan.made else ()
        return SwapPreview(needed, cleared.bit_count(), plan.scooters.bit_count(), made)

    def cells_cleared_by(self, swap: Swap) -> tuple[Cell, ...]:
        """What a swap's first pass would clear: nothing, if it is illegal."""
        if not self.is_legal(swap):
            return ()
        plan, _ = self._look_ahead(swap)
        return self._grid.cells_in(plan.cleared | plan.scooters)

    def fork(self, seed: int) -> "CampaignGame":
        """A copy with another random stream, so a bot cannot see this game's coming refills."""
        clone = copy(self)
        clone.history = self.history[:]
        clone.tally = replace(self.tally)
        clone.needed = dict(self.needed)
        clone._rng = Rng(seed)
        clone._script = []
        clone._board = self._board.copy()
        clone._removed = self._removed[:]
        clone._clears = self._clears[:]
        clone._identities = None
        return clone

    def overtime(self, seed: int, moves: int) -> "CampaignGame":
        """A fork of a lost game that plays on, to show how many more moves it needed."""
        clone = self.fork(seed)
        clone.outcome = Outcome.PLAYING
        clone.moves_left += moves
        clone._legal = legal_mask(self._grid, self._board.planes())
        clone._end_turn([], matches_stand=False)
        return clone

    def _look_ahead(self, swap: Swap) -> tuple[Pass, int]:
        board = self._board
        first, second = self._grid.index(swap.first), self._grid.index(swap.second)
        board.exchange(first, second)
        planes = board.planes()
        plan = first_pass(board, planes, first, second, self.setup, self.needed)
        board.exchange(first, second)
        return plan, planes

    def _boost(self, booster: Booster, events: list[Event]) -> None:
        index = self._grid.index(booster.cell)
        if self._identities:
            replaced = self._identities.tile(index)
            events.append(Boosted(self._identities.renew(index, booster.special), replaced))
        self._board.cells[index] = booster.special
        self._legal = legal_mask(self._grid, self._board.planes())
        self.tally.boosters += 1

    def _swap(self, swap: Swap, events: list[Event]) -> None:
        board, grid = self._board, self._grid
        first, second = grid.index(swap.first), grid.index(swap.second)
        board.exchange(first, second)
        if self._identities:
            events.append(self._identities.swapped(first, second))
        planes = board.planes()
        plan: Pass | None = first_pass(board, planes, first, second, self.setup, self.needed)
        number = 0
        while plan and number < MAX_PASSES:
            number += 1
            self._clear(plan, number, events)
            self._refill(events)
            planes = board.planes()
            plan = cascade_pass(grid, planes)

        self.moves_left -= 1
        self.tally.swaps += 1
        for food, count in self.setup.goals.items():
            self.needed[food] = max(0, count - self._removed[food])
        self._legal = legal_mask(grid, planes)
        self._end_turn(events, matches_stand=plan is not None)

    def _clear(self, plan: Pass, number: int, events: list[Event]) -> None:
        cells, removed, clears = self._board.cells, self._removed, self._clears
        if self._identities:
            events.append(report_pass(self._grid, self._identities, number, plan))
        for index in self._grid.indices(plan.cleared):
            removed[cells[index]] += 1
            clears[index] += 1
            cells[index] = EMPTY
        for new in plan.made:
            cells[new.spawn] = new.special
            self.tally.specials_made += 1
        if plan.spent:
            self.tally.specials_fired += plan.spent.bit_count()
        if plan.scooters:
            for index in self._grid.indices(plan.scooters):
                cells[index] = EMPTY
            self._above = cells_above(self._board)

    def _refill(self, events: list[Event]) -> None:
        cells, script, draw, odds = self._board.cells, self._script, self._rng.draw, self._odds
        holes = self._board.holes()
        for index in fall(cells, self._above, holes):
            cells[index] = script.pop() if script else draw(odds)
        if self._identities:
            events.append(self._identities.fell(self._above, holes))

    def _end_turn(self, events: list[Event], *, matches_stand: bool) -> None:
        if not any(self.needed.values()) and not self.scooters_left:
            self.outcome = Outcome.WON
        elif not self.moves_left:
            self.outcome = Outcome.LOST
        playing = self.outcome is Outcome.PLAYING
        self.tally.cascade_caps += matches_stand
        needs_shuffle = matches_stand or (playing and not self._legal)
        if needs_shuffle and not self._shuffle(events) and playing:
            self.outcome = Outcome.STUCK
        if self.outcome is not Outcome.PLAYING:
            self._legal = 0
            if self._identities:
                events.append(Ended(self.outcome, self.moves_left))

    def _shuffle(self, events: list[Event]) -> bool:
        shuffled = shuffle(self._board, self._odds, self._rng)
        if shuffled is None:
            return False
        before = self._identities.tiles() if self._identities else ()
        self._board.cells[:] = shuffled.cells
        self._legal = legal_mask(self._grid, self._board.planes())
        self.tally.shuffles += 1
        if self._identities:
            events.append(self._identities.shuffled(before))
        return True
