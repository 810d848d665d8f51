"""Đà Lạt in silver mist: pines, villas round the lake, and hillsides of glowing greenhouses."""

import numpy as np

from ..kit import Pixels, ease, mix
from ..layer import Pen
from ..motifs import boats, houses, lights, plants, sky
from ..scene import Scene, backdrops
from ..shapes import arc, archway, blade, box, curve, join, loop, oval, ribbon, symmetric

SKY = {0: "#101c34", 0.45: "#385074", 0.8: "#84a0bc", 1: "#d8e8f0"}
MIST = "#b0cce0"
CHERRY = ("#a04070", "#ffc0d8")
HYDRANGEAS = (("#384898", "#a8c8ff"), ("#784090", "#f0b8f0"))


def _greenhouse(pen: Pen, bays: int) -> None:
    for bay in range(bays):
        x = bay * 22
        pen.shine(
            "#d88028",
            join(arc(x + 9, -17, 11, 180, 360, 0.7), [(x + 11, -8), (x - 11, -8)]),
            to="#ffc058",
            power=0.9,
        )
        pen.shine("#ffe8a0", archway(x, -17, 0, 10.4), to="#ffa030", power=pen.between(0.8, 1.2))
        pen.shade(box(x - 0.5, -17, x + 0.5, 0), box(x - 10, -8, x + 10, -7.2), top=0.4, bottom=0.4)
    pen.halo("#ff9828", box(-12, -26, bays * 22, 2), power=0.42)


def _hillside(scene: Scene, foot: float, height: float, haze: float, scale: float, facing: int) -> None:
    """A slope that climbs to one side, with firs along its top and greenhouses in rows beneath them."""
    with scene.layer(haze) as pen:
        hill = pen.at(scene.width / 2, foot, facing=facing)
        ridge = curve("-.5,0 -.1,-.25 .3,-.72 .7,-1 1.1,-.9", 90) * (scene.width / 2, height)
        for x, y in ridge[pen.rng.integers(0, 90, 60)]:
            plants.pine(hill.at(x, y + 12, scale * pen.between(0.4, 0.8)))
        hill.fill("#284850", join(ridge, [(scene.width, 90), (ridge[0, 0], 90)]), to="#304858")
        for drop in np.arange(50 * scale, height * 0.8, 38 * scale):
            x = pen.between(0, 120)
            while x < scene.width / 2:
                bays = int(pen.rng.integers(2, 6))
                y = float(np.interp(x, *ridge.T)) + drop
                if pen.between(0, 1) < 0.62 and y < 0:
                    _greenhouse(hill.at(x, y, scale), bays)
                else:
                    plants.pine(hill.at(x + 30 * scale, y, scale * 0.45))
                x += (bays * 22 + 24) * scale


def _villa(pen: Pen, limewash: str, tile: str) -> None:
    """A French villa with a steep, half-timbered gable and a chimney."""
    pen.fill("#a87868", box(34, -112, 44, -70), box(32, -115, 46, -111))
    houses.wall(pen.at(20, 0), 90, 56, limewash)
    houses.roof(pen.at(20, -54), 104, 38, tile, hip=0.7, flick=1)
    pen.fill(limewash, "-58,0 -58,-72 -26,-120 6,-72 6,0")
    pen.line(
        houses.TIMBER,
        1.8,
        "-58,-70 6,-70",
        "-26,-118 -26,-100",
        "-48,-70 -42,-94 -10,-94 -4,-70",
        "-58,-38 6,-38",
    )
    pen.line(tile, 7, "-67,-62 -26,-124", "15,-62 -26,-124")
    for x, y in ((-26, -73), (-26, -44), (-26, -10), (24, -16), (50, -16)):
        houses.window(pen.at(x, y), 12, 19, houses.SHUTTERS[1], arched=True)
    pen.lamp(0, -30, 130, "#ffc070", 1)


def _church(pen: Pen) -> None:
    houses.wall(pen, 90, 56, "#f0a890")
    pen.fill("#a04838", "-52,-54 0,-96 52,-54")
    houses.wall(pen, 36, 140, "#f8b8a0")
    pen.fill("#885058", symmetric("0,-218 16,-146 22,-138"))
    pen.line("#f0e0c0", 1.6, "0,-216 0,-236", "-6,-229 6,-229")
    pen.shine(
        "#ffe0a0",
        archway(0, -34, 0, 9),
        oval(0, -84, 8),
        archway(0, -130, -104, 5),
        *(archway(x, -40, -16, 4) for x in (-31, 31)),
        to="#ff9838",
    )
    pen.lamp(0, -70, 150, power=0.9)


def _swan_boat(pen: Pen) -> None:
    for x in (-14, 4):
        boats.sitter(pen.at(x, -12, 0.95))
    pen.fill(
        "#ffffff",
        loop("-46,-26 -24,-14 12,-13 36,-16 36,-2 0,2 -32,-2"),
        ribbon(curve("30,-8 38,-24 31,-42 38,-52 46,-47"), [15, 8, 7, 8]),
        to="#a8b0c8",
    )
    pen.fill("#ffffff", *(blade((14, -6), angle, 50, 10, -0.1) for angle in (-178, -170, -162)), to="#9098b8")
    pen.fill("#ff8020", "47,-51 58,-43 45,-43")
    pen.fill("#181018", oval(43, -50, 1.1))
    boats.bow_lantern(pen.at(-36, -18))
    pen.lamp(20, -24, 90, "#ffe0c0", 0.7)


