"""Text that fits its box."""

import math
from functools import partial

from panda3d.core import TextNode

from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.render.art import LINE_HEIGHT, load_font
from game.scene.render.atlas import Atlas
from game.scene.render.batch import FLAT, Shape
from game.scene.render.glyphs import text_quads
from game.scene.render.lighting import Colour
from game.scene.render.renderer import Mesh, set_mesh

_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}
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
        self.spoken: Phrase | str | None = None
        """What a listener hears in its place, where its text makes sense only beside a picture."""
        self._phrase = phrase
        self._wrap = wrap
        self._last: object = None

    @property
    def text(self) -> str:
        return self._phrase() if callable(self._phrase) else self._phrase

    @property
    def overflows(self) -> bool:
        return bool(self.text) and self.size < _LEGIBLE * self.kit.theme.texts[self.style].size

    def words(self) -> list[str]:
        phrase = self._phrase if self.spoken is None else self.spoken
        return [text] if (text := phrase() if callable(phrase) else phrase) else []

    def set_text(self, phrase: Phrase | str, *, unseen: bool = False) -> None:
        """With `unseen`, it is not laid out until the label is next arranged."""
        self._phrase = phrase
        if not unseen:
            self.fit()

    def width(self, text: str | None = None) -> float:
        """How wide it, or another text, is on one line at full size."""
        return self._lines(self.text if text is None else text, math.inf)[1] * self._full_size()

    def height_for(self, width: float) -> float:
        """How high a box of that width must be, to hold it at full size."""
        size = self._full_size()
        return len(self._lines(self.text, width / size)[0]) * LINE_HEIGHT * size

    def fit(self) -> None:
        text, style, size = self.text, self.kit.theme.texts[self.style], self._full_size()
        width, height = self.box.width, self.box.height
        if self._last == (wanted := (text, style, size, width, height, self.colour, self.align)):
            return
        self._last = wanted
        if not text or min(width, height) <= 0:
            set_mesh(self.path, None)
            return
        while True:
            lines, widest = self._lines(text, width / size)
            if size < 4 or (widest * size <= width and (1 + (len(lines) - 1) * LINE_HEIGHT) * size <= height):
                break
            size *= _SHRINK
        self.size, align, colour = size, _ALIGNMENTS[self.align], self.colour or style.colour
        x, y = width * (align - 0.5), ((len(lines) - 1) * LINE_HEIGHT / 2 - _BASELINE) * size

        def shape(atlas: Atlas, pixels: float) -> Shape:
            write = partial(text_quads, atlas, lines, size=size, pixels=pixels, align=align)
            outline = style.outline and write(
                (x, y - _OUTLINE_DROP * size), colour=style.outline, outline=True
            )
            return Shape(FLAT, (outline or b"") + write((x, y), colour=colour, outline=False))

        set_mesh(self.path, Mesh(shape))

    def _lines(self, text: str, width: float) -> tuple[list[str], float]:
        """The text as it wraps, and its widest line. Widths are in units of the type's size."""
        ruler = TextNode("ruler")
        ruler.set_font(load_font(False))
        if self._wrap:
            ruler.set_wordwrap(width)
            ruler.set_wtext(text)
            text = ruler.get_wordwrapped_wtext()
        lines = text.split("\n")
        return lines, max(map(ruler.calc_width, lines))

    def _full_size(self) -> float:
        return self.kit.theme.texts[self.style].size * self.kit.preferences.text_scale
