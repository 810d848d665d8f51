"""One round of Scoop Rush."""

from collections.abc import Iterator, Sequence

from game.rules.board import Board
from game.rules.events import Fell, IllegalMoveError, Shuffled
from game.rules.gravity import cells_above, fall
from game.rules.grid import EMPTY, Cell, Rows, Tile, cells_of
from game.rules.identities import Identities
from game.rules.rng import Rng, WeightedTable
from game.rules.scoops import chains
from game.rules.scoops.blasts import blast_of, chain_reaction
from game.rules.scoops.events import Awarded, Blast, Cleared, Ended, Event, FinalBlast, Placed
from game.rules.scoops.moves import Move, PlaceGift, Serve, Wait
from game.rules.scoops.pieces import Gift, is_gift
from game.rules.scoops.setup import Setup, Shape

_SHUFFLES_TRIED = 50


class ScoopsGame:
    """Times are milliseconds on the round's clock, which stands at 0 until the first move.

    `board` takes the place of the deal, for questions about a position. Such a game cannot be recorded.
    """

    def __init__(self, setup: Setup, seed: int, *, board: Rows | None = None) -> None:
        self.setup = setup
        self.seed = seed
        self.history: list[Move] = []
        self.now = 0
        self.locked_until = 0
        self.score = 0
        self.bar = 0
        """Points towards the next gift. They go on gathering while the slot is occupied."""
        self.slot: Gift | None = None
        self.matches = 0
        self.longest_chain = 0
        self.best_multiplier = 0
        self.is_over = False
        self._multiplier = 0
        self._rng = Rng(seed)
        self._flavours = WeightedTable({int(flavour): weight for flavour, weight in setup.flavours.items()})
        self._bar_gifts = WeightedTable({int(gift): weight for gift, weight in setup.bar_weights.items()})
        self._board = Board.from_rows(board or ((EMPTY,) * setup.columns,) * setup.rows)
        self._above = cells_above(self._board)
        self._read_board()
        if board is None:
            self._refill(self._board.holes())
            self._make_playable()
        self._identities = Identities(self._board)

    @property
    def rows(self) -> Rows:
        return self._board.rows()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self._identities.tiles()

    @property
    def has_started(self) -> bool:
        return self.matches > 0

    @property
    def deadline(self) -> int | None:
        return self.setup.round_ms

    def tile_at(self, cell: Cell) -> Tile:
        return self._identities.tile(self._board.grid.index(cell))

    def streak_left(self, at: int) -> int | None:
        """How much longer a match would go on with the streak, or None if it would begin a new one."""
        left = self.setup.streak_ms - max(at - self.locked_until, 0)
        return left if self.has_started and left >= 0 else None

    def multiplier(self, at: int) -> int:
        """That of the last match, for as long as its streak lasts."""
        return 1 if self.streak_left(at) is None else self._multiplier

    def can_join(self, path: Sequence[Cell], cell: Cell) -> bool:
        return chains.can_join(self._pieces, path, cell)

    def can_serve(self, path: Sequence[Cell]) -> bool:
        return chains.can_serve(self._pieces, path, self.setup.shortest_chain)

    def first_playable(self) -> tuple[Cell, ...] | None:
        return chains.first_playable(self._pieces, self.setup.shortest_chain)

    def playable(self) -> list[tuple[Cell, ...]]:
        return list(chains.playable(self._pieces, self.setup.shortest_chain))

    def cells_cleared_by(self, path: Sequence[Cell]) -> tuple[Cell, ...]:
        """By its first wave, in reading order. What later waves catch depends on the refill."""
        if not self.can_serve(path):
            return ()
        gifts = self._gifts_on(path)
        blasts = self._blasts(gifts, path[-1], self.setup.waves_of(gifts)[0], path) if gifts else ()
        return _cells_of(path, blasts)

    def is_legal(self, move: Move) -> bool:
        if self.is_over or move.at < self.now or (move.at and not self.has_started):
            return False
        limit = self.setup.round_ms
        if isinstance(move, Wait):
            return limit is None or move.at <= limit
        if move.at < self.locked_until or (limit is not None and move.at >= limit):
            return False
        if isinstance(move, PlaceGift):
            return self.slot is not None and bool(self._scoop_cells())
        return self.can_serve(move.path)

    def play(self, move: Move) -> tuple[Event, ...]:
        if not self.is_legal(move):
            raise IllegalMoveError(f"{move} cannot be played")
        # A wait is redundant once a later move carries the time.
        if self.history and isinstance(self.history[-1], Wait):
            self.history.pop()
        self.history.append(move)
        self.now = move.at
        events: list[Event] = []
        if isinstance(move, Serve):
            events += self._serve(move.path)
        elif isinstance(move, PlaceGift) and self.slot:
            events.append(self._place(self.slot))
        if self.now == self.setup.round_ms or self.matches == self.setup.matches:
            self.is_over = True
            events += self._final_blast()
            events.append(Ended(self.score))
        elif self.slot is None and self.bar >= self.setup.bar_points:
            self.bar -= self.setup.bar_points
            self.slot = Gift(self._rng.draw(self._bar_gifts))
            events.append(Awarded(self.slot))
        return tuple(events)

    def _serve(self, path: tuple[Cell, ...]) -> Iterator[Event]:
        setup = self.setup
        goes_on = self.streak_left(self.now) is not None
        self._multiplier = min(self._multiplier + 1, setup.top_multiplier) if goes_on else 1
        self.best_multiplier = max(self.best_multiplier, self._multiplier)
        self.matches += 1
        self.locked_until = self.now
        if gifts := self._gifts_on(path):
            for wave, shape in enumerate(setup.waves_of(gifts), start=1):
                spent = path if wave == 1 else ()
                yield self._clear(wave, spent, self._blasts(gifts, path[-1], shape, spent), None)
                yield self._fall()
        else:
            self.longest_chain = max(self.longest_chain, len(path))
            yield self._clear(1, path, (), setup.gift_for(len(path)))
            yield self._fall()
        if self.first_playable() is None:
            yield self._shuffle()

    def _final_blast(self) -> Iterator[Event]:
        """Topmost first, at the multiplier that the round ended on. No refill brings a gift, so it ends."""
        if not self.setup.final_blast:
            return
        slot = self.slot if self._scoop_cells() else None
        if gifts := len(self._gifts_on(list(self._pieces))) + (slot is not None):
            yield FinalBlast(gifts)
        self._multiplier = self.multiplier(self.now)
        if slot:
            yield self._place(slot)
        while cell := next((cell for cell, kind in self._pieces.items() if is_gift(kind)), None):
            gift = Gift(self._pieces[cell])
            yield self._clear(1, (), self._blasts((gift,), cell, self.setup.gift_shapes[gift], (cell,)), None)
            yield self._fall()

    def _gifts_on(self, path: Sequence[Cell]) -> tuple[Gift, ...]:
        return tuple(Gift(self._pieces[cell]) for cell in path if is_gift(self._pieces[cell]))

    def _blasts(
        self, gifts: tuple[Gift, ...], centre: Cell, shape: Shape, spent: Sequence[Cell]
    ) -> tuple[Blast, ...]:
        first = blast_of(self._pieces, gifts, centre, shape)
        return chain_reaction(self._pieces, first, self.setup.gift_shapes, spent)

    def _clear(
        self, wave: int, path: Sequence[Cell], blasts: tuple[Blast, ...], leaves: Gift | None
    ) -> Cleared:
        traced = tuple(map(self.tile_at, path))
        removed = tuple(map(self.tile_at, _cells_of(path, blasts)))
        for tile in removed:
            self._board.cells[self._board.grid.index(tile.cell)] = EMPTY
        made = self._put(path[-1], leaves) if leaves else None
        points = len(removed) * self.setup.scoop_points * self._multiplier
        self.score += points
        self.bar += points
        self.locked_until += self.setup.wave_lock_ms
        return Cleared(wave, traced, blasts, removed, made, self._multiplier, points)

    def _fall(self) -> Fell:
        holes = self._board.holes()
        self._refill(fall(self._board.cells, self._above, holes))
        return self._identities.fell(self._above, holes)

    def _refill(self, holes: Sequence[int]) -> None:
        for hole in holes:
            self._board.cells[hole] = self._rng.draw(self._flavours)
        self._read_board()

    def _place(self, gift: Gift) -> Placed:
        scoops = self._scoop_cells()
        replaced = self.tile_at(scoops[self._rng.below(len(scoops))])
        self.slot = None
        return Placed(self._put(replaced.cell, gift), replaced)

    def _put(self, cell: Cell, gift: Gift) -> Tile:
        self._write({cell: int(gift)})
        return self._identities.renew(self._board.grid.index(cell), gift)

    def _shuffle(self) -> Shuffled:
        before = self.tiles
        self._make_playable()
        self.locked_until += self.setup.shuffle_lock_ms
        return self._identities.shuffled(before)

    def _make_playable(self) -> None:
        cells, kinds = list(self._pieces), list(self._pieces.values())
        for _ in range(_SHUFFLES_TRIED):
            if self.first_playable():
                return
            self._rng.shuffle(kinds)
            self._write(dict(zip(cells, kinds, strict=True)))
        if not self.first_playable():
            # A small board may hold too few of every flavour, so a chain is drawn along its top rows.
            winding = sorted(cells, key=lambda cell: (cell.row, cell.column * (-1) ** cell.row))
            self._write(dict.fromkeys(winding[: self.setup.shortest_chain], kinds[0]))

    def _write(self, pieces: chains.Pieces) -> None:
        for cell, kind in pieces.items():
            self._board.cells[self._board.grid.index(cell)] = self._pieces[cell] = kind

    def _read_board(self) -> None:
        self._pieces = {cell: kind for cell, kind in cells_of(self.rows) if kind != EMPTY}

    def _scoop_cells(self) -> list[Cell]:
        return [cell for cell, kind in self._pieces.items() if not is_gift(kind)]


def _cells_of(path: Sequence[Cell], blasts: Sequence[Blast]) -> tuple[Cell, ...]:
    return tuple(sorted({*path, *(cell for blast in blasts for cell in blast.area)}))
