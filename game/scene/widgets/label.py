"""Text that fits its box."""

import math
from typing import Any

from panda3d.core import TextNode, TransparencyAttrib

from game.content.ui.theme import TextStyle
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.render.art import LINE_HEIGHT
from game.scene.render.lighting import Colour

_ALIGNMENTS: dict[str, tuple[Any, float]] = {
    "left": (TextNode.A_left, -0.5),
    "centre": (TextNode.A_center, 0),
    "right": (TextNode.A_right, 0.5),
}
_BASELINE = 0.22
"""How far below the middle of its line a baseline lies."""
_SHRINK = 0.95
_LEGIBLE = 0.7
"""Text that has to shrink below this share of its size counts as overflowing."""
_OUTLINE_DROP = 0.035


class Label(Node):
    """Takes the size of its style, times the player's text size, and shrinks from there until it fits."""

    def __init__(
        self,
        kit: Kit,
        phrase: Phrase | str = "",
        style: str = "body",
        *,
        align: str = "centre",
        wrap: bool = False,
    ) -> None:
        super().__init__(kit)
        self.style = style
        self.align = align
        self.colour: Colour | None = None
        self.size = 0.0
        self._phrase = phrase
        self._wrap = wrap
        self._drawn = self.path.attach_new_node("text")
        self._drawn.set_transparency(TransparencyAttrib.M_alpha)
        self._last: object = None
        self._style_key: object = None
        self._layers: list[TextNode] = []
        """Its outline, if it has one, and its face."""

    @property
    def text(self) -> str:
        return self._phrase() if callable(self._phrase) else self._phrase

    @property
    def overflows(self) -> bool:
        return bool(self.text) and self.size < _LEGIBLE * self.kit.theme.texts[self.style].size

    def set_text(self, phrase: Phrase | str, *, unseen: bool = False) -> None:
        """With `unseen`, it is not laid out until the label is next arranged."""
        self._phrase = phrase
        if not unseen:
            self.fit()

    def width(self) -> float:
        """How wide it is on one line, at full size."""
        return self._typeset(self.text, math.inf).get_width() * self._full_size()

    def height_for(self, width: float) -> float:
        """How high a box of that width must be, to hold it at full size."""
        size = self._full_size()
        return self._typeset(self.text, width / size).get_num_rows() * LINE_HEIGHT * size

    def fit(self) -> None:
        text, style, size = self.text, self.kit.theme.texts[self.style], self._full_size()
        width, height = self.box.width, self.box.height
        if self._last == (wanted := (text, style, size, width, height, self.colour, self.align)):
            return
        self._last = wanted
        if not text or min(width, height) <= 0:
            self._drawn.node().remove_all_children()
            self._style_key = None
            return
        if self._style_key != (style_key := (style, self.colour, self.align)):
            self._style_key = style_key
            self._make_layers(style)
        while True:
            for layer in self._layers:
                self._set(layer, text, width / size)
            lines, widest = self._extent(self._layers[-1], text)
            if size < 4 or (widest * size <= width and (1 + (lines - 1) * LINE_HEIGHT) * size <= height):
                break
            size *= _SHRINK
        self.size = size
        origin = width * _ALIGNMENTS[self.align][1], 0, ((lines - 1) * LINE_HEIGHT / 2 - _BASELINE) * size
        self._drawn.set_pos_hpr_scale(origin, (0, 0, 0), (size, size, size))

    def _make_layers(self, style: TextStyle) -> None:
        self._drawn.node().remove_all_children()
        self._layers = []
        for colour, is_outline in ((style.outline, True), (self.colour or style.colour, False)):
            if colour:
                self._layers.append(layer := self._text_node(outline=is_outline))
                layer.set_text_color(colour)
                self._drawn.attach_new_node(layer).set_z(-_OUTLINE_DROP * is_outline)

    def _extent(self, typeset: TextNode, text: str) -> tuple[int, float]:
        """Its lines and its width. A counter changes on every frame, and is measured without being set."""
        if self._wrap or "\n" in text:
            return typeset.get_num_rows(), typeset.get_width()
        return 1, typeset.calc_width(text)

    def _full_size(self) -> float:
        return self.kit.theme.texts[self.style].size * self.kit.preferences.text_scale

    def _typeset(self, text: str, width: float) -> TextNode:
        node = self._text_node()
        self._set(node, text, width)
        return node

    def _text_node(self, *, outline: bool = False) -> TextNode:
        node = TextNode("text")
        node.set_font(self.kit.art.font(outline=outline))
        node.set_align(_ALIGNMENTS[self.align][0])
        return node

    def _set(self, node: TextNode, text: str, width: float) -> None:
        if self._wrap:
            node.set_wordwrap(width)
        node.set_wtext(text)
