"""Sa Pa: flooded rice terraces under the moon."""

import numpy as np

from ..kit import Pixels, noise, ramp
from ..layer import Pen
from ..motifs import houses, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import blade, box, curve, loop, ribbon

SKY = {0: "#06122e", 0.45: "#0e3058", 0.78: "#246c84", 1: "#8cd0b8"}
MIST = "#4890a4"
PEACH = ("#a04878", "#ffc8e0")
PLUM = ("#7888a8", "#ffffff")
# The knolls that have a house, counted from the back, and the tree that flowers beside it.
BLOSSOMS = {2: PEACH, 3: PLUM, 4: PEACH}
LOBES = ((2, 0.08, 1.5), (3, 0.1, -1.2), (5, 0.075, 1.6), (9, 0.03, -2))
WATER = {0: "#20507c", 0.45: "#4090ac", 0.8: "#84c8c8", 1.1: "#d4e4c4"}
RICE = {0.0: "#347c58", 1.0: "#c8d868"}
# A knoll is its x from the middle, its foot's y below the horizon, its half-width and its height, in pixels.
Knoll = tuple[float, float, float, float]


def _knoll(scene: Scene, horizon: int, knoll: Knoll, step: float, haze: float) -> tuple[float, float]:
    """Stack paddies from the foot of a hill to its top, and return where that is."""
    across, down, radius, height = knoll
    x, foot = scene.width / 2 + across, horizon + down
    rng = scene.rng
    angles = np.linspace(0, 2 * np.pi, 360)
    phases = rng.uniform(0, 2 * np.pi, 4)
    levels = int(height / step)
    moon_x = _moon_x(scene)
    with scene.layer(haze, rim=0) as pen:
        for level in range(levels + 1):
            rise = level / levels
            lobes = sum(
                size * np.sin(count * angles + phase + rise * twist)
                for (count, size, twist), phase in zip(LOBES, phases, strict=True)
            )
            reach = radius * (1 - 0.86 * rise**1.08 + rng.uniform(-0.012, 0.012)) * (1 + lobes)
            rim = np.column_stack(
                [x + reach * np.cos(angles), foot - level * step + reach * np.sin(angles) * 0.3]
            )
            _paddy(pen, rim, step, moon_x, flooded=rng.random() < 0.62 and level < levels)
        pen.shade(box(0, foot - height, scene.width, foot + radius * 0.4), top=0, bottom=0.6)
        pen.lamp(x + radius * 0.1, foot - height, radius * 0.7, "#b0e0a0", 0.4)
    return x, foot - levels * step


def _paddy(pen: Pen, rim: Pixels, step: float, moon_x: float, flooded: bool) -> None:
    front = rim[:181]
    for depth, colour in ((1.15, "#0c2c30"), (0.75, "#18483c"), (0.38, "#2c6c48")):
        pen.fill(colour, rim + np.array([0, step * depth]))
    pen.fill("#5ca858", rim, to="#98d070")
    middle = rim.mean(0)
    inner = middle + (rim - middle) * (1 - step * 0.42 / np.ptp(rim, axis=0) * (4, 1.3))
    if patch := pen.patch(inner):
        x = np.arange(patch.window[1].start, patch.window[1].stop)
        gleam = np.exp(-(((x - moon_x) / 380) ** 2))[None] * pen.between(0.6, 0.9) + (1 - patch.down) * 0.26
        gleam += noise(pen.rng, gleam.shape[::-1], (70, 5), 1) * 0.07
        if flooded:
            pen.layer.cover(patch.window, patch.mask, 0, ramp(gleam, WATER))
        else:
            pen.layer.cover(patch.window, patch.mask, ramp(gleam, RICE), 0)
    if step > 12:
        spots = front[pen.rng.integers(0, len(front), 260)] + pen.rng.normal(0, (5, 0.6), (260, 2))
        tufts = [blade((x, y + 2), pen.between(-120, -60), step * 0.36, 1.7) for x, y in spots]
        pen.fill("#88c868", *tufts)


def _moon_x(scene: Scene) -> float:
    return scene.width * 0.72


def _stilt_house(pen: Pen) -> None:
    pen.fill(street.WOOD, *(box(x - 1.6, -20, x + 1.6, 2) for x in range(-40, 41, 16)))
    pen.fill("#b87038", box(-42, -56, 42, -18))
    pen.shade(*(box(x, -56, x + 0.8, -18) for x in range(-40, 42, 5)), top=0.5, bottom=0.3)
    for x in (-25, 25):
        houses.window(pen.at(x, -30), 12, 15, street.WOOD)
    pen.orb("#ffe098", "#f08028", box(-7, -47, 7, -19))
    houses.railing(pen.at(0, -18), 96, height=9)
    pen.line("#a86838", 1.4, "-6,-18 -14,3", "6,-18 -1,3", "-9,-11 4,-11", "-11,-4 1,-4")
    houses.roof(pen.at(0, -52), 118, 34, "#8c7858", hip=0.56, flick=3)
    for x in (-50, 50):
        lights.lantern(pen.at(x, -50, 0.55), pen.pick(lights.WARM_SILKS), 1)


