"""Nha Trang at moonrise: the Cham towers of Po Nagar above a bay full of fishing boats' lamps."""

import numpy as np

from ..kit import Pixels
from ..layer import Pen
from ..motifs import boats, city, land, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import Shape, box, curve, oval, sag, star, symmetric

SKY = {0: "#041828", 0.45: "#08405c", 0.76: "#1c7490", 0.92: "#789c98", 1: "#e8a070"}
BRICK, PALE_BRICK = "#d0602c", "#f09450"
GRANITE = {0: "#102030", 0.4: "#787880", 1: "#ffe0b8"}
LEAVES = ("#0c2c34", "#68b878")


def _pointed_arch(half: float, height: float) -> Shape:
    return symmetric(
        curve(
            [
                (0, -height),
                (half * 0.6, -height * 0.84),
                (half, -height * 0.58),
                (half, -height * 0.3),
                (half, 0),
            ]
        )
    )


def _storey(pen: Pen, height: float) -> None:
    """Brickwork 100 wide, with pilasters, a flared cornice and a turret on each corner."""
    pen.fill(BRICK, box(-50, -height, 50, 0), to="#a04024")
    for x in (-44, -26, 26, 44):
        pen.fill(PALE_BRICK, box(x - 5, -height, x + 5, 0), to=BRICK)
        pen.shade(box(x + 5, -height, x + 8, 0), box(x - 0.6, -height, x + 0.6, 0), top=0.55, bottom=0.55)
    pen.shade(*(box(-50, y, 50, y + 0.8) for y in np.arange(-height, 0, 5)), top=0.25, bottom=0.25)
    pen.shade(box(-50, -height, 50, 18 - height), top=0.65)
    for course in range(3):
        half = 52 + course * 3.5
        pen.fill(PALE_BRICK, box(-half, -height - course * 4 - 4, half, -height - course * 4), to="#883820")
    for facing in (-1, 1):
        turret = pen.at(facing * 48, -height - 12)
        turret.fill(PALE_BRICK, symmetric("0,-36 4,-27 3,-24 7,-23 6,-15 10,-14 8,-11 9,0"), to=BRICK)
        turret.fill("#502018", _pointed_arch(3, 10))


def _cham_tower(pen: Pen) -> None:
    """A sanctuary about 290 high, whose roof repeats its walls three times, each smaller."""
    pen.fill(PALE_BRICK, symmetric("0,-296 3,-280 8,-272 6,-268 13,-264 11,-250"), to=BRICK)
    for y, scale in ((-222, 0.4), (-178, 0.6), (-122, 0.8)):
        floor = pen.at(0, y, scale)
        _storey(floor, 64)
        floor.fill(PALE_BRICK, _pointed_arch(19, 62), to=BRICK)
        floor.fill("#602418", _pointed_arch(10, 42))
        pen.lamp(-20, y, 100, "#ffb060", 0.75)
    _storey(pen, 112)
    for half, height, colour in (
        (33, 128, "#702c1c"),
        (30, 124, PALE_BRICK),
        (24, 104, "#883820"),
        (21, 98, PALE_BRICK),
    ):
        pen.fill(colour, _pointed_arch(half, height))
    pen.fill("#e8c090", box(-19, -56, 19, 0), box(-27, -62, 27, -54))
    pen.orb("#ffe8a0", "#f06818", box(-13, -51, 13, 0))
    pen.fill("#ffd080", star(0, -78, 10, 6, 8))
    pen.fill(BRICK, box(-58, -5, 58, 3), box(-64, 3, 64, 12), to="#582820")
    for x in (-48, 48):
        pen.lamp(x, -14, 130, "#ffb060", 1.1)


def _headland(scene: Scene, x: float, foot: float, rise: float, scale: float) -> None:
    rock = land.flutes(scene)
    with scene.layer(0.04, foot) as pen:
        hill = pen.at(x, foot, facing=-1)
        mound = curve(
            [(560, 0), (450, -rise * 0.4), (340, -rise * 0.92), (0, -rise), (-400, -rise), (-600, 0)], 80
        )
        top = pen.at(x, foot - rise, scale)
        for across, lean in ((-170, -50), (90, 20), (160, 30)):
            plants.palm(top.at(across, 10, 0.9), pen.between(190, 250), lean)
        land.crag(hill, mound, rock, GRANITE)
        for across, size in ((-124, 0.58), (122, 0.68), (0, 1)):
            _cham_tower(top.at(across, -8, size))
        land.woods(hill, mound * (0.97, 0.92) - (0, 16), 22, LEAVES, bare=0.15)
        street.crowd(top.at(0, 4, 0.6), -200, 200, 7)
        for across in (-290, -120, 170):
            plants.vine(pen.at(x + across, foot - rise + 24), 130, 80)
            pen.lamp(x + across, foot - rise + 40, 190, power=0.8)
        for across in pen.rng.uniform(-400, 620, 30):
            boulder = hill.at(across, 2)
            edge = land.outline(boulder, land.TOWER, pen.between(50, 130), pen.between(20, 70))
            land.crag(boulder, edge, rock, GRANITE)
        lights.garland(
            pen, (x - 400, foot - rise * 0.62), (x + 300, foot - rise * 0.7), 40, 0.9, lights.WARM_SILKS
        )


