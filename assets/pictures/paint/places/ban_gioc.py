"""Bản Giốc: a waterfall in three tiers under a moonbow, and bamboo rafts on its jade pool."""

import numpy as np

from ..kit import Pixels, ease, noise, ramp
from ..layer import Pen
from ..motifs import boats, houses, land, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import box, curve, join, oval, ribbon, sag

SKY = {0: "#021614", 0.45: "#063c34", 0.8: "#1c8060", 1: "#98dc98"}
STONE = {0: "#0c2428", 0.4: "#3c6058", 1: "#b0d0b0"}
JUNGLE = ("#082c28", "#78cc68")
WATER = {0: "#146868", 0.45: "#60bcb8", 1: "#e8fff4"}
MOONBOW = {-1: "#000000", -0.5: "#4030a0", -0.1: "#20a080", 0.25: "#b0b030", 0.55: "#c04030", 1: "#000000"}
# A fall is its x as a share of the picture's width, and its width in pixels.
Fall = tuple[float, float]


def _fall(pen: Pen, width: float, height: float) -> None:
    half = width / 2
    side = curve(
        [(half * 0.84, 0), (half * 0.98, height * 0.14), (half + 6, height * 0.5), (half + 14, height)]
    )
    patch = pen.patch(join(sag((-half * 0.84, 0), (half * 0.84, 0), -5), side, side[::-1] * (-1, 1)))
    if patch is None:
        return
    size = patch.mask.shape[::-1]
    strands = noise(pen.rng, size, (13, height * 1.2), 3)
    light = 0.5 + strands * 0.42 + noise(pen.rng, size, (5, 30), 1) * 0.14 * patch.down
    light += 0.35 * np.exp(-(((patch.down - 0.09) / 0.07) ** 2)) + 0.35 * patch.down**3
    water = ramp(light * ease(patch.down, -0.04, 0.06), WATER)
    sheet = ease(strands + np.sin(patch.across * np.pi) * 0.9 + patch.down * 0.3, -0.05, 0.5)
    pen.layer.cover(patch.window, patch.mask * sheet, water * 0.62, water * 0.42)


def _tier(
    scene: Scene, top: float, foot: float, haze: float, falls: tuple[Fall, ...], mirrored: bool
) -> None:
    """A wooded cliff right across the picture, and the water that pours over it."""
    rock = land.flutes(scene)
    height = foot - top
    with scene.layer(haze, foot if mirrored else None, rim=0.2) as pen:
        cliff = box(-20, top, scene.width + 20, foot)
        land.crag(pen, cliff, rock, STONE)
        land.woods(pen, box(-20, top, scene.width + 20, foot - 12), 13 + height / 22, JUNGLE, bare=0.4)
        for x in range(0, scene.width + 100, 120):
            land.woods(pen, oval(x, top + 10, pen.between(60, 110), pen.between(0.25, 0.6)), 17, JUNGLE)
        for across, width in falls:
            drop = pen.between(-0.2, 0.06) * height
            lip = pen.at(across * scene.width, top + drop)
            lip.fill("#0c3034", box(-width * 0.42, 0, width * 0.42, height - drop))
            _fall(lip, width, height - drop)
            lip.lamp(0, height / 2, width * 0.7 + 90, "#70e8c0", 0.25)
            for side in (-1, 1):
                plants.clump(lip.at(side * (width * 0.42 + 16), 4), 16 + height / 12, JUNGLE, 8)
    spray = sum(np.exp(-(((scene.x[:1] - x * scene.width) / (width * 0.62)) ** 4)) for x, width in falls)
    billows = np.exp(-(((scene.y - foot + 6) / (height * 0.11) + scene.noise(50, 36) * 0.6) ** 2))
    scene.wash(np.clip(billows * spray, 0, 1) * 0.8, "#c0f0e4")


