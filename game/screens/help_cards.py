"""The illustrated cards that each game's help is made of."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.content.ui.help import HELP, Entry, load_help
from game.rules.grid import EMPTY, Cell, Rows
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.diagram import Diagram
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.scene.widgets.scroller import Row

Models = Sequence[Sequence[str | None]]
Marker = Callable[[Models, Sequence[Cell]], Collection[Cell]]
"""Given a board of models' names and the cells picked on it, the cells that a game's rules would clear."""

_PADDING = 22
_PICTURE_WIDTH = 290
_CELL = 58
_ICON = 110


class Heading(Row):
    def __init__(self, kit: Kit, phrase: Phrase) -> None:
        super().__init__(kit)
        self._label = self.add(Label(kit, phrase, "heading", wrap=True))

    def height_for(self, width: float) -> float:
        return self._label.height_for(width) + _PADDING

    def fit(self) -> None:
        self._label.box = Box(0, 0, self.box.width, self.box.height)


class Card(Row):
    """A picture, with a title and a text beside it. It grows to hold them."""

    def __init__(self, kit: Kit, picture: Node, picture_height: float, title: Phrase, text: Phrase) -> None:
        super().__init__(kit)
        self._plate = self.add(Plate(kit, "card"))
        self.picture = self.add(picture)
        self._picture_height = picture_height
        self._title = self.add(Label(kit, title, "subheading", align="left", wrap=True))
        self._text = self.add(Label(kit, kit.with_buttons(text), "body", align="left", wrap=True))

    def height_for(self, width: float) -> float:
        return max(sum(self._heights(width)), self._picture_height) + 2 * _PADDING

    def fit(self) -> None:
        width = self.box.width
        title, text = self._heights(width)
        x, words = (_PICTURE_WIDTH + _PADDING) / 2, _words_width(width)
        self._plate.box = Box(0, 0, width, self.box.height)
        self.picture.box = Box(
            (_PICTURE_WIDTH - width) / 2 + _PADDING, 0, _PICTURE_WIDTH, self._picture_height
        )
        self._title.box = Box(x, -text / 2, words, title)
        self._text.box = Box(x, title / 2, words, text)

    def _heights(self, width: float) -> tuple[float, float]:
        words = _words_width(width)
        return self._title.height_for(words) + _PADDING / 2, self._text.height_for(words) + 1


def _words_width(width: float) -> float:
    return width - _PICTURE_WIDTH - 3.5 * _PADDING


def rows_of(models: Models, names: Mapping[int, str] | None = None) -> Rows:
    """A pictured board, for the rules. Without `names`, the kinds are numbered from 1."""
    names = names or dict(enumerate(sorted({model for row in models for model in row if model}), start=1))
    kinds = {name: kind for kind, name in names.items()}

    def kind_of(stack: str | None) -> int:
        return next((kinds[model] for model in (stack or "").split("+") if model in kinds), EMPTY)

    return tuple(tuple(map(kind_of, row)) for row in models)


def cards_from_file(kit: Kit, game: str, marker: Marker, *, swaps: bool, **blanks: object) -> list[Row]:
    """The rows that assets/help/GAME.yaml describes. With `swaps`, a move of two cells is drawn as a swap."""
    pages = kit.library.get(load_help, HELP / f"{game}.yaml")

    def row(name: str, entry: Entry) -> Row:
        title, text = (kit.phrase(f"{game}_help.{name}{part}", **blanks) for part in ("", "_text"))
        if entry.icon:
            icon = Picture(kit, f"icons/{entry.icon}", kit.theme.texts["heading"].colour)
            return Card(kit, icon, _ICON, title, text)
        if not (models := pages.models(entry)):
            return Heading(kit, title)
        picked = [Cell(*cell) for cell in entry.move]
        swap = (picked[0], picked[1]) if swaps and len(picked) == 2 else None
        diagram = Diagram(kit, models, marker(models, picked) if picked else (), swap)
        return Card(kit, diagram, max(len(models) * _CELL, _ICON), title, text)

    return [row(name, entry) for name, entry in pages.entries.items()]
