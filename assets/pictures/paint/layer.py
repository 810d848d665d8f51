"""One plane of a backdrop, and the pen that draws on it.

A layer keeps three things apart: the daylight colour of its surfaces, what shines by itself, and the
lamplight that falls on it. Motifs are painted as by day, and the lanterns among them light them.
"""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageDraw

from .kit import Colour, Pixels, Random, ease, grid, mix, rgb
from .shapes import Points, Shape, points, ribbon

SAMPLES = 4
Window = tuple[slice, slice]


class Layer:
    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.surface = np.zeros((height, width, 3), np.float32)
        self.emission = np.zeros_like(self.surface)
        self.lamplight = np.zeros_like(self.surface)
        self.aura = np.zeros_like(self.surface)
        self.alpha = np.zeros((height, width), np.float32)

    def cover(self, window: Window, mask: Pixels, surface: Pixels | float, emission: Pixels | float) -> None:
        cover = mask[..., None]
        self.surface[window] += (surface - self.surface[window]) * cover
        self.emission[window] += (emission - self.emission[window]) * cover
        self.aura[window] *= 1 - cover
        self.alpha[window] += (1 - self.alpha[window]) * mask


@dataclass(frozen=True)
class Patch:
    """The pixels that some shapes touch. `across` and `down` run from 0 to 1 over the shapes' bounds."""

    window: Window
    mask: Pixels
    across: Pixels
    down: Pixels


@dataclass(frozen=True)
class Pen:
    """Draws in a motif's own units, around its own origin."""

    layer: Layer
    rng: Random
    x: float = 0
    y: float = 0
    scale: float = 1
    facing: int = 1

    def at(self, x: float, y: float, scale: float = 1, facing: int = 1) -> "Pen":
        """A pen whose origin is at this one's (x, y). A `facing` of -1 mirrors what it draws."""
        left, top = self.place([(x, y)])[0]
        return replace(self, x=left, y=top, scale=self.scale * scale, facing=self.facing * facing)

    def seeded(self, seed: int) -> "Pen":
        """A pen with dice of its own, so that a motif stays the same when others change."""
        return replace(self, rng=np.random.default_rng(seed))

    def place(self, shape: Points) -> Shape:
        return np.asarray(points(shape) * (self.scale * self.facing, self.scale) + (self.x, self.y))

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def pick(self, colours: tuple[str, ...]) -> str:
        return colours[self.rng.integers(len(colours))]

    def fill(self, colour: Colour, *shapes: Points, to: Colour | None = None, opacity: float = 1) -> None:
        """Paint a surface, which blends downwards `to` a second colour if one is given."""
        if patch := self.patch(*shapes):
            surface = rgb(colour) if to is None else mix(colour, to, patch.down)
            self.layer.cover(patch.window, patch.mask * opacity, surface, 0)

    def line(self, colour: Colour, width: float, *paths: Points, opacity: float = 1) -> None:
        self.fill(colour, *(ribbon(points(path), [width, width]) for path in paths), opacity=opacity)

    def shine(self, colour: Colour, *shapes: Points, to: Colour | None = None, power: float = 1) -> None:
        """Paint something that gives its own light."""
        if patch := self.patch(*shapes):
            emission = rgb(colour) if to is None else mix(colour, to, patch.down)
            self.layer.cover(patch.window, patch.mask, 0, emission * power)

    def orb(self, core: Colour, edge: Colour, shape: Points, power: float = 1) -> None:
        """Paint something lit from within, brightest in its middle."""
        if patch := self.patch(shape):
            outwards = ease(np.hypot(patch.across - 0.5, patch.down - 0.5), 0.02, 0.56)
            self.layer.cover(patch.window, patch.mask, 0, mix(core, edge, outwards) * power)

    def shade(self, *shapes: Points, top: float = 0.6, bottom: float = 0) -> None:
        """Darken what is already there, by an amount that changes from top to bottom."""
        if patch := self.patch(*shapes):
            darkness = (patch.mask * (top + (bottom - top) * patch.down))[..., None]
            # Red and green fall faster than blue, so shadows turn plum and not grey.
            kept = 1 - darkness * np.array([0.92, 1, 0.78], np.float32)
            self.layer.surface[patch.window] *= kept
            self.layer.emission[patch.window] *= kept

    def lamp(self, x: float, y: float, reach: float, colour: Colour = "#ffa648", power: float = 1) -> None:
        """Throw light on the surfaces of this layer."""
        if patch := self.patch([(x - reach, y - reach), (x + reach, y + reach)], masked=False):
            nearness = np.maximum(1 - 2 * np.hypot(patch.across - 0.5, patch.down - 0.5), 0)
            self.layer.lamplight[patch.window] += (nearness**2 * power)[..., None] * rgb(colour)

    def halo(self, colour: Colour, *shapes: Points, power: float = 1) -> None:
        """Make the air glow around the shapes."""
        if patch := self.patch(*shapes):
            self.layer.aura[patch.window] += patch.mask[..., None] * rgb(colour) * power

    def patch(self, *shapes: Points, masked: bool = True) -> Patch | None:
        """Find what the shapes cover, if any of it is on the layer."""
        if not shapes:
            return None
        placed = [self.place(shape) for shape in shapes]
        corners = np.concatenate(placed)
        low, high = corners.min(0), corners.max(0)
        left, top = np.maximum(np.floor(low), 0).astype(int).tolist()
        right, bottom = np.minimum(np.ceil(high) + 1, self.layer.size).astype(int).tolist()
        if right <= left or bottom <= top:
            return None
        width, height = right - left, bottom - top
        x, y = grid(width, height)
        span = np.maximum(high - low, 1)
        across = np.clip((x + float(left - low[0])) / float(span[0]), 0, 1)
        down = np.clip((y + float(top - low[1])) / float(span[1]), 0, 1)
        mask = _cover([shape - (left, top) for shape in placed], width, height) if masked else np.ones_like(x)
        return Patch((slice(top, bottom), slice(left, right)), mask, across, down)


def _cover(shapes: list[Shape], width: int, height: int) -> Pixels:
    image = Image.new("L", (width * SAMPLES, height * SAMPLES))
    draw = ImageDraw.Draw(image)
    for shape in shapes:
        draw.polygon((shape * SAMPLES).ravel().tolist(), fill=255)
    return np.asarray(image.reduce(SAMPLES), np.float32) / 255
