"""A game of 2048 in words. It has no cursor, so a key reads every row, or every column."""

from game.rules.grid import Cell
from game.rules.twenty48 import Direction, slide
from game.scene.kit import Phrase
from game.screens.announcer import joined
from game.screens.board_reader import BoardReader, SpokenMove
from game.session.twenty48 import Twenty48Session


class Twenty48Reader(BoardReader[Twenty48Session]):
    def contents(self, cell: Cell) -> list[Phrase]:
        value = self.session.game.rows[cell.row][cell.column]
        return [(lambda: str(value)) if value else self.phrase("speech.empty")]

    def status(self) -> list[Phrase]:
        game = self.session.game
        empty = sum(row.count(0) for row in game.rows)
        return [
            self.phrase("speech.score", score=game.score),
            self.phrase("speech.largest", tile=game.largest, goal=game.setup.goal, empty=empty),
        ]

    def moves(self) -> list[SpokenMove]:
        return [SpokenMove(way, self._effect(way)) for way in self.session.game.legal_slides()]

    def row(self) -> Phrase:
        return joined([self._row(row) for row in range(self.board.rows)])

    def column(self) -> Phrase:
        return joined([self._column(column) for column in range(self.board.columns)])

    def _run(self, name: str, count: int) -> Phrase:
        """A count could not be told from a tile."""
        return lambda: ", ".join([name] * count)

    def _effect(self, direction: Direction) -> Phrase:
        rows, name = self.session.game.rows, self.phrase(f"2048.{direction}")
        moved, points = slide(rows, direction)
        if not points:
            return self.phrase("speech.only_slides", slide=name)
        merges = sum(row.count(0) for row in moved) - sum(row.count(0) for row in rows)
        return self.phrase("speech.merges", slide=name, count=merges, points=points)
