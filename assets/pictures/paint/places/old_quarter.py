"""Hà Nội in the blue hour: tube houses round Hoàn Kiếm lake, the red bridge and the Turtle Tower."""

import numpy as np

from ..kit import Pixels
from ..layer import Pen
from ..motifs import houses, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import archway, box, oval, sag, star
from . import riverside

SKY = {0: "#0a1440", 0.4: "#1a3070", 0.68: "#4c4c94", 0.86: "#b86c94", 1: "#ffac78"}
LIMEWASH = ("#f0c050", "#e89888", "#88c8b0", "#f0dcb0", "#88a8d8", "#e8a848")
LACQUER = "#f0301c"


def _street(pen: Pen, length: float, tallest: int) -> None:
    left = 0.0
    while left < length:
        width = pen.between(58, 92)
        storeys = int(pen.rng.integers(2, tallest + 1))
        houses.tube_house(pen.at(left + width / 2, 0), width, storeys, pen.pick(LIMEWASH))
        left += width + 1
    street.crowd(pen, 0, length, int(length / 50))
    street.quay(pen, -30, length + 60, 12)


def _turtle_tower(pen: Pen) -> None:
    pen.fill("#68a848", oval(0, 0, 96, 0.13), to="#1c4030")
    floor = -8
    for half, height, doors in ((46, 42, (-28, 0, 28)), (37, 36, (-22, 0, 22)), (19, 28, ())):
        top = floor - height
        houses.wall(pen.at(0, floor), half * 2, height, "#e0d8b0")
        for x in doors:
            pen.line("#fff8d8", 2.6, archway(x, top + 12, floor - 3, half / 6))
            pen.shine("#e88428", archway(x, top + 12, floor - 3, half / 6), to="#ffe098")
        pen.shade(box(-half, top, half, top + 12))
        pen.fill("#f0e8c8", box(-half - 4, top - 1, half + 4, top + 2.5))
        if doors:
            houses.railing(pen.at(0, top - 1), half * 2, "#d0c8a0", 6)
        pen.lamp(0, floor, 90, "#ffc860", 0.68)
        floor = top
    pen.orb("#ffe098", "#e88428", oval(0, floor + 14, 6))
    houses.roof(pen.at(0, floor), 58, 15, "#787868", hip=0.45, flick=9)
    pen.fill("#fff0b8", star(0, floor - 22, 6, 2.6))
    for x in (-70, -54, 58, 74):
        plants.clump(pen.at(x, -9), 11, leaf=4)


def _red_bridge(pen: Pen, span: float) -> None:
    """Thê Húc bridge, floodlit from below."""
    deck = sag((-span / 2, -22), (span / 2, -22), -48, 65)
    for x, y in deck[2::5]:
        pen.line("#901818", 3, [(x + 8, y), (x + 9, -3)])
        pen.line(LACQUER, 4, [(x, y), (x - 1, 0)], [(x - 5, y + 13), (x + 13, y + 13)])
        pen.lamp(x, y + 6, 70, "#ff8860", 0.9)
    for x, y in deck[pen.rng.integers(4, 60, 8)]:
        street.person(pen.at(x, y - 1, 0.9))
    pen.line(LACQUER, 1.3, *([(x, y), (x, y - 18)] for x, y in deck))
    pen.line(LACQUER, 3, deck - (0, 19), deck - (0, 9), *([(x, y), (x, y - 25)] for x, y in deck[2::5]))
    pen.line("#ff5028", 7, deck)
    pen.shine("#ff4828", np.concatenate([deck + np.array([0, 1]), deck[::-1] + np.array([0, 5])]), power=1.3)
    pen.shine("#ffd890", *(oval(x, y - 27, 2.4) for x, y in deck[2::5]), power=1.5)


