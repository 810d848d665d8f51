"""Puts a game into words. Each game says what is on a cell, how it stands, and which moves it has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.description import sentences
from game.scene.kit import Kit, Phrase
from game.screens.announcer import cell_phrase, joined
from game.session.base import AnySession

S = TypeVar("S", bound=AnySession)
_STEP_NAMES = {
    (-1, -1): "up_left",
    (-1, 0): "up",
    (-1, 1): "up_right",
    (0, -1): "left",
    (0, 1): "right",
    (1, -1): "down_left",
    (1, 0): "down",
    (1, 1): "down_right",
}


class SpokenMove(NamedTuple):
    move: Any
    effect: Phrase
    path: Sequence[Cell] = ()
    """Where it is made. The cursor goes to the first cell."""


def step_name(kit: Kit, start: Cell, end: Cell) -> Phrase | None:
    name = _STEP_NAMES.get((end.row - start.row, end.column - start.column))
    return kit.phrase(f"speech.{name}") if name else None


def path_phrase(kit: Kit, path: Sequence[Cell]) -> Phrase:
    """Such as "row 2, column 3, then left". A cell that is not beside the last is named in full."""

    def place(cell: Cell) -> Phrase:
        return kit.phrase("speech.place", row=cell.row + 1, column=cell.column + 1)

    steps = [step_name(kit, *pair) or place(pair[1]) for pair in pairwise(path)]
    if not steps:
        return place(path[0])
    return kit.phrase("speech.path", start=place(path[0]), steps=joined(steps, ", "))


def lead_cursor(board: BoardView, cell: Cell) -> None:
    """Takes a listener's cursor to the start of a move that has just been spoken."""
    if board.kit.announcements.is_spoken:
        board.pointed = cell  # So that the cell is not read as well.
        board.put_cursor(cell)


class BoardReader(ABC, Generic[S]):
    """Cells are the screen's. It asks the rules, so it is right even while an animation is behind."""

    def __init__(self, session: S, board: BoardView) -> None:
        self.session = session
        self.board = board
        self.phrase = board.kit.phrase
        self._index = 0
        self._read_on: object = None
        """The tiles as they stood when a move was last read."""

    @abstractmethod
    def contents(self, cell: Cell) -> list[Phrase]:
        """Its piece, and then whatever lies under or over that."""

    @abstractmethod
    def status(self) -> list[Phrase]:
        """The goal, and what is left to reach it with."""

    @abstractmethod
    def moves(self) -> list[SpokenMove]:
        """In reading order and never best first, so that the list is no hint."""

    def cell(self, cell: Cell) -> Phrase:
        picked = [self.phrase("speech.picked")] * (cell in self.board.marks.get("selected", ()))
        return cell_phrase(self.board, joined(self.contents(cell) + picked, ", "), cell)

    def row(self) -> Phrase:
        return self._row(self.board.cursor.row)

    def column(self) -> Phrase:
        return self._column(self.board.cursor.column)

    @property
    def chosen(self) -> SpokenMove | None:
        """The move that was read last. It is made afresh, as a timed game's move carries the time."""
        moves = self.moves() if self._read_on == self.session.game.tiles else []
        return moves[self._index] if self._index < len(moves) else None

    def choose_next(self, step: int) -> str:
        """Moves on through the legal moves, takes the cursor there, and returns the words for it."""
        if not (moves := self.moves()):
            return self.phrase("speech.no_moves")()
        tiles = self.session.game.tiles
        self._index = (self._index + step if self._read_on == tiles else min(step, 0)) % len(moves)
        self._read_on = tiles
        _, effect, path = moves[self._index]
        parts = [effect, self.phrase("speech.move_number", number=self._index + 1, count=len(moves))]
        if path:
            parts.insert(1, path_phrase(self.board.kit, path))
            lead_cursor(self.board, path[0])
            self.board.kit.audio.play("hover", pan=self.board.pan_of(path[0]))
        # A voice takes a full stop before a small letter for an abbreviation, and does not pause.
        return sentences(text[0].upper() + text[1:] for text in (part() for part in parts))

    def forget_move(self) -> None:
        """An undo or a bought spare can leave the same tiles, with another list of moves."""
        self._read_on = None

    def _row(self, row: int) -> Phrase:
        return self._line("speech.row", row, [Cell(row, column) for column in range(self.board.columns)])

    def _column(self, column: int) -> Phrase:
        return self._line("speech.column", column, [Cell(row, column) for row in range(self.board.rows)])

    def _line(self, key: str, index: int, cells: list[Cell]) -> Phrase:
        """Equal neighbours are counted, not repeated."""
        hole = self.phrase("speech.hole")
        names = [(joined(self.contents(cell)) if cell in self.board.cells else hole)() for cell in cells]
        runs = ((name, len(list(run))) for name, run in groupby(names))
        parts = (name if count == 1 else self._run(name, count)() for name, count in runs)
        return self.phrase(key, number=index + 1, cells=", ".join(parts))

    def _run(self, name: str, count: int) -> Phrase:
        return self.phrase("speech.run", count=count, piece=name)
