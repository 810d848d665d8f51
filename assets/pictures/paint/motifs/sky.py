"""Stars, moon, clouds and far hills."""

import numpy as np
from scipy import ndimage

from ..kit import Colour, Pixels, blur, ease, mix, noise
from ..scene import Scene
from ..shapes import blade, curve, ribbon


def stars(scene: Scene, bottom: float, count: int = 420) -> None:
    field = np.zeros_like(scene.x)
    rows = (scene.rng.random(count) ** 1.4 * bottom).astype(int)
    field[rows, scene.rng.integers(0, scene.width, count)] = scene.rng.random(count) ** 4 * 6 + 0.5
    light = (blur(field, 0.9) + blur(field, 3) * 1.2) * ease(scene.y, bottom, bottom * 0.3)
    scene.pixels += mix("#000000", "#e4e0ff", light)


def moon(
    scene: Scene, x: float, y: float, radius: float, colour: Colour = "#fff0cc", halo: Colour = "#9a80d8"
) -> None:
    scene.glow(x, y, radius * 5.5, halo, 0.22)
    scene.glow(x, y, radius * 1.9, mix(halo, colour, 0.5), 0.3)
    distance = np.hypot(scene.x - x, scene.y - y)
    seas = ease(scene.noise(radius * 0.5, radius * 0.45), -0.05, 0.5) * ease(distance, radius, radius * 0.7)
    face = mix(colour, mix(colour, halo, 0.6), seas * 0.5) * 0.84
    scene.wash(ease(distance, radius + 1, radius - 1), face)


def cloud(
    scene: Scene, x: float, y: float, width: float, lit: Colour, shade: Colour, opacity: float = 0.8
) -> None:
    """A long cloud of heaped billows, bright along its top and melting away beneath."""
    rows = slice(max(int(y - width * 0.3), 0), int(y + width * 0.14))
    columns = slice(max(int(x - width * 0.7), 0), max(int(x + width * 0.7), 0))
    sky = scene.pixels[rows, columns]
    rough = noise(scene.rng, (sky.shape[1], sky.shape[0]), (width * 0.06, width * 0.035))
    across = (scene.x[rows, columns] - x) / width
    down = (scene.y[rows, columns] - y) / width + rough * 0.005
    for tier, heap in enumerate((1, 0.7, 0.4)):
        base = tier * 0.018
        peaks = scene.rng.uniform((-0.26, 0.04), (-0.04, 0.26))
        heights = scene.rng.permutation([1, scene.rng.uniform(0.3, 0.7)]) * heap
        inside = np.full_like(across, -1)
        for centre in np.linspace(-0.46, 0.46, 23) + scene.rng.normal(0, 0.012, 23):
            swell = np.max(np.exp(-(((centre - peaks) / 0.15) ** 2)) * heights) * scene.rng.uniform(0.55, 1)
            stretch = 1.15 + 3.4 * (1 - swell) ** 5
            billow = 0.011 + 0.052 * swell - np.hypot((across - centre) / stretch, down - base + swell * 0.07)
            inside = np.maximum(inside, billow)
        mask = ease(inside, -0.002, 0.004) * ease(down - base, 0.02, -0.035) * ease(np.abs(across), 0.6, 0.3)
        body = np.roll(blur(ease(inside, -0.002, 0.004), width * 0.016), int(width * 0.018), axis=0)
        crest = 0.55 * (1 - body) + 0.55 * ease(down - base, 0.01, -0.11 * heap)
        sky += (mix(shade, lit, np.minimum(crest, 1)) - sky) * (mask * opacity)[..., None]


def skyline(scene: Scene, y: float, height: float, spacing: float) -> Pixels:
    """The y of a range of peaks at every column."""
    size = (scene.width, 2)
    peaks = 1 - np.hypot(noise(scene.rng, size, (spacing, 99), 1)[0] * 1.3, 0.12)
    crags = noise(scene.rng, size, (spacing / 3, 99), 5)[0]
    return np.asarray(y - height * (peaks + 0.17 * crags))


def hills(scene: Scene, y: float, height: float, colour: Colour, foot: Colour, spacing: float = 330) -> None:
    """A range whose gullies catch a little light, and whose foot is lost in haze."""
    below = scene.y - skyline(scene, y, height, spacing)
    gullies = np.gradient(scene.noise(spacing / 4, spacing / 2.4), axis=1) * spacing / 12
    body = mix(colour, foot, 0.1 * ease(gullies, -0.1, 0.25))
    scene.wash(ease(below, -1, 1), mix(body, foot, ease(scene.y, y - height * 0.8, y + height * 0.35)))


def crescent(scene: Scene, x: float, y: float, radius: float, halo: Colour) -> None:
    scene.glow(x, y, radius * 3.5, halo, 0.25)
    disc = ease(np.hypot(scene.x - x, scene.y - y), radius + 1, radius - 1)
    shadow = ease(np.hypot(scene.x - x - radius * 0.36, scene.y - y + radius * 0.26), radius - 1, radius - 4)
    scene.wash(disc * (1 - shadow * 0.95), "#fff4d4")


def streaks(scene: Scene, y: float, spread: float, lit: Colour, shade: Colour, slope: float = 0) -> None:
    """Thin high cloud, lit from beneath by a sun that has set or not yet risen."""
    wisps = scene.noise(520, 44, 5)
    rows = scene.y + (scene.x - scene.width / 2) * slope
    wisps = ndimage.map_coordinates(wisps, (rows, scene.x), order=1, mode="mirror")
    wisps -= ((scene.y - y) / spread) ** 2 * 0.4
    underside = ease(wisps - np.roll(wisps, -9, axis=0), -0.15, 0.3)
    scene.wash(ease(wisps, 0, 0.55) * 0.75, mix(shade, lit, underside))


def milky_way(scene: Scene, start: tuple[float, float], slope: float) -> None:
    off = (scene.y - start[1] - (scene.x - start[0]) * slope) / np.hypot(1, slope)
    clouds = scene.noise(130, 110, 6)
    band = np.exp(-((off / 130 + clouds * 0.35) ** 2))
    dust = np.exp(-((off / 34 + scene.noise(120, 90, 5) * 1.5) ** 2))
    light = band * (1 - 0.75 * dust) * (0.5 + 0.2 * clouds) * ease(scene.pixels.max(2), 0.95, 0.4)
    scene.pixels += mix("#3050d0", "#f0b8c8", band**2) * light[..., None]
    specks = (scene.rng.random(band.shape) < band * 0.0022) * scene.rng.random(band.shape) ** 3
    scene.pixels += blur(specks * 4, 0.9)[..., None]


def birds(scene: Scene, x: float, y: float, colour: Colour, count: int = 9) -> None:
    """Egrets that fly to the right in a ragged line."""
    with scene.layer(rim=0) as pen:
        for index in range(count):
            bird = pen.at(x - index * 52, y + index * 13 + pen.between(-34, 34), pen.between(0.7, 1.15))
            beat = pen.between(-135, -100) if index % 3 else 130
            wings = blade((3, 0), beat, 24, 9, 0.1), blade((4, 0), beat + 30, 19, 7)
            bird.shine(colour, ribbon(curve("-22,4 -6,1 6,0 12,-3 22,-2"), [0, 5, 5, 2.4, 0]), *wings)
