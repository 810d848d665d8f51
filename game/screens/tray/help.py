"""The tray's help. The rules themselves mark what each pictured move clears."""

from collections.abc import Sequence

from game.rules.grid import EMPTY, Cell
from game.rules.tray import Position, Swap
from game.rules.tray.position import lines_made_by, on_lines
from game.scene.kit import Kit
from game.scene.widgets.scroller import Row
from game.screens.help_cards import cards_from_file
from game.screens.tray.names import tray_tuning


def cards(kit: Kit) -> list[Row]:
    tuning = tray_tuning(kit)
    rungs = [
        kit.phrase("tray_help.rung" if pay.fewer_than > 1 else "tray_help.top_rung", **dict(pay))
        for pay in tuning.rewards
    ]
    blanks = {"rewards": lambda: " ".join(rung() for rung in rungs), "price": tuning.spare_price}
    return cards_from_file(kit, "tray", cleared_by, swaps=True, **blanks)


def cleared_by(models: Sequence[Sequence[str | None]], picked: Sequence[Cell]) -> Sequence[Cell]:
    """Two cells are a swap. One is a spare that has just landed there."""
    foods = sorted({model for row in models for model in row if model})
    rows = tuple(tuple(foods.index(model) + 1 if model else EMPTY for model in row) for row in models)
    position = Position.from_rows(rows)
    if len(picked) == 1:
        board = position.board()
        return board.grid.cells_in(on_lines(board))
    swap = Swap(picked[0], picked[-1])
    return lines_made_by(position, swap) if position.allows(swap) else ()
