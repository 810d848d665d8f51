"""Lantern Link's help. The rules themselves find the line that each picture shows."""

from collections.abc import Sequence

from game.content.link.tuning import LinkTuning
from game.content.ui.help import HELP, load_help
from game.rules.board import Board
from game.rules.grid import Cell
from game.rules.link.position import Position
from game.scene.board import Layer
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.viewport import CellSpace
from game.scene.widgets.diagram import LARGEST_CELL
from game.scene.widgets.scroller import Row
from game.screens.help_cards import Card, Models, cards_from_file, rows_of
from game.screens.link.path_line import PathLine, places_of, trimmed


def cards(kit: Kit) -> list[Row]:
    tuning = kit.library.tuning(LinkTuning)
    blanks = {**dict(tuning.scoring), "combo_seconds": f"{tuning.scoring.combo_seconds:g}"}
    rows = cards_from_file(kit, "link", lambda _, picked: picked, swaps=False, hints=tuning.hints, **blanks)
    pages = kit.library.get(load_help, HELP / "link.yaml")
    for row, entry in zip(rows, pages.entries.values(), strict=True):
        models = pages.models(entry)
        if isinstance(row, Card) and (path := path_in(models, [Cell(*cell) for cell in entry.move])):
            row.picture.add(_Trace(kit, path, len(models), len(models[0])))
    return rows


def path_in(models: Models, picked: Sequence[Cell]) -> Sequence[Cell]:
    if not picked:
        return ()
    return Position.of(Board.from_rows(rows_of(models)), fall=False).path(picked[0], picked[-1]) or ()


class _Trace(Node):
    """The string of light, over a diagram."""

    def __init__(self, kit: Kit, path: Sequence[Cell], rows: int, columns: int) -> None:
        super().__init__(kit)
        self._size = rows, columns
        self._cells = Layer(self)
        PathLine(self._cells, trimmed(places_of(path, rows, columns)))

    def fit(self) -> None:
        self.fill_parent()
        space = CellSpace.fitted(self.box, *self._size, margin=0, largest=LARGEST_CELL)
        self._cells.move_to(space.origin[::-1])
        self._cells.path.set_scale(space.size)
