"""Tam Cốc in the last gold of the day: a river through ripe rice, between karsts, under a hilltop pagoda."""

from itertools import pairwise

import numpy as np

from ..kit import Pixels, ease, mix, ramp
from ..motifs import boats, houses, land, lights, plants, sky
from ..scene import Scene, backdrops
from ..shapes import Shape, box, join, points

SKY = {0: "#0c2434", 0.28: "#385048", 0.6: "#c08830", 0.85: "#f4b840", 1: "#ffe490"}
STONE = {0: "#202428", 0.4: "#6c6450", 1: "#ffd890"}
JUNGLE = ("#142820", "#a8b848")
RICE = {0: "#384818", 0.35: "#7c8020", 0.7: "#c89c28", 1: "#f0c848"}
STALKS = ("#384018", "#e8bc48")


def _river(scene: Scene, near: Pixels) -> tuple[Pixels, Pixels]:
    """The x of the river's middle and its half-width, from the horizon (0) to the bottom edge (1)."""
    swing = np.sin(np.sqrt(near) * 9.6 - 1.4) * (30 + near * scene.width * 0.17)
    return scene.width * 0.5 + swing, 10 + near * (scene.width * 0.07 + 210)


def _fields(scene: Scene, horizon: int) -> None:
    depth = scene.height - horizon
    near = np.clip((scene.y - horizon) / depth, 0, 1)
    middle, half = _river(scene, near)
    inland = np.abs(scene.x - middle) - half
    rows = np.log(near + 0.06) * 4.4 + (scene.x / scene.width - 0.5) * 0.7 + scene.noise(500, 200, 1) * 0.2
    columns = (scene.x - middle * 0.3 - scene.width * 0.35) / (near + 0.12) / 520 + np.floor(rows) * 0.37
    ripeness = scene.rng.random((16, 16))[np.floor(rows).astype(int) % 16, np.floor(columns).astype(int) % 16]
    dykes = ease(rows % 1, 0, 0.16) * ease(columns % 1, 0, 0.03)
    tone = (0.4 + 0.55 * ripeness + scene.noise(5, 14, 1) * 0.2 * near) * (0.35 + 0.65 * dykes) - near * 0.1
    rice = mix(ramp(tone, RICE) * mix("#e0d8c8", "#788890", near), scene.air, ease(near, 0.3, -0.05) * 0.8)
    scene.wash(ease(inland / (26 * near + 2), -1, 0) * (near > 0) * 0.6, "#202810")
    scene.wash(ease(inland, -1, 1) * (near > 0), rice)
    with scene.layer(rim=0) as pen:
        for band in np.linspace(0.1, 1.04, 24):
            along = band + pen.rng.uniform(-0.025, 0.025, 210)
            middle, half = _river(scene, along)
            x = middle + pen.rng.choice((-1, 1), 210) * (half + pen.rng.exponential(90 * band, 210))
            plants.grass(pen, np.column_stack([x, horizon + along * depth]), 6 + band * 44, STALKS)


def _shrine(scene: Scene, summit: Shape, foot: float) -> None:
    """The pagoda, and the steps that zigzag up to it."""
    x, y = summit
    with scene.layer(haze=0.05) as pen:
        turns = points("0,.04 -40,.2 50,.36 -20,.5 -110,.62 10,.82 -70,1") * (1, foot - y) + summit
        steps = join(*(np.linspace(start, end, 14, endpoint=False) for start, end in pairwise(turns)))
        for across, down in steps:
            pen.fill("#e8d0a0", box(across - 13, down, across + 13, down + 9), to="#383020")
        for across, down in steps[::3]:
            plants.crown(pen.at(across + pen.between(-16, 16), down + 30), 19, JUNGLE)
        for across, down in steps[3::5]:
            lights.lantern(pen.at(across, down - 24, 0.62), pen.pick(lights.WARM_SILKS), 0.6)
        houses.pagoda(pen.at(x, y + 14, 1.15), 4)
        plants.hedge(pen.at(x, y + 24), -50, 60, 18, JUNGLE)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1020 if tall else 590
    depth = scene.height - horizon
    scene.ambient, scene.air, scene.moonlight = "#a09c84", "#d8a048", "#ffd070"
    scene.gradient(SKY, horizon - 40)
    sky.stars(scene, horizon * 0.3, 120)
    sky.streaks(scene, horizon * 0.45, horizon * 0.3, "#ffcc68", "#705030")
    scene.glow(width / 2, horizon - 60, 330, "#ffc060", 0.3, 0.6)
    scene.flood(horizon, "#ffd880", "#586858", swell=0.5)
    scene.glitter(width / 2, horizon, 300, "#ffb848", 0.3)
    _fields(scene, horizon)
    land.karsts(scene, horizon + 4, 0.86, land.scattered(scene, 110, 190), STONE, None)
    scene.air = "#a87c3c"
    land.karsts(
        scene,
        horizon + 22,
        0.68,
        ((0.36, 220, 230), (0.66, 240, 270), (0.2, 260, 330), (0.82, 260, 300)),
        STONE,
        None,
    )
    scene.mist(horizon + 16, 22, "#f0c068", 0.7)
    land.karsts(scene, horizon + 70, 0.36, ((0.24, 300, 360), (0.74, 250, 300)), STONE, JUNGLE)
    scene.mist(horizon + 70, 22, "#c89848", 0.6)
    foot = horizon + 180
    peaks = ((0, 440, 760), (0.9, 460, 640)) if tall else ((0.05, 540, 640), (0.88, 560, 490))
    summit = land.karsts(scene, foot, 0.08, peaks, STONE, JUNGLE)[1]
    with scene.layer(haze=0.06) as pen:
        for across, breadth, _ in peaks:
            plants.hedge(pen.at(across * width, foot), -breadth * 0.58, breadth * 0.6, 30, JUNGLE)
    _shrine(scene, summit, foot - 30)
    sky.birds(scene, width * 0.52, horizon * 0.36, "#fff0d0")
    for near, scale in ((0.24, -0.7), (0.48, 1.4), (0.74 if tall else 0.82, -2.4)):
        middle, _ = _river(scene, np.array(near))
        boats.launch(scene, boats.rowing_boat, (float(middle) / width, horizon + near * depth, scale))
    with scene.layer(rim=0.3) as pen:
        for facing in (-1, 1):
            corner = pen.at(width * (1 - facing) / 2, scene.height, facing=facing)
            plants.grass(corner, pen.rng.uniform((0, 0), (300, 60), (120, 2)), 200, ("#101808", "#607028"))
            for x, y, scale in ((70, -60, 1.9), (210, -10, 1.5)):
                plants.lotus(corner.at(x, y, scale))
    scene.dim_for_map()
    return scene.finish(bloom=0.45)


PICTURES = backdrops("ninh_binh", paint, seed=5)
