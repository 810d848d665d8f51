"""Sài Gòn on a festival night: towers, fireworks, Bến Thành market and scooters on a wet road."""

import numpy as np

from ..kit import Pixels, blur, ease, mix, rgb
from ..layer import Pen
from ..motifs import city, houses, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import arc, archway, box, curve, join, loop, oval, ribbon, sag, turn

SKY = {0: "#080a30", 0.4: "#181864", 0.7: "#4c2490", 0.88: "#a830a0", 1: "#ff6898"}


def _firework(scene: Scene, x: float, y: float, radius: float, colour: str) -> None:
    scene.glow(x, y, radius * 1.1, colour, 0.24)
    scene.glow(x, y, radius * 0.3, mix(colour, "#fff0c0", 0.5), 0.55)
    flight = np.linspace(0.14, 1, 14)[:, None]
    with scene.layer(rim=0) as pen:
        burst = pen.at(x, y)
        for shell, count in ((1, 38), (0.72, 26), (0.42, 16)):
            for angle in np.linspace(0, 2 * np.pi, count, endpoint=False) + pen.rng.normal(0, 0.04, count):
                reach = radius * shell * pen.between(0.86, 1.06)
                trail = flight * (reach * np.cos(angle), reach * np.sin(angle)) + flight**3 * (
                    0,
                    reach * 0.16,
                )
                burst.shine(
                    mix(colour, "#fff0c0", 1 - shell), ribbon(trail, [0, 0.7, radius / 42]), power=1.25
                )
                spark_x, spark_y = trail[-1] * 1.06
                burst.shine(mix(colour, "#ffffff", 0.6), oval(spark_x, spark_y, radius / 90), power=1.4)
                burst.halo(colour, oval(spark_x, spark_y, radius / 22), power=1.2)
        embers = pen.rng.normal(0, radius * 0.5, (120, 2)) + np.array([0, radius * 0.2])
        burst.shine(mix(colour, "#fff0c0", 0.5), *(oval(x, y, pen.between(0.5, 1.3)) for x, y in embers))


def _lotus_tower(pen: Pen) -> None:
    """A tower shaped like a lotus bud, with a helipad on its side."""
    left, right = curve("-42,0 -48,-170 -34,-330 4,-450"), curve("4,-450 30,-380 46,-200 42,0")
    pen.fill("#68a0f0", join(left, right), to="#3838a0")
    for half, top, bottom in ((38, -260, 0), (28, -340, -260), (14, -400, -340)):
        city.windows(pen, half, top, bottom)
    pen.shade(join(curve("4,-450 16,-240 8,0"), right[::-1]), top=0.45, bottom=0.45)
    pen.shine("#60e8ff", ribbon(left, [1, 2.6]), ribbon(right, [2.6, 1]), to="#a060ff", power=1.25)
    pen.fill("#5060b8", "-88,-322 -20,-322 -32,-296")
    pen.shine("#b0f4ff", oval(-54, -323, 36, 0.1), power=1.3)


def _spire_tower(pen: Pen) -> None:
    """A bundle of shafts that step up to a spire."""
    pen.shine("#ffffff", "-1.6,-490 0,-560 1.6,-490")
    for x, height in (
        (0, 496),
        (-13, 446),
        (14, 410),
        (-27, 340),
        (28, 296),
        (-40, 220),
        (41, 180),
        (0, 270),
    ):
        shaft = pen.at(x, 0)
        shaft.fill("#6078d8", box(-9, -height, 9, 0), to="#383088")
        city.windows(shaft, 10, 24 - height)
        shaft.shade(box(5, -height, 9, 0), top=0.5, bottom=0.5)
        shaft.shine("#ff78d0", box(-8, -height, 8, 26 - height), to="#5030a8", power=1.2)


