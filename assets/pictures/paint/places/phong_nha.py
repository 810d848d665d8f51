"""Inside Phong Nha: lamplit dripstone, an underground river, and moonlight through the cave's mouth."""

import numpy as np

from ..kit import Pixels, ease, noise, ramp, rgb
from ..layer import Pen
from ..motifs import boats, land, lights, plants, sky
from ..scene import Scene, backdrops
from ..shapes import arc, box, curve, join, ribbon

SKY = {0: "#082058", 0.6: "#1c64a8", 1: "#88e0e8"}
CALCITE = {0: "#201820", 0.4: "#887060", 1: "#fff0d0"}
JUNGLE = ("#082030", "#489890")


def _dripstone(pen: Pen, width: float, length: float, rock: Pixels) -> None:
    """A stalactite that melts into the rock at the origin. With a negative length it points up."""
    spine = curve([(0, -length * 0.3), (pen.between(-0.06, 0.06) * width, length * 0.4), (0, length)])
    widths = np.array([1.5, 1.05, 0.75, 0.55, 0.34, 0.2, 0]) * pen.rng.uniform(0.85, 1.15, 7) * width
    if patch := pen.patch(ribbon(spine, widths.tolist())):
        light = np.sin(land.sunward(patch, pen.facing) ** 1.6 * 2.7) * 0.6 + rock[patch.window] * 0.24
        along = patch.down if length > 0 else 1 - patch.down
        surface = ramp(light + along * 0.2, CALCITE)
        pen.layer.cover(patch.window, patch.mask * ease(along, 0, 0.3), surface, 0)


def _stalagmite(pen: Pen, width: float, height: float, rock: Pixels) -> None:
    """Caps of flowstone, each dripping over the wider one beneath."""
    tiers = int(height / width * 3.4) + 2
    for rise in np.linspace(0, 0.8, tiers):
        half = width * (0.1 + 0.62 * (1 - rise) ** 1.7) * pen.between(0.88, 1.12)
        drop = height / tiers * 1.6
        across = np.linspace(1, -1, 90)
        drips = np.abs(np.sin(np.arcsin(across) * 7 + pen.between(0, 3))) * np.interp(
            across, across[::-9], pen.rng.random(10)
        )
        hem = np.column_stack([across * half, drop * (0.45 + 0.4 * drips)])
        cap = pen.at(pen.between(-0.04, 0.04) * width, -rise * height - drop * 0.4)
        cap.shade(join(hem * (0.9, 1) + (0, drop * 0.5), [(-half * 0.9, 0), (half * 0.9, 0)]), top=0.9)
        if patch := cap.patch(join(arc(0, 0, half, 180, 360, drop * 0.6 / half), hem)):
            ribs = np.abs(np.sin(np.arcsin(patch.across * 2 - 1) * 9 + rock[patch.window])) * patch.down
            light = (
                np.sin(land.sunward(patch, pen.facing) ** 1.5 * 2.7) * 0.55
                + ribs * 0.3
                + 0.2
                - patch.down * 0.25
            )
            pen.layer.cover(patch.window, patch.mask, ramp(light, CALCITE), 0)
    for shift, tallness in ((0, 0.5), (-0.08, 0.24), (0.09, 0.32)):
        _dripstone(pen.at(shift * width, -height * 0.76), width * 0.2, -height * tallness, rock)