def _tall_pine(pen: Pen, height: float) -> None:
    """A three-needled pine: a bare trunk, and tufts on boughs that mostly reach the way the pen faces."""
    trunk = curve([(0, 0), (12, -height * 0.4), (-4, -height * 0.75), (14, -height)])
    pen.fill("#483838", ribbon(trunk, [34, 24, 16, 5]))
    for index, (x, y) in enumerate(trunk[29::2]):
        reach = (250 - index * 19) * pen.between(0.7, 1.1) * (-0.7 if index % 2 else 1)
        bough = curve([(x, y), (x + reach * 0.5, y - 4), (x + reach, y - 34)], 12)
        pen.fill("#382c30", ribbon(bough, [9, 2]))
        for tone in (0.05, 0.3, 0.55):
            tufts = bough[3:] + pen.rng.normal((0, -tone * 30), (14, 8), (9, 2))
            needles = [
                blade((x, y), angle, pen.between(24, 38), 3.6)
                for x, y in tufts
                for angle in range(-195, 20, 15)
            ]
            pen.fill(mix("#102428", "#68a090", tone), *needles)


def _hydrangea(pen: Pen, shades: plants.Shades) -> None:
    pen.fill("#30685c", *(blade((0, 10), pen.between(-20, 200), 70, 34, 0.2) for _ in range(6)), to="#102428")
    pen.fill(shades[0], oval(0, 0, 36, 0.9))
    for index in range(46, 0, -1):
        reach = 5.2 * index**0.5
        x, y = reach * np.cos(index * 2.4), reach * np.sin(index * 2.4) * 0.88
        petals = [blade((x, y), angle + index * 20, 7, 6) for angle in (0, 90, 180, 270)]
        pen.shine(mix(*shades, np.clip(0.55 - y / 60, 0, 1)), *petals, power=0.8)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    shore = 1300 if tall else 750
    depth = scene.height - shore
    climb = 1.7 if tall else 1
    scene.ambient, scene.air, scene.moonlight = "#8090a8", "#6484a4", "#d8ecff"
    scene.gradient(SKY, shore - 240 * climb)
    sky.stars(scene, shore * 0.4, 200)
    sky.moon(scene, width * 0.56, 210 * climb, 62, np.array([1.15, 1.15, 1.1]), "#98b8e0")
    sky.streaks(scene, 260 * climb, 90, "#a8b8c8", "#607488")
    sky.hills(scene, shore - 260 * climb, 170, "#54687c", "#b8c8d0", 480)
    _hillside(scene, shore - 150 * climb, 240 * climb, 0.5, 0.7, -1)
    scene.mist(shore - 160 * climb, 44, MIST, 0.8)
    _hillside(scene, shore - 60, 330 * climb, 0.24, 1, 1)
    scene.mist(shore - 70, 50, MIST, 0.75)
    scene.flood(shore, "#80a0bc", "#102038", swell=0.45)
    with scene.layer(0.1, shore + 6) as pen:
        for x in pen.rng.uniform(0, width, width // 44):
            plants.pine(pen.at(x, shore, pen.between(0.8, 1.6)))
        _church(pen.at(width * (0.5 if tall else 0.4), shore - 10, 1.5))
        plots = (0.2, 0.8) if tall else (0.12, 0.27, 0.62, 0.86)
        for across, limewash, tile in zip(
            plots, ("#f8d888", "#f8e8d8", "#f0b8a8", "#f8d888"), houses.TILES, strict=False
        ):
            plot = pen.at(width * across, shore - 10, 1.45, 1 if across < 0.5 else -1)
            plants.tree(plot.at(96, 4, 0.55), CHERRY, 8)
            plot.lamp(96, -50, 80, "#ffb0a0", 0.9)
            _villa(plot, limewash, tile)
        plants.hedge(pen.at(0, shore), 0, width, 17)
        lights.bulbs(pen, (0, shore - 4), (width, shore - 4), 0, 2.4)
    scene.mist(shore + 34, 24, MIST, 0.55)
    boats.launch(scene, _swan_boat, (0.36, shore + depth * 0.42, 1.2), (0.62, shore + depth * 0.72, -2))
    scene.wash(ease(scene.noise(520, 36), 0, 0.9) * ease(scene.y, shore, shore + 60) * 0.24, MIST)
    with scene.layer(rim=0.25) as pen:
        for x, facing in ((0, 1), (width, -1)):
            corner = pen.at(x, scene.height, facing=facing)
            _tall_pine(corner.at(36 + facing * 16, 0), scene.height * (0.93 + facing * 0.04))
            for index, (across, y) in enumerate(
                ((30, -170), (130, -120), (40, -70), (230, -60), (140, -20), (330, -10))
            ):
                _hydrangea(corner.at(across, y, pen.between(1.1, 1.4)), HYDRANGEAS[index % 2])
    scene.dim_for_map()
    return scene.finish(bloom=0.55)


PICTURES = backdrops("da_lat", paint, seed=12)