def _temple(pen: Pen) -> None:
    """The gate of Ngọc Sơn temple, under the trees of its island."""
    plants.tree(pen.at(110, -8, 1.15), leaf=6)
    plants.tree(pen.at(20, -8, 1.2), plants.FLAME, leaf=6)
    for floor, width in ((0, 116), (-72, 68)):
        storey = pen.at(20, floor - 12)
        houses.wall(storey, width, 60, "#f0dcb0")
        storey.orb("#ffe098", "#e86820", oval(0, -28, 13) if floor else archway(0, -46, 0, 16))
        storey.fill(
            LACQUER, *(box(side * width * 0.32 - 3, -46, side * width * 0.32 + 3, -8) for side in (-1, 1))
        )
        storey.shade(box(-width / 2, -60, width / 2, -40))
        houses.roof(storey.at(0, -54), width + 40, 24, houses.TILES[0], hip=0.6, flick=15)
        for side in (-1, 1):
            lights.lantern(storey.at(side * (width / 2 + 8), -54, 0.7), LACQUER, 1.1)
    pen.lamp(20, -120, 170, power=0.6)
    street.quay(pen.at(0, -14), -60, 260, 14)
    for x in (-48, 96, 124, 160):
        plants.clump(pen.at(x, -22), 18, leaf=5)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1060 if tall else 660
    scene.ambient, scene.air, scene.moonlight = "#6468a4", "#5c5498", "#90b0f0"
    scene.gradient(SKY, horizon - 90)
    sky.stars(scene, horizon * 0.6)
    sky.moon(scene, width * 0.7, horizon * 0.34, 48, halo="#7898e0")
    for across, up, length in ((0.2, 0.5, 720), (0.8, 0.57, 640), (0.5, 0.66, 560)):
        sky.cloud(scene, width * across, horizon * up, length, "#e898a8", "#485098", 0.6)
    with scene.layer(haze=0.72, rim=0.2) as pen:
        _street(pen.at(-20, horizon - 40, 0.42), width / 0.42, 5)
    scene.mist(horizon - 40, 50, "#e08888", 0.5)
    scene.flood(horizon, "#346080", "#06202c")
    with scene.layer(haze=0.36, waterline=horizon + 6) as pen:
        _street(pen.at(-20, horizon, 0.52), width / 0.52, 4)
        for x in range(60, width, 210):
            plants.tree(pen.at(x + pen.between(-50, 50), horizon, 0.42), leaf=10)
    with scene.layer(haze=0.1, waterline=horizon + 70) as pen:
        _turtle_tower(pen.at(width * (0.66 if tall else 0.43), horizon + 66, 1.5))
    shore = horizon + (190 if tall else 170)
    with scene.layer(haze=0.03, waterline=shore) as pen:
        bank = pen.at(300 if tall else 440, shore - 20, 1.65, -1).seeded(6)
        _street(bank, 290, 4)
        plants.tree(bank.at(-12, 0, 0.62), plants.FLAME)
        bank.lamp(-12, -50, 110)
        lights.garland(bank, (4, -122), (290, -126), 16, 0.5)
    shore = horizon + (520 if tall else 240)
    with scene.layer(waterline=shore) as pen:
        _red_bridge(pen.at(width - (680 if tall else 690), shore, 1.7), 560 if tall else 500)
        _temple(pen.at(width - 250, shore, 1.8).seeded(1))
    if not tall:
        with scene.layer(waterline=shore + 4) as pen:
            _landing(pen.at(width - 1130, shore + 4, 1.7))
    riverside.candles(scene, shore + 70, scene.height - 50, 3, 6, 1.5, smallest=0.9)
    with scene.layer(soft=1.2, rim=0.3) as pen:
        for x, facing in ((-20, 1), (width + 20, -1)):
            corner = pen.at(x, 0, facing=facing)
            plants.willow(corner, 400, 560 if tall else 380)
            corner.lamp(120, 330, 420, "#ffd080", 0.7)
    scene.dim_for_map()
    return scene.finish()


def _landing(pen: Pen) -> None:
    """The islet on which the near end of the bridge rests."""
    street.quay(pen.at(0, -22), -64, 24, 22)
    street.parasol(pen.at(-26, -22, 0.9), street.CLOTHS[0])
    plants.clump(pen.at(-58, -28), 13, leaf=4)


PICTURES = backdrops("old_quarter", paint, seed=11)
