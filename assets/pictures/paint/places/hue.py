"""Huế in violet: the citadel's Ngọ Môn gate, Thiên Mụ pagoda, and dragon boats on the Perfume River."""

import numpy as np

from ..kit import Pixels
from ..layer import Pen
from ..motifs import boats, houses, land, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import archway, blade, box, curve, loop, oval, ribbon, symmetric
from . import riverside

SKY = {0: "#16062e", 0.4: "#3c1470", 0.75: "#8440b8", 1: "#e8a0e0"}
YELLOW_TILE, GREEN_TILE, LACQUER, GOLD = "#ffb410", "#208868", "#c02820", "#ffc838"
TREES = ("#282850", "#88d8a0")


def _hall(pen: Pen, width: float, height: float, tile: str) -> None:
    """An open gallery of red columns under a glazed roof."""
    half = width / 2
    pen.orb("#ffc860", "#b83c14", box(-half, -height, half, 0), 0.95)
    pen.fill(LACQUER, *(box(x - 2, -height, x + 2, 0) for x in np.linspace(-half, half, int(width / 19) + 1)))
    houses.railing(pen, width, LACQUER, 8)
    pen.shade(box(-half, -height, half, -height / 2))
    houses.roof(pen.at(0, -height), width + 36, 25, tile, hip=0.72, flick=10)
    pen.lamp(0, -height - 8, width * 0.7, "#ffd070", 0.75)


def _rampart(pen: Pen, half: float, height: float) -> None:
    pen.fill("#b89888", symmetric([(half - 5, -height), (half, 0)]), to="#70586c")
    for row, y in enumerate(np.arange(-height, -6, 8)):
        joints = [box(x, y, x + 0.8, y + 8) for x in np.arange(row % 2 * 9 - half + 6, half - 6, 18)]
        pen.shade(box(4 - half, y, half - 4, y + 0.8), *joints, top=0.3, bottom=0.3)
    houses.railing(pen.at(0, -height), half * 2 - 8, "#f0c890", 7)


def _gate(pen: Pen) -> None:
    """The Five Phoenix pavilion on its stone base: yellow tiles over the emperor's door, green beside it."""
    for facing in (-1, 1):
        _hall(pen.at(facing * 120, -84), 110, 32, GREEN_TILE)
        _hall(pen.at(facing * 116, -134), 64, 20, GREEN_TILE)
    _hall(pen.at(0, -84), 150, 40, YELLOW_TILE)
    _hall(pen.at(0, -143), 116, 28, YELLOW_TILE)
    pen.orb("#fff0b0", "#ff8030", oval(0, -203, 5))
    _rampart(pen, 190, 84)
    for x, half, top in ((-52, 13, -48), (0, 18, -58), (52, 13, -48)):
        pen.fill("#e8d0b0", box(x - half - 4, top - 5, x + half + 4, 0))
        pen.orb("#ffe098", "#d85818", box(x - half, top, x + half, 0))
        pen.lamp(x, -20, 80, power=0.7)
    pen.fill(GOLD, box(-16, -77, 16, -67))
    for facing in (-1, 1):
        wing = pen.at(facing * 196, 0)
        _hall(wing.at(0, -80), 70, 30, GREEN_TILE)
        _hall(wing.at(0, -128), 44, 19, GREEN_TILE)
        wing.shade(box(-64, -84, 64, 0), top=0.5, bottom=0.5)
        _rampart(wing, 56, 80)
        wing.line("#e8d0b0", 4, archway(0, -50, 0, 15))
        wing.orb("#ffe098", "#d85818", archway(0, -50, 0, 15))
        wing.lamp(0, -10, 100, power=1)
        for x in (-48, 48):
            lights.lantern(wing.at(x, -108, 0.6), "#ff3a24")
    for x in (-110, 110):
        pen.lamp(x, 0, 110, power=1)
    street.crowd(pen, -230, 230, 12)


def _tower(pen: Pen) -> None:
    """Thiên Mụ's seven octagonal storeys of brick, and the four pillars at the head of its steps."""
    y = 0.0
    for storey in range(7):
        floor = pen.at(0, y, 1 - storey * 0.075)
        floor.fill("#d89460", box(-38, -50, 38, 0))
        floor.shade(box(17, -50, 38, 0), top=0.55, bottom=0.4)
        floor.shade(box(-38, -50, -17, 0), top=0.35, bottom=0.15)
        floor.line("#ffe0b8", 2, archway(0, -32, -6, 7), "-17,-44 -17,0", "17,-44 17,0")
        floor.orb("#ffe8a0", "#f07820", archway(0, -32, -6, 7))
        floor.fill("#e8b050", symmetric("0,-53 33,-53 44,-47 52,-51 47,-41 20,-39 0,-39"), to="#784038")
        floor.lamp(0, -10, 70, "#ffc050", 0.6)
        y -= 51 * (1 - storey * 0.075)
    pen.fill(GOLD, oval(0, y - 7, 7), oval(0, y - 17, 4.4), blade((0, y - 18), -90, 18, 3))
    pen.lamp(0, y, 50)
    pen.halo("#ff9060", box(-30, y, 30, 0), power=0.05)
    for x, top in ((-74, -34), (-42, -52), (42, -52), (74, -34)):
        pen.fill(
            "#f0d8b8",
            box(x - 4, top, x + 4, 20),
            box(x - 6.5, top, x + 6.5, top + 4),
            blade((x, top), -90, 13, 8),
        )


