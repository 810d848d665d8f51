"""A transparent sheet for cut-out pictures, painted large through masks and then reduced."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from .kit import Colour, Pixels, blur, grid, mix, resize, rgb
from .shapes import Points, coverage, points

LIGHT = np.array([-0.42, -0.62, 0.66], np.float32)
HALFWAY = (LIGHT + np.array([0, 0, 1], np.float32)) / 1.822


class Sprite:
    """Every length is in sheet units, of which there are `units` across. A mask runs from 0 to 1."""

    def __init__(self, width: int, height: int, units: float = 100, samples: int = 4) -> None:
        self._final_size = (width, height)
        self.size = (width * samples, height * samples)
        self.scale = width * samples / units
        x, y = grid(*self.size)
        self.x, self.y = x / self.scale, y / self.scale
        self._premultiplied = np.zeros((*x.shape, 4), np.float32)

    @property
    def alpha(self) -> Pixels:
        return self._premultiplied[..., 3].copy()

    def area(self, *outlines: Points) -> Pixels:
        return union(*(coverage(points(outline) * self.scale, *self.size, 1) for outline in outlines))

    def line(self, width: float, *paths: Points) -> Pixels:
        """The mask of strokes with round ends and corners."""
        image = Image.new("L", self.size)
        draw = ImageDraw.Draw(image)
        radius = width * self.scale / 2
        for path in paths:
            corners = points(path) * self.scale
            draw.line(corners.ravel().tolist(), fill=255, width=round(2 * radius))
            for x, y in corners:
                draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)
        return np.asarray(image, np.float32) / 255

    def distance(self, x: float, y: float) -> Pixels:
        return np.asarray(np.hypot(self.x - x, self.y - y))

    def depth(self, mask: Pixels) -> Pixels:
        """How far inside the mask each pixel lies."""
        return np.asarray(ndimage.distance_transform_edt(mask > 0.5) / self.scale, np.float32)

    def grow(self, mask: Pixels, reach: float) -> Pixels:
        return np.clip((reach - self.depth(1 - mask)) * self.scale + 0.5, 0, 1)

    def shrink(self, mask: Pixels, reach: float) -> Pixels:
        return 1 - self.grow(1 - mask, reach)

    def soften(self, mask: Pixels, radius: float) -> Pixels:
        return blur(mask, radius * self.scale)

    def shift(self, mask: Pixels, right: float, down: float) -> Pixels:
        return np.asarray(ndimage.shift(mask, (down * self.scale, right * self.scale), order=0))

    def paint(self, mask: Pixels, colour: Colour) -> None:
        rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
        if not rows.size:
            return
        window = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        colours = np.broadcast_to(rgb(colour), (*mask.shape, 3))
        self._cover(window, colours[window], mask[window])

    def paste(self, picture: Pixels, x: float, y: float) -> None:
        """Lay on a finished picture, pixel for pixel, with its top left corner at (x, y)."""
        left, top = int(x * self.scale), int(y * self.scale)
        window = np.s_[top : top + picture.shape[0], left : left + picture.shape[1]]
        self._cover(window, picture[..., :3], picture[..., 3])

    def underlay(self, mask: Pixels, colour: Colour) -> None:
        """Paint behind everything that is already there."""
        self._premultiplied += (mask * (1 - self.alpha))[..., None] * np.append(rgb(colour), 1)

    def _cover(self, window: tuple[slice, slice], colours: Pixels, mask: Pixels) -> None:
        below = self._premultiplied[window]
        below += (np.dstack([colours, np.ones_like(mask)]) - below) * mask[..., None]

    def emboss(
        self,
        mask: Pixels,
        colour: Colour,
        shadow: Colour,
        bevel: float | None = None,
        gloss: float = 0.6,
        relief: Pixels | float = 0,
    ) -> None:
        """Paint the mask as a plump solid lit from the upper left. Without a `bevel` it is round all over."""
        depth = self.depth(mask)
        radius = bevel or float(depth.max())
        height = radius * np.sqrt(1 - (1 - np.minimum(depth / radius, 1)) ** 2)
        slope_y, slope_x = np.gradient((self.soften(height, radius * 0.16) + relief) * self.scale)
        normal = np.dstack([-slope_x, -slope_y, np.ones_like(slope_x)])
        normal /= np.linalg.norm(normal, axis=2, keepdims=True)
        lit = normal @ LIGHT
        shaded = mix(shadow, colour, np.clip(0.38 + 0.92 * lit, 0, 1))
        shine = np.clip(normal @ HALFWAY, 0, 1) ** 46 * gloss + np.clip(lit - 0.7, 0, 1) * 0.5
        self.paint(mask, mix(shaded, "#ffffff", np.clip(shine, 0, 1)))

    def finish(self) -> Pixels:
        """The picture at its final size, with straight alpha."""
        small = resize(self._premultiplied, *self._final_size, Image.Resampling.BOX)
        return np.dstack([small[..., :3] / np.maximum(small[..., 3:], 1e-6), small[..., 3]])


def union(*masks: Pixels) -> Pixels:
    return np.asarray(np.maximum.reduce(masks))


def cut(mask: Pixels, *holes: Pixels) -> Pixels:
    return mask * (1 - union(*holes))