def _raft(pen: Pen) -> None:
    for x in (-30, -10, 12, 30):
        boats.sitter(pen.at(x, -7, 0.95))
    pen.line("#d8b860", 1.5, *([(x, -6), (x, -42)] for x in (-44, 0, 44)), "-44,-15 44,-15", "-57,-52 -82,3")
    houses.roof(pen.at(0, -41), 108, 13, "#c84830", hip=0.8, flick=3)
    street.person(pen.at(-60, -7))
    for y in (-7, -4.4, -1.8):
        pole = curve([(-76 + y, y + 1), (0, y + 1), (62, y + 0.6), (84 + y, y - 6)])
        pen.fill("#f0d070", ribbon(pole, [3, 3]), to="#706028")
    pen.fill(street.WOOD, *(box(x, -8, x + 1.6, 1) for x in (-66, -22, 22, 58)))
    for x in (-50, -22, 22, 50):
        lights.lantern(pen.at(x, -40, 0.48), pen.pick(lights.WARM_SILKS), 0.8)
    pen.lamp(0, -4, 110, power=0.8)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    ledges = (760, 890, 1060, 1400) if tall else (390, 470, 570, 800)
    top, pool = ledges[0], ledges[-1]
    scene.ambient, scene.air, scene.moonlight = "#88b0a8", "#2c8870", "#c0ffc8"
    scene.gradient(SKY, top)
    sky.stars(scene, top * 0.8, 300)
    sky.moon(scene, width * 0.7, top * 0.36, 66, "#fcffd8", "#70c898")
    sky.cloud(scene, width * 0.5, top * 0.6, 620, "#b8e8b8", "#1c6858", 0.6)
    land.karsts(scene, top + 30, 0.8, land.scattered(scene, 150, 230), STONE, None)
    peaks = (
        (0.24, 330, 300),
        (0.06, 420, 480 if tall else 380),
        (0.8, 300, 270),
        (0.96, 400, 440 if tall else 370),
    )
    land.karsts(scene, top + 40, 0.45, peaks, STONE, JUNGLE)
    scene.mist(top - 10, 36, "#78c8a0", 0.6)
    scene.flood(pool, "#28b098", "#023030")
    tiers = (
        ((0.36, 130), (0.52, 220), (0.7, 150), (0.86, 90)),
        ((0.3, 150), (0.46, 170), (0.64, 260), (0.83, 160), (0.95, 90)),
        ((0.06, 110), (0.2, 190), (0.39, 280), (0.6, 330), (0.79, 220), (0.94, 170)),
    )
    for index, falls in enumerate(tiers):
        fitted = tuple((across, breadth * (0.62 if tall else 1)) for across, breadth in falls)
        _tier(
            scene, ledges[index], ledges[index + 1] + (index < 2) * 14, 0.3 - index * 0.14, fitted, index == 2
        )
    scene.mist(pool + 8, 20, "#98e8d4", 0.55)
    bow = (np.hypot(scene.x - width * 0.5, scene.y - pool - 130) - (pool - top) - 250) / 44
    scene.pixels += ramp(bow, MOONBOW) * ease(scene.y, pool - 60, top)[..., None] * 0.3
    depth = scene.height - pool
    scene.wash(ease(scene.y, pool, scene.height) * 0.55, "#04585c")
    boats.launch(
        scene,
        _raft,
        (0.52, pool + depth * 0.24, -1),
        (0.16, pool + depth * 0.52, 1.8),
        (0.8, pool + depth * 0.72, -2.4),
    )
    with scene.layer(soft=1.2, rim=0.3) as pen:
        plants.willow(pen, 340, 330, 26)
        plants.willow(pen.at(width, 0, facing=-1), 300, 300, 24)
    fireflies = scene.rng.random((60, 2)) * (width, scene.height - top) + (0, top)
    scene.bokeh(fireflies, ("#f0ff80", "#ffe070"), 4.5, 1.1)
    scene.dim_for_map()
    return scene.finish(bloom=0.4)


PICTURES = backdrops("ban_gioc", paint, seed=2)
