"""The tray's help. The rules themselves mark what each pictured move clears."""

from collections.abc import Sequence

from game.content.tray.tuning import TrayTuning
from game.rules.grid import Cell
from game.rules.tray import Position, Swap
from game.rules.tray.position import lines_made_by, on_lines
from game.scene.kit import Kit
from game.scene.widgets.scroller import Row
from game.screens.announcer import joined
from game.screens.help_cards import Models, cards_from_file, rows_of


def cards(kit: Kit) -> list[Row]:
    tuning = kit.library.tuning(TrayTuning)
    rungs = [
        kit.phrase("tray_help.rung" if pay.fewer_than > 1 else "tray_help.top_rung", **dict(pay))
        for pay in tuning.rewards
    ]
    blanks = {"rewards": joined(rungs), "price": tuning.spare_price}
    return cards_from_file(kit, "tray", cleared_by, swaps=True, **blanks)


def cleared_by(models: Models, picked: Sequence[Cell]) -> Sequence[Cell]:
    """Two cells are a swap. One is a spare that has just landed there."""
    position = Position.from_rows(rows_of(models))
    if len(picked) == 1:
        board = position.board()
        return board.grid.cells_in(on_lines(board))
    swap = Swap(picked[0], picked[-1])
    return lines_made_by(position, swap) if position.allows(swap) else ()