def _market(pen: Pen) -> None:
    """Bến Thành's clock tower between its two halls."""
    for facing in (-1, 1):
        hall = pen.at(facing * 160, 0)
        houses.wall(hall, 216, 66, "#f4d488")
        for x in (-70, 0, 70):
            houses.shop(hall.at(x, 0), 54)
        houses.roof(hall.at(0, -64), 236, 36, "#c85838", hip=0.86, flick=1)
        lights.bulbs(hall, (-116, -64), (116, -64), 0, 1.1)
    houses.wall(pen, 116, 108, "#f8dc98")
    houses.wall(pen.at(0, -108), 88, 84, "#f8dc98")
    pen.line("#fff4d8", 5, archway(0, -70, 0, 36))
    pen.orb("#ffe8a8", "#e87020", archway(0, -70, 0, 36))
    pen.line(
        houses.TIMBER,
        1.2,
        "-36,-36 36,-36",
        *(turn("0,-36 35,-36", -angle, (0, -36)) for angle in range(30, 180, 30)),
    )
    pen.fill("#c83828", box(-40, -96, 40, -80))
    pen.fill("#ffd868", *(turn(box(x - 3, -91, x + 3, -85), 45, (x, -88)) for x in range(-30, 31, 12)))
    pen.fill("#fff4d8", box(-64, -112, 64, -105), box(-49, -194, 49, -187))
    pen.shade(box(-58, -105, 58, -96), box(-44, -187, 44, -174), top=0.4, bottom=0.3)
    pen.fill("#6a3828", oval(0, -150, 27))
    pen.orb("#fffce8", "#ffd890", oval(0, -150, 23), 0.95)
    pen.line("#301820", 1.5, *(turn("0,-171 0,-167", angle, (0, -150)) for angle in range(0, 360, 30)))
    pen.line("#301820", 2.2, "-10,-157 0,-150 13,-162")
    houses.roof(pen.at(0, -193), 116, 34, "#c85838", hip=0.16, flick=2)
    pen.line("#e8d8c0", 1.4, "0,-228 0,-252")
    for x, y in ((-56, -20), (56, -20), (-40, -116), (40, -116), (0, -196)):
        pen.lamp(x, y, 100, "#ffc878", 0.85)
    street.crowd(pen, -270, 270, 22)


def _street_lamp(pen: Pen) -> None:
    pen.fill("#282440", ribbon(curve("0,0 0,-116"), [6, 2.6, 2]))
    pen.line("#282440", 1.8, sag((-16, -108), (16, -108), 10))
    for x, y in ((-16, -113), (16, -113), (0, -123)):
        pen.orb("#fff8e0", "#ffc060", oval(x, y, 5.5), 1.4)
    pen.lamp(0, -110, 150)


def _scooter(pen: Pen, paintwork: str) -> None:
    for x in (-21, 23):
        pen.fill("#14101c", oval(x, -8, 8))
        pen.fill("#a8a8c0", oval(x, -8, 3.8))
    pen.fill(
        paintwork,
        loop("-33,-11 -29,-23 -10,-24 -4,-14 9,-13 13,-32 19,-33 21,-20 31,-13 14,-8 -8,-7"),
        to=rgb(paintwork) * 0.5,
    )
    pen.line("#201820", 3.4, "-27,-25.5 -5,-25.5", "17,-32 15,-39 10,-40")
    pen.line("#30305c", 5.6, curve("-11,-29 2,-27 5,-14"))
    pen.fill(
        pen.pick(("#f0e8e0", "#f8d050", "#70c8e8")),
        ribbon(curve("-12,-27 -11,-39 -7,-49"), [11, 10, 8]),
        ribbon(curve("-7,-46 1,-40 11,-40"), [4.4, 3]),
    )
    pen.fill("#d89868", oval(-4.4, -53.5, 4.2))
    pen.fill(paintwork, arc(-5, -54.4, 5.4, 150, 360))
    pen.shine("#fff8d8", oval(20, -36, 3), power=1.8)
    pen.shine("#ff3030", oval(-32, -19, 2), power=1.6)
    pen.lamp(6, -40, 70, "#ffd0a0")


