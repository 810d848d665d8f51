"""A game of Lantern Link in words."""

from game.rules.grid import Cell
from game.rules.link import Link
from game.rules.link.setup import SECOND
from game.scene.kit import Phrase
from game.screens.board_reader import BoardReader, SpokenMove
from game.screens.link.board import LinkBoard
from game.session.link import LinkSession


class LinkReader(BoardReader[LinkSession]):
    board: LinkBoard

    def contents(self, cell: Cell) -> list[Phrase]:
        kind = self.session.game.kind_at(self.board.orientation.cell(cell))
        return [self.phrase(self.board.styles[kind].name if kind > 0 else "link.gap")]

    def status(self) -> list[Phrase]:
        game, phrase = self.session.game, self.phrase
        left = game.time_left(self.session.now)
        return [
            *([] if left is None else [phrase("speech.seconds", count=left // SECOND)]),
            phrase("speech.pairs_left", count=game.pairs_left),
            phrase("speech.score", score=game.score),
            phrase("speech.hints_left", count=game.hints_left),
        ]

    def moves(self) -> list[SpokenMove]:
        turn, now = self.board.orientation.cell, self.session.now
        pairs = sorted(sorted(map(turn, pair)) for pair in self.session.game.pairs())
        return [
            SpokenMove(Link(turn(first), turn(second), now), self.contents(first)[0], (first, second))
            for first, second in pairs
        ]