def _fishing_boat(pen: Pen) -> None:
    """Blue with a red gunwale, and a row of lamps that draw squid."""
    pen.line(street.WOOD, 1.6, "26,-14 26,-92", "-60,-40 -60,-70", "-66,-66 54,-66")
    pen.line("#302830", 0.5, "26,-90 84,-38", "26,-90 -60,-70")
    pen.shine("#f83828", "26,-93 8,-91 9,-82 26,-83", power=0.9)
    boats.wheelhouse(pen.at(-34, -14), 52, 34, "#68d0d0")
    street.person(pen.at(8, -10, 0.9))
    pen.fill("#48a068", oval(44, -18, 17, 0.6))
    boats.hull(pen, 86, 16, 40, "#2890f0", "#f04028")
    boats.eye(pen.at(66, -21, 0.9))
    for x in range(-56, 56, 18):
        boats.bare_bulb(pen.at(x, -62), "#d0ffc8", 0.4)
    pen.lamp(0, -10, 130, "#ffe0b0", 1)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1120 if tall else 560
    depth = scene.height - horizon
    moon = width * (0.2 if tall else 0.36)
    scene.ambient, scene.air, scene.moonlight = "#587890", "#287888", "#ffd8b0"
    scene.gradient(SKY, horizon)
    sky.stars(scene, horizon * 0.7)
    sky.moon(scene, moon, horizon - (520 if tall else 190), 96, np.array([1.25, 1.02, 0.62]), "#d88850")
    for across, down, length in ((0.12, 0.36, 740), (0.48, 0.74, 620), (0.66, 0.26, 600)):
        sky.cloud(scene, width * across, horizon * down, length, "#f8d0b0", "#1c6878", 0.6)
    scene.flood(horizon, "#38a8a8", "#022438")
    with scene.layer(0.6, horizon + 6) as pen:
        for across, breadth, height in ((0.02, 560, 190), (0.17, 330, 110), (0.56, 380, 90), (0.9, 700, 200)):
            island = pen.at(across * width, horizon + 6)
            land.mountain(
                island, land.outline(island, land.CONE, breadth, height, 0.6), {0: "#081c30", 1: "#6898a0"}
            )
    with scene.layer(0.36, horizon + 24) as pen:
        city.skyline(pen.at(0, horizon + 20, 0.36), width * 0.55, 300)
        pen.shine("#ffc070", box(0, horizon + 19, width * 0.21, horizon + 23))
    scene.glitter(moon, horizon, 130, "#ffb870", 0.6)
    with scene.layer(0.1, horizon + 40, rim=0) as pen:
        for x, y in sag((width * 0.22, horizon + 36), (width * 0.7, horizon + 34), 3, 16):
            far = pen.at(x + pen.between(-24, 24), y - pen.between(0, 18))
            far.fill("#102838", "-11,-3 11,-5 7,1 -8,1")
            boats.bare_bulb(far.at(0, -7, 1.2), pen.pick(("#b0ffd0", "#ffd890")))
    boats.launch(
        scene,
        _fishing_boat,
        (0.08, horizon + depth * 0.24, 0.7),
        (0.28 if tall else 0.46, horizon + depth * 0.3, -0.8),
        haze=0.15,
    )
    _headland(scene, width * (0.7 if tall else 0.83), horizon + 290, 260 if tall else 200, 1.9)
    boats.launch(
        scene,
        _fishing_boat,
        (0.76 if tall else 0.56, horizon + depth * 0.84, -1.4),
        (0.24 if tall else 0.15, horizon + depth * 0.86, 2.3),
    )
    scene.dim_for_map()
    return scene.finish(bloom=0.6)


PICTURES = backdrops("nha_trang", paint, seed=11)
