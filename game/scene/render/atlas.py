"""One texture that holds every small image on the screen, so that they can be drawn together.

It is a render target: an image is painted into it when first used, at the size that it is shown at.
"""

from bisect import insort
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from panda3d.core import NodePath

from game.scene.render.art import clamped
from game.scene.render.canvas import Canvas
from game.scene.render.window import Window
from game.scene.signals import Signal

Region = tuple[float, float, float, float]
"""Left, bottom, right and top."""

_PADDING = 2
_SMALLEST = (1024, 512)
_LARGEST_AT_FIRST, _LARGEST_SIDE = 4096, 8192
_AREA_PER_PIXEL = 3.2
_GROWTH_STEPS = 8
_SLIVER = 8
"""Free space that is narrower than this is given up."""
_SHRINK = 0.7
_TEXELS_AT_ONCE = 150_000


@dataclass(frozen=True, slots=True)
class Image:
    key: Hashable
    """Images with equal keys look the same."""
    width: int
    height: int
    paint: Callable[[NodePath], object]
    """Attaches a drawing, in premultiplied colour, that fills the unit square around the given node."""


class _Space(NamedTuple):
    area: int
    x: int
    y: int
    width: int
    height: int


class Atlas:
    """When it is full it starts again, and larger if one frame's images did not fit."""

    def __init__(self, window: Window) -> None:
        self.cleared: Signal[[]] = Signal()
        """Every region has become invalid."""
        self._canvas = Canvas(window)
        self.texture = clamped(self._canvas.texture)
        self._window = window
        self._size = _SMALLEST
        self._scale = 1.0
        """Below 1 only if the images would not fit in the largest texture."""
        self._regions: dict[Hashable, Region] = {}
        self._free: list[_Space] = []
        """From the smallest to the largest."""
        self._unpainted: list[tuple[Image, Region]] = []
        self._is_blank = True
        self.clear()

    def region(self, image: Image) -> Region:
        """Where the image is, in texture coordinates. It is there after the next `flush`."""
        if region := self._regions.get(image.key):
            return region
        while not (region := self._allocate(image)):
            if self._is_blank:
                self._grow()
            self._empty()
        self._regions[image.key] = region
        self._unpainted.append((image, region))
        return region

    def clear(self) -> None:
        """For a change of screen, or of the window's size."""
        self._size, self._scale, (width, height) = _SMALLEST, 1.0, self._window.size
        while self._size[0] * self._size[1] < min(_AREA_PER_PIXEL * width * height, _LARGEST_AT_FIRST**2):
            self._grow()
        self._empty()

    def flush(self) -> None:
        """Paints the new images, a few at a time, so that their sources are not all in memory at once."""
        while self._unpainted:
            drawings, texels = NodePath("drawings"), 0
            drawings.set_pos(-0.5, 0, -0.5)
            while self._unpainted and texels < _TEXELS_AT_ONCE:
                image, (left, bottom, right, top) = self._unpainted.pop()
                cell = drawings.attach_new_node("image")
                centre, size = ((left + right) / 2, 0, (bottom + top) / 2), (right - left, 1, top - bottom)
                cell.set_pos_hpr_scale(centre, (0, 0, 0), size)
                image.paint(cell)
                texels += image.width * image.height
            self._canvas.draw(drawings, self._size, clears=self._is_blank)
            self._is_blank = False

    def close(self) -> None:
        self._canvas.close()

    def _empty(self) -> None:
        self._regions, self._free, self._unpainted, self._is_blank = {}, [], [], True
        self._add_space(0, 0, *self._size)
        self.cleared.emit()
        self._window.invalidate()

    def _allocate(self, image: Image) -> Region | None:
        """Guillotine packing: takes a corner of the smallest space that fits, and cuts the rest in two."""
        width, height = (max(round(side * self._scale), 1) + _PADDING for side in (image.width, image.height))
        space = next((space for space in self._free if space.width >= width and space.height >= height), None)
        if space is None:
            return None
        self._free.remove(space)
        _, x, y, full_width, full_height = space
        cuts_across = full_width * (full_height - height) > full_height * (full_width - width)
        self._add_space(x + width, y, full_width - width, height if cuts_across else full_height)
        self._add_space(x, y + height, full_width if cuts_across else width, full_height - height)
        edge, (across, up) = _PADDING / 2, self._size
        return (x + edge) / across, (y + edge) / up, (x + width - edge) / across, (y + height - edge) / up

    def _add_space(self, x: int, y: int, width: int, height: int) -> None:
        if min(width, height) >= _SLIVER:
            insort(self._free, _Space(width * height, x, y, width, height))

    def _grow(self) -> None:
        width, height = self._size
        if height < width:
            self._size = width, height + width // _GROWTH_STEPS
        elif 2 * width <= min(_LARGEST_SIDE, self._window.output.get_gsg().get_max_texture_dimension()):
            self._size = 2 * width, height // 2 + 2 * width // _GROWTH_STEPS
        else:
            self._scale *= _SHRINK
