"""Limestone peaks, cliffs and the woods that grow on them."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..kit import Pixels, ease, noise, ramp
from ..layer import Patch, Pen
from ..scene import Scene
from ..shapes import Shape, curve
from . import plants

Tones = Mapping[float, str]
# A peak is its x as a share of the picture's width, then its width and its height in pixels.
Peak = tuple[float, float, float]

TOWER = "-.46,0 -.5,-.1 -.5,-.36 -.41,-.62 -.3,-.88 -.08,-1 .16,-.92 .3,-.7 .46,-.5 .5,-.14 .45,0"
DOME = "-.56,0 -.47,-.2 -.41,-.48 -.32,-.72 -.19,-.93 0,-1 .18,-.92 .3,-.7 .4,-.5 .47,-.2 .56,0"
CONE = "-.7,0 -.5,-.22 -.35,-.47 -.23,-.7 -.11,-.92 0,-1 .12,-.9 .24,-.67 .37,-.45 .52,-.2 .7,0"


def flutes(scene: Scene) -> Pixels:
    """The light and shade of rock that rain has grooved."""
    grooves = scene.noise(34, 190, 4) + 0.3 * scene.noise(60, 26, 3)
    return ease(grooves, -0.05, 0.05) * 0.5 + ease(grooves, 0.35, 0.45) * 0.5 + grooves * 0.5 - 0.3


def outline(pen: Pen, profile: str, width: float, height: float, rough: float = 1) -> Shape:
    """One of the profiles above, made irregular. Its middle point is the summit."""
    knots = curve(profile, 11)
    knots[1:-1] += pen.rng.normal(0, (0.05, 0.055), (9, 2)) * rough
    edge = curve(knots, 160) * (width, height)
    edge[1:-1] += noise(pen.rng, (2, 158), (0.5, 9), 3) * width * 0.026 * rough
    return edge


def sunward(patch: Patch, facing: int) -> Pixels:
    """How far across its own row of the shape each pixel is, rising to 1 on the side that the pen faces."""
    rows = patch.mask.cumsum(1) / np.maximum(patch.mask.sum(1, keepdims=True), 1)
    return np.asarray(np.clip(rows if facing > 0 else 1 - rows, 0, 1))


def crag(pen: Pen, edge: Shape, rock: Pixels, tones: Tones) -> None:
    """Bare rock, lit on the side that the pen faces and dark at its foot."""
    if patch := pen.patch(edge):
        side = sunward(patch, pen.facing)
        light = side**2.4 * 0.62 + rock[patch.window] * (0.2 + 0.25 * side) + 0.16
        light *= ease(patch.down, 1, 0.9) * 0.8 + 0.2
        pen.layer.cover(patch.window, patch.mask, ramp(light, tones), 0)


def mountain(pen: Pen, edge: Shape, tones: Tones) -> None:
    """A peak whose spurs fan out from the summit, lit on the side that the pen faces."""
    if patch := pen.patch(edge):
        size = patch.mask.shape[::-1]
        side = sunward(patch, pen.facing) + noise(pen.rng, size, (130, 80), 5) * 0.055
        spurs = np.interp(side, np.linspace(0, 1, 17), pen.rng.random(17) * 0.5 + np.arange(17) % 2 * 0.5)
        light = ease(side, 0.48, 0.54) * 0.36 + ease(spurs, 0.4, 0.6) * 0.22 + side * 0.25
        light = (light + noise(pen.rng, size, (22, 12), 2) * 0.06 + 0.1) * (1 - 0.55 * patch.down)
        pen.layer.cover(patch.window, patch.mask, ramp(light, tones), 0)


def woods(pen: Pen, edge: Shape, radius: float, shades: plants.Shades, bare: float = 0) -> None:
    """Cover a shape with treetops, but for a share of it that is left `bare` in patches below the top."""
    patch = pen.patch(edge)
    if patch is None:
        return
    rows, columns = patch.window
    step = radius * pen.scale
    height, width = patch.mask.shape
    steep = noise(pen.rng, (width, height), (step * 5, step * 9), 2) + np.sin(patch.down * 3) * 0.7
    grows = (patch.mask > 0.5) & (steep <= np.quantile(steep[patch.mask > 0.5], 1 - bare))
    spots = pen.rng.integers(0, (height, width), (int(width * height / step**2 * 1.3), 2))
    page = Pen(pen.layer, pen.rng, columns.start, rows.start)
    for y, x in sorted(spots[grows[spots[:, 0], spots[:, 1]]].tolist()):
        plants.crown(page.at(x, y), step * pen.between(0.7, 1.3), shades, 1 - 0.6 * patch.down[y, x])


def scattered(scene: Scene, spacing: float, height: float, slimness: float = 1) -> Sequence[Peak]:
    """Peaks right across the picture, lower towards its middle."""
    count = int(scene.width / spacing) + 2
    places = scene.rng.permutation(np.linspace(0, 1, count) + scene.rng.normal(0, 0.2 / count, count))
    heights = scene.rng.uniform(0.6, 1, count) * height * (0.6 + np.abs(places - 0.5))
    return [
        (x, size * scene.rng.uniform(0.9, 1.3) / slimness, size)
        for x, size in zip(places, heights, strict=True)
    ]


def karsts(
    scene: Scene, foot: float, haze: float, peaks: Sequence[Peak], tones: Tones, shades: plants.Shades | None
) -> list[Shape]:
    """A range of domes that face the middle, wooded if it has `shades`. Returns their summits."""
    rock = flutes(scene)
    summits = []
    with scene.layer(haze, rim=0.5) as pen:
        for across, width, height in peaks:
            hill = pen.at(across * scene.width, foot, facing=1 if across < 0.5 else -1)
            edge = outline(hill, DOME, width, height, 0.6)
            crag(hill, edge, rock, tones)
            if shades:
                woods(hill, edge, 7 + height / 55, shades, bare=0.55)
            summits.append(hill.place(edge)[edge[:, 1].argmin()])
    return summits