def _homestead(
    scene: Scene, top: tuple[float, float], scale: float, haze: float, blossom: plants.Shades
) -> None:
    x, y = top
    scene.glow(x, y, 110 * scale, "#ff9030", 0.42, squash=0.42)
    with scene.layer(haze) as pen:
        yard = pen.at(x, y, scale, facing=1 if x > scene.width / 2 else -1)
        for across in pen.rng.uniform(30, 74, pen.rng.integers(1, 4)):
            plants.pine(yard.at(across, -3, pen.between(0.6, 1.05)))
        plants.tree(yard.at(-52, -2, pen.between(0.45, 0.62)), blossom, leaf=7)
        yard.lamp(-50, -60, 80, "#ffb090", 0.7)
        _stilt_house(yard)
        street.person(yard.at(30, 7, 0.6))
        for side in (-60, 62):
            plants.clump(yard.at(side, 0), 11, leaf=4)


def _grove(scene: Scene, top: tuple[float, float], scale: float, haze: float) -> None:
    """Firs on a far hilltop; on the nearest, farmers on their way home."""
    with scene.layer(haze) as pen:
        hilltop = pen.at(*top, scale)
        if haze:
            for x in (-60, 50, -24, 84, 14):
                plants.pine(hilltop.at(x, 2, pen.between(0.8, 1.4)))
        else:
            _buffalo(hilltop.at(-14, 4))
            street.person(hilltop.at(34, 6, 1.1))
            hilltop.line(street.WOOD, 0.9, "35,-18 52,-44")
            lights.lantern(hilltop.at(52, -42, 0.5), "#ffb028", 1.2)


def _buffalo(pen: Pen) -> None:
    hide = "#5c5468"
    pen.line("#343044", 4.2, "-18,-14 -21,-7 -19,0", "-11,-14 -11,0", "6,-14 5,0", "12,-14 14,0")
    pen.line(hide, 1.2, curve("-23,-25 -27,-20 -27,-11"))
    pen.fill(hide, loop("-24,-22 -16,-31 0,-30 12,-32 22,-27 14,-13 -2,-10 -18,-12"), to="#343044")
    pen.fill(hide, loop("18,-29 26,-31 33,-21 30,-17 21,-21"))
    pen.fill(
        "#f0e0c8",
        ribbon(curve("25,-30 16,-34 16,-42"), [3, 0]),
        ribbon(curve("25,-30 33,-35 31,-42"), [3, 0]),
    )


def _reeds(scene: Scene) -> None:
    """Ripe rice, close to the eye, in the bottom corners."""
    with scene.layer(soft=1.6, rim=0.7) as pen:
        for x, facing in ((0, 1), (scene.width, -1)):
            for _ in range(34):
                along = pen.between(0, 1)
                stem = pen.at(
                    x + facing * along * 380,
                    scene.height + 10,
                    (1.3 - along * 0.9) * pen.between(0.55, 1),
                    facing,
                )
                stem.fill("#0c302c", blade((0, 0), stem.between(-105, -60), stem.between(200, 300), 11, 0.2))
                if stem.between(0, 1) < 0.4:
                    ear = curve([(0, 0), (14, -150), (48, -stem.between(220, 250)), (104, -196)], 40)
                    stem.fill("#1c4838", ribbon(ear, [4, 2]))
                    stem.fill("#d8c860", *(blade((x, y), stem.between(10, 100), 17, 7) for x, y in ear[21:]))


WIDE_KNOLLS: tuple[Knoll, ...] = (
    (-520, 90, 520, 150),
    (620, 100, 560, 170),
    (60, 170, 480, 110),
    (-760, 330, 720, 300),
    (700, 400, 760, 290),
    (-120, 590, 820, 210),
)
TALL_KNOLLS: tuple[Knoll, ...] = (
    (-330, 100, 480, 160),
    (380, 150, 500, 190),
    (190, 370, 760, 200),
    (-370, 560, 700, 300),
    (350, 800, 740, 310),
    (-200, 1090, 820, 280),
)


def paint(scene: Scene) -> Pixels:
    horizon = 860 if scene.tall else 520
    scene.ambient, scene.air, scene.moonlight = "#5c80a8", "#34748c", "#a8f0e0"
    scene.gradient(SKY, horizon - 60)
    sky.stars(scene, horizon * 0.8, 700)
    sky.moon(scene, _moon_x(scene), horizon - 330, 84, "#fcfcdc", "#68b8c8")
    sky.cloud(scene, _moon_x(scene) + 190, horizon - 240, 600, "#b0e0dc", "#286080", 0.7)
    sky.cloud(scene, scene.width * 0.2, horizon - 330, 700, "#5c9cb8", "#143860", 0.7)
    sky.hills(scene, horizon - 70, 220, "#245c84", "#68b4b4", 300)
    sky.hills(scene, horizon - 10, 170, "#1a4c70", "#54a0a8", 250)
    sky.hills(scene, horizon + 50, 120, "#164460", "#3c8490", 280)
    for index, knoll in enumerate(TALL_KNOLLS if scene.tall else WIDE_KNOLLS):
        haze = (0.55, 0.46, 0.32, 0.12, 0.05, 0)[index]
        step = (7, 8, 10, 17, 20, 26)[index]
        top = _knoll(scene, horizon, knoll, step, haze)
        if index in BLOSSOMS:
            _homestead(scene, top, step / 12, haze * 0.7, BLOSSOMS[index])
        else:
            _grove(scene, top, step / 17, haze)
        if index < 5:
            scene.mist(horizon + knoll[1] + 30, 60, MIST, 0.66 - 0.1 * index)
    _reeds(scene)
    fireflies = scene.rng.random((70, 2)) * (scene.width, scene.height - horizon) + (0, horizon)
    scene.bokeh(fireflies, ("#f0ff80", "#ffe070"), 4.5, 1.5)
    scene.dim_for_map()
    return scene.finish(bloom=0.8)


PICTURES = backdrops("terraces", paint, seed=3)
