"""A backdrop in the making: layers go on from far to near, each lit, hazed and mirrored in the water."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import numpy as np
from scipy import ndimage

from .kit import Colour, Pixels, blur, ease, grid, mix, noise, ramp, rgb
from .layer import Layer, Pen

SIZES = {"wide": (1920, 1080), "tall": (1080, 1920)}


class Scene:
    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.size = size
        self.width, self.height = size
        self.tall = self.height > self.width
        self.rng = np.random.default_rng(seed)
        self.x, self.y = grid(*size)
        self.pixels: Pixels = np.zeros((self.height, self.width, 3), np.float32)
        self.ambient: Colour = "#62589a"
        self.moonlight: Colour = "#8f86e0"
        self.air: Colour = "#743c84"
        self._weathering = 1 + 0.1 * self.noise(34, 60, 5)[..., None]
        self._ripples = np.zeros_like(self.x)
        self._swell = np.zeros_like(self.x)

    def noise(self, cell_width: float, cell_height: float, octaves: int = 4) -> Pixels:
        return noise(self.rng, self.size, (cell_width, cell_height), octaves)

    def wash(self, mask: Pixels, colour: Colour) -> None:
        self.pixels += (rgb(colour) - self.pixels) * mask[..., None]

    def glow(self, x: float, y: float, reach: float, colour: Colour, power: float, squash: float = 1) -> None:
        spread = ((self.x - x) ** 2 + ((self.y - y) / squash) ** 2) / reach**2
        self.pixels += (np.exp(-spread) * power)[..., None] * rgb(colour)

    def gradient(self, stops: Mapping[float, Colour], bottom: float) -> None:
        self.pixels = ramp((self.y + 16 * self.noise(500, 120)) / bottom, stops)

    def mist(self, y: float, thickness: float, colour: Colour, density: float) -> None:
        drift = self.noise(thickness * 7, thickness * 1.1)
        band = np.exp(-(((self.y - y) / thickness + drift * 0.7) ** 2))
        self.wash(np.clip(band * density * (1 + 0.4 * drift), 0, 1), colour)

    def flood(self, horizon: int, far: Colour, near: Colour, swell: float = 1) -> None:
        """Turn everything below the horizon into water that mirrors the sky."""
        nearness = np.clip((self.y - horizon) / (self.height - horizon), 0, 1)
        fine, broad = self.noise(30, 3.2, 2), self.noise(110, 10, 3)
        self._ripples = fine + (broad - fine) * nearness**0.7
        self._swell = (0.25 + nearness) * swell
        sky = self._mirror(self.pixels, horizon, smear=14)
        water = mix(far, near, nearness[horizon:] ** 0.7)
        sheen = 1 + 0.2 * ease(self._ripples[horizon:], 0.1, 0.5)[..., None]
        self.pixels[horizon:] = mix(water, sky, 0.62 - 0.4 * nearness[horizon:]) * sheen

    def glitter(self, x: float, horizon: float, width: float, colour: Colour, power: float = 1) -> None:
        """The moon's path on the water."""
        path = np.exp(-(((self.x - x) / (width * (0.4 + self._swell))) ** 2)) * (self.y > horizon)
        glints = ease(self._ripples + path * 0.75, 0.7, 1.1) * path + path * 0.16
        self.pixels += (glints * power)[..., None] * rgb(colour)

    @contextmanager
    def layer(
        self, haze: float = 0, waterline: float | None = None, soft: float = 0, rim: float = 0.5
    ) -> Iterator[Pen]:
        """Hand out a pen on a fresh layer, and lay that over the picture when the drawing is done."""
        layer = Layer(*self.size)
        yield Pen(layer, self.rng.spawn(1)[0])
        picture = np.dstack([self._light(layer, haze, rim), layer.alpha])
        if waterline is not None and waterline < self.height:
            self._reflect(picture, layer.emission * (1 - haze), int(waterline))
        if soft:
            picture = blur(picture, soft)
        self.pixels = self.pixels * (1 - picture[..., 3:]) + picture[..., :3]
        # The air round a light takes its colour, which is what makes it read as a lamp.
        self.pixels += blur(layer.aura, 15) * (1 - haze)

    def _light(self, layer: Layer, haze: float, rim: float) -> Pixels:
        alpha = layer.alpha[..., None]
        # Lamps that crowd together must not burn a wall to white.
        lamplight = 1.25 * np.tanh(layer.lamplight / 1.25)
        lit = layer.surface * self._weathering * (rgb(self.ambient) + lamplight)
        if rim:
            above = ndimage.shift(blur(layer.alpha, 1.6), (3, 0), order=0, mode="nearest")
            lit += alpha * (1 - above[..., None]) * rgb(self.moonlight) * rim * 0.5
        return np.asarray(mix(lit, alpha * rgb(self.air), haze) + layer.emission * (1 - haze * 0.6))

    def _reflect(self, picture: Pixels, emission: Pixels, waterline: int) -> None:
        image = self._mirror(picture, waterline, smear=7)
        streaks = self._mirror(np.maximum(emission - 0.25, 0), waterline, smear=60, stretch=1.35)
        glints = 0.25 + 1.25 * ease(self._ripples[waterline:], -0.15, 0.45)[..., None]
        water = self.pixels[waterline:]
        water *= 1 - image[..., 3:] * 0.82
        water += image[..., :3] * np.array([0.58, 0.52, 0.6], np.float32) + streaks * glints * 1.15

    def _mirror(self, picture: Pixels, waterline: int, smear: int, stretch: float = 1) -> Pixels:
        """What the water shows of the picture: the rows from the waterline down."""
        below = self.y[waterline:] - waterline
        wobble = (self._ripples * self._swell)[waterline:] * np.minimum(below / 30 + 0.2, 1)
        rows = np.clip(waterline - below / stretch + wobble * 13, 0, waterline - 1).astype(int)
        columns = np.clip(self.x[waterline:] + wobble * 20, 0, self.width - 1).astype(int)
        smeared = ndimage.uniform_filter1d(picture[:waterline], smear, axis=0)
        return blur(smeared[rows, columns], 0.8)

    def defocus(self, radius: float) -> None:
        """Blur as a lens does, with lights spreading over the dark around them."""
        self.pixels = np.sqrt(np.maximum(blur(self.pixels**2, radius), 0))

    def bokeh(self, places: Pixels, colours: tuple[str, ...], radius: float, power: float) -> None:
        for x, y in places:
            size = radius * self.rng.uniform(0.35, 1)
            rows = slice(max(int(y - size * 1.2), 0), max(int(y + size * 1.2), 0))
            columns = slice(max(int(x - size * 1.2), 0), max(int(x + size * 1.2), 0))
            outwards = np.hypot(self.x[rows, columns] - x, self.y[rows, columns] - y) / size
            disc = ease(outwards, 1.08, 0.84) * (0.75 + 0.25 * outwards**2)
            colour = rgb(colours[self.rng.integers(len(colours))])
            self.pixels[rows, columns] += disc[..., None] * colour * power * self.rng.uniform(0.3, 1)

    def dim_for_map(self) -> None:
        """Deepen the middle and the bottom, where the map hangs its lanterns and buttons."""
        down = self.y / self.height
        band = np.maximum(ease(np.abs(down - 0.52), 0.36, 0.08), ease(down, 0.7, 1))[..., None]
        # A curve darkens walls and water but leaves the lights clean; scaling would turn them grey.
        self.pixels = np.clip(self.pixels, 0, 1.3) ** (1 + 0.16 * band) * (1 - 0.07 * band)

    def finish(self, bloom: float = 1, vignette: float = 0.4) -> Pixels:
        bright = self.pixels * ease(self.pixels.max(2), 0.55, 1.15)[..., None]
        halo = blur(bright, 6) * 0.26 + blur(bright, 22) * 0.34 + blur(bright, 80) * 0.4
        picture = self.pixels + halo * bloom * (1 - 0.6 * np.clip(self.pixels, 0, 1))
        outwards = np.hypot(self.x / self.width - 0.5, self.y / self.height - 0.5)
        picture *= mix("#ffffff", "#302850", ease(outwards, 0.35, 0.85) * vignette)
        # Highlights roll off gently instead of clipping.
        return np.asarray(np.where(picture > 0.8, 0.8 + 0.2 * np.tanh((picture - 0.8) / 0.2), picture))


def backdrops(name: str, paint: Callable[[Scene], Pixels], seed: int) -> dict[str, Callable[[], Pixels]]:
    """The files of one backdrop, each with the function that paints it."""

    def painter(size: tuple[int, int]) -> Callable[[], Pixels]:
        return lambda: paint(Scene(size, seed))

    return {f"backdrops/{name}_{shape}.jpg": painter(size) for shape, size in SIZES.items()}