def _vault(scene: Scene, x: float, foot: float, half: float, height: float, haze: float, lamp: str) -> None:
    """One ring of the cave: a wall with an opening, fringed with dripstone and lit from its foot."""
    rock = land.flutes(scene)
    size = half / 420
    with scene.layer(haze, foot, rim=0) as pen:
        floor = pen.at(x, foot)
        opening = arc(0, 0, half, 180, 360, height / half)
        opening[1:-1] += noise(pen.rng, (2, 47), (0.5, 7), 2) * half * 0.07
        wall = join(opening, box(-3000, -3000, 3000, 0)[[2, 1, 0, 3]])
        if patch := floor.patch(wall):
            light = 0.34 + rock[patch.window] * 0.14 + scene.noise(150, 90, 3)[patch.window] * 0.16
            pen.layer.cover(patch.window, patch.mask, ramp(light, CALCITE), 0)
        for spread in (1.5, 1.32, 1.16, 1.02):
            for across, y in pen.rng.permutation(curve(opening[5:-5], 46)) * spread:
                length = size * (30 + 150 * pen.between(0, 1) ** 2.5) * (1.4 if scene.tall else 1)
                tip = floor.at(across + pen.between(-14, 14), y, facing=1 if across < 0 else -1)
                _dripstone(tip, 14 * size + length * 0.17, length, rock)
        for facing in (-1, 1):
            side = floor.at(-facing * half, 0, facing=facing)
            for across, tallness in ((-110, 330), (-20, 230), (-190, 170), (60, 90)):
                _stalagmite(
                    side.at(across * size, 0),
                    (60 + tallness * 0.26) * size,
                    tallness * size * pen.between(0.8, 1.2),
                    rock,
                )
            side.lamp(0, -110 * size, 430 * size, lamp, 1.7)
            side.lamp(half * 0.3, -height * 0.8, height * 0.55, lamp, 1.1 if scene.tall else 0.6)
        floor.lamp(0, -height * 0.85, half * 0.9, "#50b8ff", 0.7)


def _shaft(scene: Scene, x: float, y: float, target: float, water: float) -> None:
    """Moonlight that fans out from (x, y) and lands on the water round `target`."""
    along = np.maximum((scene.y - y) / (water - y), 0.01)
    off = (scene.x - x - (target - x) * along) / (40 + along * 190)
    rays = np.interp(off, np.linspace(-1.5, 1.5, 22), scene.rng.uniform(0.45, 1, 22))
    beam = ease(np.abs(off), 1.2, 0.5) * rays * ease(along, 0, 0.2) * ease(along, 1.1, 0.85)
    scene.pixels += beam[..., None] * rgb("#88d8ff") * 0.28
    scene.glow(target, water, 250, "#50d8e8", 0.5, 0.2)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1180 if tall else 680
    x = width * (0.52 if tall else 0.56)
    rise = 700 if tall else 440
    scene.ambient, scene.air, scene.moonlight = "#507090", "#3880b0", "#a0e8ff"
    scene.gradient(SKY, horizon)
    sky.stars(scene, horizon, 600)
    moon = (x + 70, horizon - rise * 0.53)
    sky.moon(scene, *moon, 46, np.array([1.2, 1.2, 1.15]), "#70b8e8")
    sky.hills(scene, horizon - 30, 130, "#1c5890", "#68bcd8", 130)
    scene.flood(horizon, "#1888a0", "#021c28", swell=0.6)
    with scene.layer(0.3, horizon + 4) as pen:
        for facing in (-1, 1):
            bank = pen.at(x, horizon, facing=facing)
            plants.palm(bank.at(210, 0, 0.8), 190, -40)
            plants.hedge(bank, 120, 420, 34, JUNGLE)
    scene.ambient, scene.air = "#283450", "#184868"
    _vault(scene, x, horizon + 30, 290 if tall else 380, rise, 0.25, "#30c8d8")
    scene.ambient = "#302840"
    _vault(
        scene, x - 20, horizon + (170 if tall else 110), 390 if tall else 600, rise * 1.55, 0.06, "#ffd868"
    )
    scene.ambient = "#201828"
    _vault(scene, width / 2, horizon + (420 if tall else 270), 520 if tall else 940, rise * 2.2, 0, "#f8a058")
    with scene.layer(rim=0) as pen:
        for edge, facing in ((0, 1), (width, -1)):
            lights.garland(
                pen.at(edge, horizon - 200, facing=facing),
                (-30, -110),
                (width * 0.2, 10),
                50,
                1.3,
                lights.WARM_SILKS,
            )
    water = horizon + (480 if tall else 250)
    scene.glitter(x - 60, horizon, 130, "#70d8f0", 0.4)
    _shaft(scene, *moon, x - 200, water)
    boats.launch(
        scene, boats.rowing_boat, (x / width + 0.06, horizon + 80, -0.9), ((x - 190) / width, water + 20, 2.3)
    )
    if tall:
        boats.launch(scene, boats.rowing_boat, (0.76, 1840, -2.6))
    scene.dim_for_map()
    return scene.finish(bloom=0.6)


PICTURES = backdrops("phong_nha", paint, seed=6)