def _light_trails(scene: Scene, kerb: int) -> None:
    """Headlamps and tail lamps, drawn out by a long exposure as they circle the roundabout."""
    across = scene.x[:1] / scene.width * 2 - 1
    depth = scene.height - kerb
    road = scene.y[kerb:] - kerb
    light = np.zeros_like(scene.pixels[kerb:])
    for lane in scene.rng.uniform(0.12, 0.95, 34):
        bend = 1 - 0.55 * (across - scene.rng.normal(0, 0.08)) ** 2
        stroke = np.exp(-(((road - lane * depth * bend) / (0.6 + lane * scene.rng.uniform(0.6, 3))) ** 2))
        stretch = np.exp(-(((across - scene.rng.uniform(-1, 1)) / scene.rng.uniform(0.25, 0.6)) ** 4))
        colour = scene.rng.choice(
            ["#ffc060", "#ffe8c0", "#50d0ff"] if lane < 0.5 else ["#ff3038", "#ff6030", "#ff40a0"]
        )
        light += (stroke * stretch)[..., None] * rgb(str(colour)) * scene.rng.uniform(0.4, 0.9)
    scene.pixels[kerb:] += (light + blur(light, 9)) * ease(road, 0, 20)[..., None]


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    kerb = 1360 if tall else 820
    scene.ambient, scene.air, scene.moonlight = "#545090", "#7c34a0", "#c080f0"
    scene.gradient(SKY, kerb - 120)
    sky.stars(scene, kerb * 0.5, 260)
    for across in (0.15, 0.85):
        sky.cloud(scene, width * across, kerb - 400, 800, "#b058c0", "#38208c", 0.5)
    bursts = (
        ((0.2, 400, 170), (0.78, 300, 190), (0.56, 600, 110), (0.9, 640, 80))
        if tall
        else ((0.13, 190, 150), (0.86, 170, 165), (0.33, 270, 90), (0.65, 280, 80))
    )
    for (across, y, radius), colour in zip(bursts, ("#ff58a8", "#ffb838", "#40d8ff", "#78f0a0"), strict=True):
        _firework(scene, width * across, y, radius, colour)
    size = 1.35 if tall else 1.1
    with scene.layer(haze=0.72) as pen:
        city.skyline(pen.at(0, kerb - 90, 0.7), width / 0.7, 700 if tall else 500)
    scene.mist(kerb - 130, 90, "#e850a8", 0.45)
    with scene.layer(haze=0.3) as pen:
        _lotus_tower(pen.at(width * 0.24, kerb - 40, size * 1.1))
        _spire_tower(pen.at(width * 0.76, kerb - 40, size))
        city.skyline(pen.at(0, kerb, size), width / size, 320)
    scene.mist(kerb - 60, 80, "#e85890", 0.45)
    scene.flood(kerb, "#301850", "#0c0824", swell=0.35)
    with scene.layer(waterline=kerb + 8) as pen:
        for facing in (-1, 1):
            side = pen.at(width / 2, kerb, 1.65, facing)
            for x in range(270, 380, 24):
                plants.clump(side.at(x, -22), 30, leaf=5)
            plants.tree(side.at(326, 0, 0.8), plants.FLAME if facing < 0 else plants.GREEN, leaf=5)
            for x, storeys, colour in ((410, 2, "#88c8b0"), (486, 3, "#e89888"), (562, 3, "#f0c050")):
                houses.tube_house(side.at(x, 0), 75, storeys, colour)
                side.lamp(x, -110, 110, side.pick(city.NEONS), 0.5)
            street.stall(side.at(326, 0, 0.8), side.pick(street.CLOTHS))
        _market(pen.at(width / 2, kerb, 1.65))
        for x in (-370, -120, 120, 370):
            _street_lamp(pen.at(width / 2 + x * 1.65, kerb, 1.3))
        street.quay(pen.at(0, kerb, 1.65), 0, width / 1.65, 5)
    _light_trails(scene, kerb)
    riders = ((0.36, 0.2, 1), (0.68, 0.26, 1), (0.16, 0.5, 1), (0.84, 0.64, -1))
    for (across, nearness, facing), paintwork in zip(riders, street.CLOTHS, strict=False):
        road = kerb + (scene.height - kerb) * nearness
        scale = 1.2 + nearness * 1.9
        scene.glow(width * across + facing * 62 * scale, road - 14 * scale, 44 * scale, "#ffe0a0", 0.3, 0.35)
        with scene.layer(waterline=road) as pen:
            _scooter(pen.at(width * across, road, scale, facing), paintwork)
    scene.dim_for_map()
    return scene.finish()


PICTURES = backdrops("boulevard", paint, seed=4)
