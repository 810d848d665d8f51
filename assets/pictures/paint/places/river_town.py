"""Hội An on a full-moon night: the covered bridge, and a river full of candles."""

import numpy as np

from ..kit import Pixels
from ..layer import Pen
from ..motifs import houses, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import arc, archway, blade, box, curve, join, oval, ribbon, sag, star
from . import riverside

SKY = {0: "#1c0a2c", 0.35: "#46143e", 0.65: "#8c2844", 0.85: "#d85838", 1: "#ffa848"}
RED_TIMBER = "#a83020"


def _piers(pen: Pen) -> None:
    arches = [arc(x, 0, radius, 0, -180, 38 / radius) for x, radius in ((96, 28), (0, 46), (-96, 28))]
    pen.fill("#301828", *arches, to="#884838", opacity=0.8)
    pen.fill("#c0a090", join("-200,0 -200,-50 0,-62 200,-50 200,0", *arches), to="#60485c")
    for row, y in enumerate(range(-54, 0, 7)):
        joints = [box(x + row % 2 * 8, y, x + row % 2 * 8 + 0.8, y + 7) for x in range(-196, 192, 16)]
        pen.shade(box(-200, y, 200, y + 0.8), *joints, top=0.4, bottom=0.4)
    pen.line("#e8c8a8", 4, *arches)
    for x in (-150, -57, 57, 150):
        pen.lamp(x, -8, 70, "#ffc060", 1.1)


def _dragon(pen: Pen) -> None:
    """A porcelain dragon that faces the origin."""
    spine = curve("64,-12 57,-4 49,-12 40,-3 32,-11 26,-4 22,-9 22,-17", 60)
    pen.fill("#f0b050", *(blade((x, y), -70, 5.5, 2.4) for x, y in spine[::3]))
    pen.fill("#f0b050", *(blade((21, -18), angle, 10, 2.2) for angle in (-60, -30, 0)))
    pen.fill("#70d8c0", ribbon(spine, [1, 4, 4.4, 4]), "24,-20 18,-21 12,-19 18,-17 13,-14 22,-14")


def _covered_bridge(pen: Pen) -> None:
    """Chùa Cầu: a humped timber gallery between two rose-pink porches, with dragons on its ridge."""
    deck = sag((-150, -50), (150, -50), -13, 41)
    pen.orb("#ffd070", "#b84018", box(-150, -118, 150, -52), 0.95)
    for x, y in deck[pen.rng.integers(3, 38, 7)]:
        street.person(pen.at(x, y, 0.95))
    _piers(pen)
    pen.line(RED_TIMBER, 4.5, *([(x, y), (x, -120)] for x, y in deck[::5]))
    pen.line(RED_TIMBER, 1.8, *([(x, y), (x, y - 17)] for x, y in deck), deck - (0, 9))
    pen.line("#d04828", 3.4, deck - (0, 18))
    pen.line("#702018", 8, deck)
    pen.shade(box(-150, -120, 150, -96), top=0.7)
    for facing in (-1, 1):
        porch = pen.at(facing * 174, -50)
        houses.wall(porch, 56, 68, "#f08878")
        porch.line("#ffe0c0", 3, archway(0, -48, -4, 13))
        porch.orb("#ffe098", "#e86820", archway(0, -48, -4, 13))
        porch.shade(box(-28, -68, 28, -48))
    houses.roof(pen.at(0, -114), 400, 34, houses.TILES[2], hip=0.88, flick=6)
    for facing in (-1, 1):
        houses.roof(pen.at(facing * 174, -114), 84, 26, houses.TILES[0], hip=0.62, flick=10)
    houses.roof(pen.at(0, -140), 210, 32, houses.TILES[0], hip=0.7, flick=14)
    for facing in (-1, 1):
        _dragon(pen.at(0, -172, facing=facing))
    pen.fill("#f0c060", star(0, -182, 11, 6.5, tips=10))
    pen.orb("#fff0b0", "#ff8030", oval(0, -182, 5))
    for x in np.linspace(-131, 131, 8):
        lights.lantern(pen.at(x, -110, 0.72), pen.pick(lights.WARM_SILKS), 0.7)
    for x in (-210, 210):
        lights.lantern(pen.at(x, -118, 0.8), "#ff3a24", 1.2)
    pen.lamp(0, -150, 150, power=0.55)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1100 if tall else 680
    scene.ambient, scene.air, scene.moonlight = "#745070", "#a03c50", "#ffa888"
    scene.gradient(SKY, horizon - 60)
    sky.stars(scene, horizon * 0.6, 300)
    moon_x, moon_y = (280, 520) if tall else (470, 230)
    sky.moon(scene, moon_x, moon_y, 96, "#ffe4a8", "#e87858")
    sky.cloud(scene, moon_x - 110, moon_y + 110, 680, "#f89c78", "#7c2448", 0.75)
    sky.cloud(scene, width * 0.78, moon_y + 70, 760, "#d86060", "#5c1840", 0.7)
    sky.hills(scene, horizon - 90, 130, "#8c2c4c", "#e87848")
    riverside.sky_lanterns(scene, horizon - 220, 60)
    scene.flood(horizon, "#8c3444", "#1c0820")
    with scene.layer(haze=0.55) as pen:
        for x in range(0, width + 100, 130):
            plants.tree(pen.at(x, horizon + 40, pen.between(0.9, 1.4)), leaf=9)
    shore = horizon + (190 if tall else 120)
    scale = 2.1 if tall else 2
    with scene.layer(waterline=shore) as pen:
        for facing, seed in ((-1, 5), (1, 30)):
            bank = pen.at(width / 2 + facing * 200 * scale, shore - 50 * scale, scale * 0.92, facing).seeded(
                seed
            )
            plants.tree(bank.at(10, -20, 1.05), plants.BOUGAINVILLEA, leaf=5)
            houses.terrace(bank.at(22, 0), 320)
            street.crowd(bank, 20, 320, 7)
            street.quay(bank, 0, 340, 54)
            for x in range(30, 340, 90):
                bank.lamp(x, 14, 64, power=0.7)
                lights.lantern(bank.at(x, 6, 0.5), bank.pick(lights.WARM_SILKS))
                plants.vine(bank.at(x + bank.between(34, 56), 4), bank.between(20, 56), bank.between(12, 40))
        _covered_bridge(pen.at(width / 2, shore, scale))
    with scene.layer(rim=0) as pen:
        lights.garland(pen, (-40, 150), (width * 0.27, -40), 50, 1.6)
        lights.garland(pen, (width + 40, 150), (width * 0.73, -40), 50, 1.6)
    middle = (shore + scene.height) / 2
    riverside.candles(scene, shore + 26, middle, 4, width // 130, 1.15)
    riverside.boat(scene, width * 0.22, middle + 24, 1.9)
    riverside.candles(scene, middle + 50, scene.height - 40, 4 if tall else 2, width // 240, 2, smallest=1.3)
    scene.dim_for_map()
    return scene.finish()


PICTURES = backdrops("river_town", paint, seed=9)
