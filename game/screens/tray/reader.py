"""A tray in words."""

from collections import Counter
from collections.abc import Sequence

from game.rules.grid import Cell
from game.rules.tray import Cleared, Drop, Dropped, Event, Play
from game.rules.tray.position import lines_made_by
from game.scene.kit import Phrase
from game.screens.announcer import joined
from game.screens.board_reader import BoardReader, SpokenMove
from game.screens.tray.names import food_name
from game.session.tray import TraySession


class TrayReader(BoardReader[TraySession]):
    def contents(self, cell: Cell) -> list[Phrase]:
        kind = self.session.game.rows[cell.row][cell.column]
        return [food_name(self.board.kit, kind) if kind > 0 else self.phrase("tray.empty")]

    def status(self) -> list[Phrase]:
        game = self.session.game
        foods = [kind for row in game.rows for kind in row if kind > 0]
        parts = [self.phrase("speech.tiles_left", count=game.left), self._counted(foods)]
        if spares := game.position.spares:
            parts.append(self.phrase("speech.spares", spares=self._counted(spares)))
        return parts

    def moves(self) -> list[SpokenMove]:
        game = self.session.game
        plays: list[Play] = [*sorted(game.legal_swaps()), *game.position.drops()]
        return list(map(self._spoken, plays))

    def summary(self, events: Sequence[Event]) -> Phrase | None:
        """A whole move, with its cascade. None if it neither dropped nor cleared anything."""
        kit, passes = self.board.kit, [event for event in events if isinstance(event, Cleared)]
        parts = [
            self.phrase("tray.dropped", food=food_name(kit, tile.kind), column=tile.cell.column + 1)
            for tile in (event.tile for event in events if isinstance(event, Dropped))
        ]
        if passes:
            parts.append(self.phrase("tray.cleared", count=sum(len(each.tiles) for each in passes)))
        if earned := [tile.kind for each in passes for tile in each.earned]:
            parts.append(self.phrase("tray.earned", food=self._counted(earned)))
        return joined(parts) if parts else None

    def _spoken(self, move: Play) -> SpokenMove:
        position, kit = self.session.game.position, self.board.kit
        count = len(lines_made_by(position, move))
        if isinstance(move, Drop):
            name = self.phrase("speech.drop", food=food_name(kit, move.kind), column=move.column + 1)
            return SpokenMove(move, self.phrase("speech.clears", piece=name, count=count))
        names = joined([self.contents(cell)[0] for cell in move], " + ")
        return SpokenMove(move, self.phrase("speech.clears", piece=names, count=count), move)

    def _counted(self, kinds: Sequence[int]) -> Phrase:
        counts = sorted(Counter(kinds).items())
        return joined([self._run(food_name(self.board.kit, kind)(), count) for kind, count in counts], ", ")
