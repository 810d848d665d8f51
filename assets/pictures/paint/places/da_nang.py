"""Đà Nẵng in electric blue: the Dragon Bridge breathing fire over the Hàn river, and the Sun Wheel."""

import numpy as np

from ..kit import Pixels, ease, mix, noise, ramp, rgb
from ..layer import Pen
from ..motifs import boats, city, houses, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import blade, box, curve, join, loop, oval, ribbon, symmetric, turn

SKY = {0: "#020828", 0.4: "#06247c", 0.75: "#0c58d0", 1: "#48c0f8"}
FIRE = {0: "#a01008", 0.3: "#f84808", 0.6: "#ffa018", 1: "#fff4b0"}
GOLD, EMBER = "#ffd038", "#e06008"


def _wheel(pen: Pen) -> None:
    """A big wheel of radius 100, whose hub is 120 above the origin."""
    hub = pen.at(0, -120)
    for spoke in range(32):
        neon = city.NEONS[spoke // 2 % 4]
        hub.shine(neon, turn(ribbon(curve("12,0 98,0"), [0.5, 1.3]), spoke * 11.25), power=1.15)
        x, y = turn("105,0", spoke * 11.25)[0]
        hub.shine("#fff0d0", oval(x, y + 2, 3.4, 1.1), to=neon)
    rims = [
        ribbon(oval(0, 0, radius), [width, width]) for radius, width in ((100, 1.8), (92, 0.8), (56, 0.8))
    ]
    hub.shine("#ffa0e0", *rims, power=1.15)
    hub.halo("#ff48b0", *rims, power=2)
    pen.shine("#e0f0ff", symmetric("0,-124 3,-122 44,0 37,0 0,-112"), to="#4860c8", power=0.9)
    hub.orb("#ffffff", "#ffb040", oval(0, 0, 10), 1.2)


def _head(pen: Pen) -> None:
    for angle, length in ((-205, 62), (-180, 78), (-160, 92), (-138, 74), (130, 44)):
        pen.shine(GOLD, blade((-8, 0), angle, length, 17, -0.22), to=EMBER, power=0.9)
    pen.shine("#fff0c0", ribbon(curve("6,-20 -8,-46 -38,-62"), [9, 6, 0]))
    pen.shine("#901808", "10,0 66,-8 58,24 8,16")
    pen.shine("#fffce8", "30,0 35,11 39,-1 44,8 48,-2 56,13 60,-4", "34,19 40,11 43,21 51,14 54,26")
    pen.shine(
        GOLD,
        loop(
            "-24,0 -14,-22 10,-28 28,-19 50,-19 64,-29 73,-18 64,-4 40,1 18,7 36,18 60,25 52,34 18,30 -12,22"
        ),
        to="#f08010",
    )
    pen.line("#a03808", 1.8, curve("2,-17 14,-23 30,-15"), curve("-4,-6 -6,8 6,20"), oval(63, -19, 2))
    pen.shine("#ffffff", oval(16, -13, 7.5, 0.62), power=1.1)
    pen.fill("#801008", oval(18, -13, 3.6))
    pen.shine(GOLD, ribbon(curve("66,-26 74,-44 62,-56 68,-70"), [3, 0]), blade((36, 30), 120, 26, 9))


def _dragon_bridge(pen: Pen, length: float, humps: int) -> None:
    """The dragon weaves through a deck at the origin's height, from the left, and rears at the origin."""
    x = np.linspace(-length, -70, 36 * humps)
    wave = np.column_stack([x, -46 + 78 * np.cos((x + 70) / (length - 70) * 2 * np.pi * humps)])
    tail = curve([(-length - 78, -84), (-length - 52, -20), (-length - 8, 30)], 10)
    spine = join(tail, wave, curve("-60,31 -14,-6 -6,-84 10,-150 38,-176", 26))
    heading = np.gradient(spine, axis=0)
    bearings = np.degrees(np.arctan2(heading[:, 1], heading[:, 0]))
    for (across, y), bearing in zip(spine[::2], bearings[::2], strict=True):
        pen.shine("#ff9820", blade((across, y), bearing - 116, 40, 15), to="#e04008", power=0.95)
    pen.shine(
        GOLD, *(blade((-length - 76, -78), angle, 56, 17) for angle in (-170, -140, -110, -80, -50)), to=EMBER
    )
    pen.shine(EMBER, ribbon(spine, [18, 34, 36, 36, 34]), power=0.85)
    pen.shine(GOLD, ribbon(spine - (0, 3), [10, 22, 24, 24, 23]), to="#ffa018", power=0.95)
    scales = [
        ribbon(turn("3,-15 -2,-8 3,0 -2,8 3,15", bearing) + at, [1.8, 1.8])
        for at, bearing in zip(spine[5:], bearings[5:], strict=True)
    ]
    pen.shade(*scales, top=0.4, bottom=0.4)
    pen.halo("#ff9020", ribbon(spine, [40, 40]), power=0.16)
    pen.line("#c8b890", 1.2, *([(across, y + 18), (across, 0)] for across, y in wave[::2] if y < -40))
    _head(pen.at(46, -180, 1.15))
    street.crowd(pen, -length - 200, 520, 36)
    for across in (*np.linspace(-length, -70, humps + 1), 330):
        pen.fill(
            "#d0c8c0",
            symmetric([(across + 46, 16), (across + 24, 50), (across + 30, 84)], across),
            to="#585878",
        )
        pen.lamp(across, 50, 100, "#ffb030", 1.3)
    pen.fill("#8890b0", box(-2000, 0, 900, 20), to="#303860")
    houses.railing(pen.at(-500, 0), 2800, "#a0a8c8", 9)
    pen.shine("#60e0ff", box(-2000, 13, 900, 15.5), power=1.1)


def _fire(pen: Pen, length: float) -> None:
    """A jet that widens and rises to the right of the origin."""
    if patch := pen.patch(box(0, -length * 0.7, length * 1.15, length * 0.25), masked=False):
        size = patch.mask.shape[::-1]
        along = patch.across * 1.15
        off = (patch.down * 0.95 - 0.7 + along * 0.1 + along**2 * 0.26) / (0.025 + along * 0.24)
        heat = 1.1 - off**2 * 0.7 - along**3 * 0.8 + noise(pen.rng, size, (56, 36), 4) * (0.1 + along * 0.6)
        mask = ease(heat, 0, 0.22) * ease(along, 1.15, 1)
        pen.layer.cover(patch.window, mask, 0, ramp(heat, FIRE) * 1.1)
    sparks = pen.rng.normal((0.75, -0.3), 0.17, (50, 2)) * length
    pen.shine("#ffc860", *(oval(x, y, pen.between(0.7, 2)) for x, y in sparks), power=1.3)


def _cruiser(pen: Pen) -> None:
    neon = pen.pick(city.NEONS[:2])
    street.crowd(pen.at(0, -36, 0.7), -70, 40, 6)
    boats.wheelhouse(pen.at(-6, -10), 112, 24, "#e8e8f8")
    houses.railing(pen.at(-6, -37), 112, "#e8e8f8", 8)
    boats.hull(pen, 84, 11, 22, "#e8e8f8", "#2848a8")
    pen.line("#e8e8f8", 1.2, "6,-37 6,-78")
    for end in ((-82, -18), (82, -24)):
        lights.bulbs(pen, (6, -78), end, 4, 1.1)
    pen.shine(neon, box(-66, -37, 56, -35), box(-66, -5, 62, -3.4), power=1.3)
    pen.lamp(0, -20, 120, neon, 0.7)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    shore = 1290 if tall else 720
    depth = scene.height - shore
    scene.ambient, scene.air, scene.moonlight = "#4860a8", "#1c60c8", "#80d0ff"
    scene.gradient(SKY, shore - 40)
    sky.stars(scene, shore * 0.6, 300)
    for across, lean in ((0.42, -0.3), (0.5, 0.12), (0.58, 0.5)):
        rise = np.maximum(shore - scene.y, 1)
        beam = ease(np.abs(scene.x - width * across - rise * lean) / (6 + rise * 0.06), 1, 0.3)
        scene.pixels += (beam * ease(rise, shore * 1.1, 0) * 0.2)[..., None] * rgb("#90e0ff")
    sky.hills(scene, shore - 90, 170, "#0c3c9c", "#3898e8", 520)
    with scene.layer(0.7) as pen:
        city.skyline(pen.at(0, shore, 0.7), width / 0.7, 620 if tall else 400)
    scene.flood(shore, "#1050b0", "#020a28", swell=0.8)
    with scene.layer(0.25, shore + 6) as pen:
        _wheel(pen.at(width * (0.27 if tall else 0.15), shore - (260 if tall else 90), 2.4))
        city.skyline(pen.at(0, shore, 0.9), width * 0.5, 400 if tall else 190)
        city.skyline(pen.at(width * 0.5, shore, 0.9), width * 0.6, 240)
        for across in range(20, width, 95):
            plants.palm(pen.at(across, shore, 0.42), pen.between(140, 200), pen.between(-30, 30))
        lights.bulbs(pen, (0, shore - 4), (width, shore - 4), 0, 2.2)
    x, scale = (width * 0.56, 1.15) if tall else (width * 0.69, 1.45)
    water = shore + 110
    deck = water - 84 * scale
    scene.glow(x + 280 * scale, deck - 250 * scale, 260 * scale, mix(EMBER, "#ff2000", 0.4), 0.42)
    with scene.layer(waterline=water, rim=0.2) as pen:
        bridge = pen.at(x, deck, scale)
        _fire(bridge.at(84, -170), 290)
        _dragon_bridge(bridge, 490 if tall else 790, 2 if tall else 3)
    boats.launch(scene, _cruiser, (0.16, shore + depth * 0.68, 1.6), (0.82, shore + depth * 0.84, -2.1))
    scene.dim_for_map()
    return scene.finish(bloom=0.7)


PICTURES = backdrops("da_nang", paint, seed=10)