def _dragon_boat(pen: Pen) -> None:
    for x in (-44, -20, 6, 28):
        boats.sitter(pen.at(x, -14))
    _hall(pen.at(-10, -14), 104, 32, YELLOW_TILE)
    street.person(pen.at(62, -14, 0.9))
    tail = curve("-84,-12 -104,-26 -100,-46 -112,-62", 24)
    neck = curve("78,-10 102,-22 98,-46 106,-64", 24)
    pen.fill(
        "#f04828",
        *(blade((x, y), -160, 15, 6) for x, y in neck[8::2]),
        *(blade((-111, -60), angle, 22, 7) for angle in (-170, -130, -90, -50)),
    )
    boats.hull(pen, 96, 14, 22, "#d03428", GOLD)
    pen.fill(GOLD, ribbon(neck, [17, 15, 12]), ribbon(tail, [15, 9, 4]), to="#e07818")
    pen.line("#208868", 1.2, *(oval(x, y, 4)[:25] for x, y in (*neck[1::3], *tail[1:18:3])))
    pen.fill(GOLD, *(oval(x, -7, 2.2) for x in range(-66, 70, 12)))
    head = pen.at(106, -66)
    head.fill("#30b890", *(blade((-2, 0), angle, 24, 7, -0.2) for angle in (-200, -170, -140)))
    head.fill("#fff0c8", ribbon(curve("2,-6 -4,-18 -14,-25"), [4, 0]), "12,2 14,7 16,2 19,6 21,1")
    head.fill(GOLD, loop("-8,0 0,-10 11,-7 20,-6 27,-9 27,0 10,3 21,11 14,13 -2,9"), to="#f08818")
    boats.eye(head.at(6, -4, 0.6))
    for x in (-74, 54):
        lights.lantern(pen.at(x, -48, 0.55), "#ff3a24", 1)
    pen.lamp(112, -52, 80, "#ffd890", 1.2)
    pen.lamp(-104, -44, 60, "#ffd890", 1)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    shore = 1340 if tall else 750
    depth = scene.height - shore
    scene.ambient, scene.air, scene.moonlight = "#6c5898", "#8048b0", "#e0a8ff"
    scene.gradient(SKY, shore - 150)
    sky.stars(scene, shore * 0.6)
    sky.crescent(scene, width * (0.26 if tall else 0.6), 380 if tall else 190, 70, "#c890f0")
    for across, down, length in ((0.16, 0.36, 760), (0.68, 0.46, 640), (0.9, 0.2, 600)):
        sky.cloud(scene, width * across, shore * down, length, "#d8a0f0", "#582890", 0.6)
    sky.hills(scene, shore - 130, 420 if tall else 170, "#6834a0", "#c078d0", 420)
    sky.hills(scene, shore - 60, 240 if tall else 110, "#48247c", "#9858b8", 360)
    scene.flood(shore, "#7838a0", "#140628", swell=0.7)
    x, rise = (width * 0.8, 440) if tall else (width * 0.87, 170)
    with scene.layer(0.4) as pen:
        for across in range(0, width, 140):
            plants.tree(pen.at(across, shore + 20, pen.between(0.8, 1.2)), TREES, 11)
        pen.fill(TREES[0], box(0, shore - 70, width, shore))
        land.woods(pen, box(0, shore - 80, width, shore - 20), 26, TREES)
    with scene.layer(0.08, shore) as pen:
        hill = pen.at(x, shore - 14)
        mound = curve([(-420, 0), (-170, -rise * 0.85), (0, -rise), (200, -rise * 0.9), (420, 0)])
        hill.fill(TREES[0], mound)
        for across in (-130, 140):
            plants.tree(hill.at(across, 20 - rise, 1.05), plants.FLAME, 7)
            hill.lamp(across, -rise - 70, 170)
            hill.lamp(across, -rise / 2, 240, power=0.9)
        land.woods(hill, mound, 24, TREES)
        hill.fill("#b89888", box(-134, 14 - rise, 134, 34 - rise), to="#584058")
        hill.fill("#c8a898", symmetric([(56, -rise), (84, 0)]))
        hill.shade(
            *(
                box(-56 + 28 * (-y / rise - 1), y, 56 + 28 * (1 + y / rise), y + 4)
                for y in range(-rise, 0, 11)
            ),
            top=0.5,
            bottom=0.5,
        )
        for y in range(20 - rise, 0, 50):
            for side in (-1, 1):
                lights.lantern(hill.at(side * (88 + 28 * y / rise), y - 20, 0.8), "#ffb028")
        _tower(hill.at(0, -rise - 8, 1.55))
    with scene.layer(waterline=shore + 14) as pen:
        _gate(pen.at(width * (0.42 if tall else 0.29), shore - 12, 1.7 if tall else 1.95))
        street.quay(pen.at(0, shore - 12, 1.6), 0, width / 1.6)
    riverside.candles(scene, shore + 50, shore + depth * 0.4, 2, width // 240, 1, 0.7)
    boats.launch(
        scene,
        _dragon_boat,
        (0.22, shore + depth * 0.46, 1.25),
        (0.72 if tall else 0.8, shore + depth * 0.78, -2.2),
    )
    riverside.candles(scene, scene.height - 26, scene.height, 1, width // 300, 1.7, 1.7)
    scene.dim_for_map()
    return scene.finish(bloom=0.7)


PICTURES = backdrops("hue", paint, seed=8)
