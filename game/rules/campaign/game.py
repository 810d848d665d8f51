"""One game of a campaign stage: the engine that players, bots and `resolve` all run."""

from copy import copy

from game.rules.board import MAX_KINDS, SPECIAL_PLANE, bit
from game.rules.campaign.dealing import deal, shuffle
from game.rules.campaign.events import Ended, Event, Extended, Outcome
from game.rules.campaign.finale import play_finale
from game.rules.campaign.goals import goals_of
from game.rules.campaign.moves import Booster, ExtraMoves, Move, Tap, legal_mask
from game.rules.campaign.obstacles.base import Growth, Layer
from game.rules.campaign.outlook import Outlook, outlook_of
from game.rules.campaign.passes import Pass, first_pass
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.position import Position
from game.rules.campaign.recorder import Recorder
from game.rules.campaign.setup import Setup
from game.rules.campaign.turn import Tally, TurnRunner
from game.rules.events import IllegalMoveError
from game.rules.grid import EMPTY, VOID, Cell, Rows, Tile
from game.rules.identities import Identities
from game.rules.rng import Rng
from game.rules.swaps import Swap, allows, swaps_in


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
        self._position, rng = Position(setup), Rng(seed)
        if not as_it_stands:
            self._position.board.cells[:] = deal(setup, self._position, rng).cells
        self._grid = self._position.grid
        self._runner = TurnRunner(setup, self._position, rng, Recorder(self._position) if events else None)
        self._goals = goals_of(setup, self._position)
        self._find_moves()
        self._count_goals()

    @property
    def rows(self) -> Rows:
        return self._position.board.rows()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        recorder = self._runner.recorder
        return (recorder.identities if recorder else Identities(self._position.board)).tiles()

    @property
    def layers(self) -> dict[str, Rows]:
        """As the setup's `layers`, with what is left of them now."""
        return {each.name: each.rows() for each in self._position.obstacles if isinstance(each, Layer)}

    @property
    def obstacles(self) -> dict[str, tuple[Cell, ...]]:
        """Name → where they are now, for each obstacle that the stage began with."""
        return {each.name: self._grid.cells_in(each.cells()) for each in self._position.obstacles}

    @property
    def next_growth(self) -> dict[str, Cell]:
        """Name → where that obstacle would spread to, if a turn left the board as it is."""
        position = self._position
        actions = {each.name: each.end_turn(position.fixed, was_hit=False) for each in position.obstacles}
        return {name: self._grid.cells[act.at] for name, act in actions.items() if isinstance(act, Growth)}

    @property
    def tally(self) -> Tally:
        return self._runner.tally

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def is_overrun(self) -> bool:
        """It was lost with moves to spare, because an obstacle had left none to make."""
        return self.outcome is Outcome.LOST and self.moves_left > 0

    @property
    def scooters_left(self) -> int:
        return self._left.get(SCOOTER, 0)

    @property
    def needed(self) -> dict[int, int]:
        """Kind → how many are still needed, for each of the setup's goals."""
        return {int(kind): self._left[kind] for kind in self.setup.goals}

    @property
    def still_needed(self) -> dict[int, int]:
        """As `needed`, with SCOOTER too if the stage has any."""
        return dict(self._left)

    @property
    def hits_needed(self) -> float:
        """The least work that the goals still need on obstacles."""
        return sum(each.hits_needed(self._left.get(each.goal, 0)) for each in self._position.obstacles)

    @property
    def collected(self) -> dict[int, int]:
        """Food → how many have been cleared, not capped at the goal. Zeros are left out."""
        counted = self._position.counted
        return {food.value: counted[food] for food in Food if counted[food]}

    @property
    def clears(self) -> dict[Cell, int]:
        """Cell → how many tiles have been cleared there. Zeros are left out."""
        counts = zip(self._grid.cells, self._runner.clears, strict=True)
        return {cell: count for cell, count in counts if count}

    @property
    def specials(self) -> tuple[Special, ...]:
        """Those that stand on the board, in reading order."""
        board = self._position.board
        standing = board.planes() >> SPECIAL_PLANE & self._grid.all
        return tuple(Special(board.cells[index]) for index in self._grid.indices(standing))

    def legal_swaps(self) -> list[Swap]:
        """Each pair once, with its upper or left cell first. The same pair is legal the other way round."""
        return swaps_in(self._grid, self._swaps)

    def legal_moves(self) -> list[Swap | Tap]:
        """The legal swaps, and then the taps."""
        taps = map(Tap, self._grid.cells_in(self._taps)) if self._taps else ()
        return [*swaps_in(self._grid, self._swaps), *taps]

    def can_move(self, cell: Cell) -> bool:
        """Whether a cell holds something that swaps at all."""
        if not self._grid.holds(cell):
            return False
        index = self._grid.index(cell)
        return self._position.board.value(index) not in (EMPTY, VOID) and not self._position.fixed & bit(
            index
        )

    def is_legal(self, move: Move) -> bool:
        grid = self._grid
        if isinstance(move, Swap):
            return allows(grid, self._swaps, move)
        if isinstance(move, ExtraMoves):
            return self.outcome is Outcome.LOST and not self.moves_left and move.moves > 0
        if self.is_over or not self.can_move(move.cell):
            return False
        if isinstance(move, Tap):
            return bool(self._taps & bit(grid.index(move.cell)))
        is_food = EMPTY < self._position.board.cells[grid.index(move.cell)] <= MAX_KINDS
        return is_food and move.special in tuple(Special)

    def play(self, move: Move) -> tuple[Event, ...]:
        """Plays a whole turn, and returns all that happened in it."""
        if not self.is_legal(move):
            raise IllegalMoveError(f"{move} is not a legal move here")
        self.history.append(move)
        if isinstance(move, Booster):
            self._boost(move)
        elif isinstance(move, ExtraMoves):
            self._extend(move.moves)
        else:
            self._take_turn(move)
        return self._runner.recorder.take_events() if self._runner.recorder else ()

    def finale(self, most: int) -> tuple[Event, ...]:
        """After a win, fires a special for each spare move, up to `most`. The result stays as it is."""
        if self.outcome is not Outcome.WON:
            raise IllegalMoveError("only a won game has a finale")
        play_finale(self._runner, min(self.moves_left, most))
        return self._runner.recorder.take_events() if self._runner.recorder else ()

    def outlook(self, swap: Swap | Tap) -> Outlook:
        first, second = self._exchange(swap)
        plan, planes = self._first_pass(first, second)
        outlook = outlook_of(self._position, planes, plan, self._left, (first, second))
        self._position.board.exchange(first, second)
        return outlook

    def cells_cleared_by(self, swap: Swap | Tap) -> tuple[Cell, ...]:
        """What a move's first pass would clear or damage: nothing, if it is illegal."""
        if not self.is_legal(swap):
            return ()
        first, second = self._exchange(swap)
        plan, _ = self._first_pass(first, second)
        self._position.board.exchange(first, second)
        cells = plan.cleared
        for _, hit in plan.hits:
            cells |= hit
        return self._grid.cells_in(cells)

    def fork(self, seed: int) -> "CampaignGame":
        """A copy with another random stream, so a bot cannot see this game's coming refills."""
        clone = copy(self)
        clone.history = self.history[:]
        clone._runner = self._runner.fork(seed)
        clone._position = clone._runner.position
        return clone

    def overtime(self, seed: int, moves: int) -> "CampaignGame":
        """A fork of a lost game that plays on, to show how many more moves it needed."""
        clone = self.fork(seed)
        clone._extend(moves)
        return clone

    def _exchange(self, move: Swap | Tap) -> tuple[int, int]:
        """A tap exchanges a cell with itself."""
        first, second = self._grid.index_of[move[0]], self._grid.index_of[move[-1]]
        self._position.board.exchange(first, second)
        return first, second

    def _first_pass(self, first: int, second: int) -> tuple[Pass, int]:
        planes = self._position.board.planes()
        return first_pass(self._position, planes, first, second, self.setup, self._left), planes

    def _find_moves(self) -> None:
        planes = self._position.board.planes()
        self._swaps = legal_mask(self._grid, planes, self._position.fixed)
        self._taps = planes >> SPECIAL_PLANE & self._grid.all if self.setup.grand_combos else 0

    def _count_goals(self) -> None:
        self._left = {kind: goal.left(self._position) for kind, goal in self._goals.items()}

    def _boost(self, booster: Booster) -> None:
        self._runner.place(self._grid.index(booster.cell), booster.special)
        self._find_moves()
        self.tally.boosters += 1

    def _extend(self, moves: int) -> None:
        self.outcome = Outcome.PLAYING
        self.moves_left += moves
        if recorder := self._runner.recorder:
            recorder.events.append(Extended(self.moves_left))
        self._find_moves()
        self._judge(matches_stand=False)

    def _take_turn(self, move: Swap | Tap) -> None:
        runner = self._runner
        first, second = self._exchange(move)
        if runner.recorder and first != second:
            runner.recorder.events.append(runner.recorder.identities.swapped(first, second))
        matches_stand = runner.run(self._first_pass(first, second)[0])
        self.moves_left -= 1
        runner.tally.swaps += 1
        runner.tally.cascade_caps += matches_stand
        self._count_goals()
        self._find_moves()
        self._judge(matches_stand=matches_stand)

    def _judge(self, *, matches_stand: bool) -> None:
        if not any(self._left.values()):
            self.outcome = Outcome.WON
        elif not self.moves_left:
            self.outcome = Outcome.LOST
        playing = self.outcome is Outcome.PLAYING
        needs_shuffle = matches_stand or (playing and not self._swaps | self._taps)
        if needs_shuffle and not self._shuffle() and playing:
            is_overrun = any(each.can_overrun and each.cells() for each in self._position.obstacles)
            self.outcome = Outcome.LOST if is_overrun else Outcome.STUCK
        if self.outcome is not Outcome.PLAYING:
            self._swaps = self._taps = 0
            if recorder := self._runner.recorder:
                recorder.events.append(Ended(self.outcome, self.moves_left))

    def _shuffle(self) -> bool:
        runner, recorder = self._runner, self._runner.recorder
        shuffled = shuffle(self.setup, self._position, runner.rng)
        if shuffled is None:
            return False
        before = recorder.identities.tiles() if recorder else ()
        self._position.board.cells[:] = shuffled.cells
        self._find_moves()
        runner.tally.shuffles += 1
        if recorder:
            recorder.events.append(recorder.identities.shuffled(before, self._position.fixed))
        return True
