"""A round of Scoop Rush in words."""

import math
from collections.abc import Sequence

from game.rules.grid import Cell
from game.rules.scoops import Awarded, Cleared, Event, Placed, PlaceGift, Serve
from game.rules.scoops.pieces import is_gift
from game.scene.kit import Phrase
from game.screens.announcer import joined
from game.screens.board_reader import BoardReader, SpokenMove
from game.screens.scoops.names import name_of, names_of
from game.session.scoops import ScoopsSession


class ScoopsReader(BoardReader[ScoopsSession]):
    def contents(self, cell: Cell) -> list[Phrase]:
        return [name_of(self.board.kit, self.session.game.tile_at(cell).kind)]

    def status(self) -> list[Phrase]:
        game, setup, phrase = self.session.game, self.session.game.setup, self.phrase
        parts = []
        if setup.round_ms:
            parts.append(
                phrase("speech.seconds", count=math.ceil((setup.round_ms - self.session.now) / 1000))
            )
        if setup.matches:
            parts.append(self.matches_left())
        parts.append(phrase("speech.score", score=game.score))
        if game.slot:
            parts.append(phrase("scoops.awarded", gift=name_of(self.board.kit, game.slot)))
        return parts

    def matches_left(self) -> Phrase:
        game = self.session.game
        return self.phrase("speech.matches_left", count=(game.setup.matches or 0) - game.matches)

    def moves(self) -> list[SpokenMove]:
        game = self.session.game
        moves = [
            SpokenMove(Serve(self.session.now, path), self._effect(path), path) for path in game.playable()
        ]
        if game.slot:
            effect = self.phrase("speech.place_gift", gift=name_of(self.board.kit, game.slot))
            moves.append(SpokenMove(PlaceGift(self.session.now), effect))
        return moves

    def summary(self, events: Sequence[Event]) -> Phrase:
        """A whole move, with all its waves."""
        kit, waves = self.board.kit, [event for event in events if isinstance(event, Cleared)]
        parts: list[Phrase] = []
        if waves:
            first, count = waves[0], sum(len(wave.removed) for wave in waves)
            parts += (self.phrase("scoops.fired", gifts=names_of(kit, one.gifts)) for one in first.blasts[:1])
            points = sum(wave.points for wave in waves)
            parts.append(
                self.phrase("scoops.scored", count=count, multiplier=first.multiplier, points=points)
            )
            if first.made:
                parts.append(self.phrase("scoops.made", gift=name_of(kit, first.made.kind)))
        for event in events:
            if isinstance(event, Awarded):
                parts.append(self.phrase("scoops.awarded", gift=name_of(kit, event.gift)))
            elif isinstance(event, Placed) and not waves:
                parts.append(self.cell(event.gift.cell))
        return joined(parts)

    def _effect(self, path: tuple[Cell, ...]) -> Phrase:
        game, kit = self.session.game, self.board.kit
        kinds = [game.tile_at(cell).kind for cell in path]
        if is_gift(kinds[0]):
            return self.phrase(
                "speech.clears", piece=names_of(kit, kinds), count=len(game.cells_cleared_by(path))
            )
        parts = [self.phrase("speech.run", count=len(path), piece=name_of(kit, kinds[0]))]
        if gift := game.setup.gift_for(len(path)):
            parts.append(self.phrase("speech.makes", piece=name_of(kit, gift)))
        return joined(parts, ", ")
