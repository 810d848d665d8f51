"""Cái Răng floating market before dawn. Each boat hangs a sample of what it sells from a pole."""

import numpy as np

from ..kit import Pixels, mix, rgb
from ..layer import Pen
from ..motifs import boats, houses, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import blade, box, curve, oval, ribbon, sag

SKY = {0: "#1c2458", 0.35: "#5060a8", 0.62: "#b088c0", 0.84: "#ffa8b0", 1: "#ffe8c0"}
PINEAPPLE, MELON, PUMPKIN, DRAGON_FRUIT, POMELO = "#ffc028", "#30a048", "#ff8020", "#ff4080", "#b8e048"
FRUITS = (PINEAPPLE, MELON, PUMPKIN, DRAGON_FRUIT, POMELO)


def _fruit(pen: Pen, fruit: str) -> None:
    squash = 1.25 if fruit in (PINEAPPLE, DRAGON_FRUIT) else 0.85
    pen.fill(mix(fruit, "#fff8d0", 0.2), oval(0, 0, 4.6, squash), to=rgb(fruit) * 0.5)
    if squash > 1:
        pen.fill("#48b058", *(blade((0, -4.6), angle, 6.5, 2) for angle in (-130, -90, -50)))
    else:
        pen.shade(
            *(ribbon(curve([(0, -3.8), (x, 0), (0, 3.8)], 7), [0.3, 0.9, 0.3]) for x in (-2.8, 0, 2.8)),
            top=0.3,
            bottom=0.3,
        )


def _heap(pen: Pen, fruit: str, across: int) -> None:
    for row in reversed(range(min(across, 4))):
        for x in (np.arange(across - row) - (across - row - 1) / 2) * 8.6:
            _fruit(pen.at(x + pen.between(-1, 1), -row * 6.4 + pen.between(-1, 1)), fruit)


def _trader(pen: Pen) -> None:
    """A broad boat with eyes on its red bow, a cabin, heaps of fruit and a pole of samples."""
    wares = [str(fruit) for fruit in pen.rng.permutation(FRUITS)]
    pole = curve([(58, -16), (60, -90), (72, -pen.between(160, 190))])
    pen.fill("#a88048", ribbon(pole, [2.6, 1.4]))
    for (x, y), fruit in zip(pole[:20:-7], wares, strict=False):
        pen.line("#403028", 0.6, [(x, y), (x + 9, y + 6)])
        _fruit(pen.at(x + 9, y + 12, 1.5), fruit)
    pen.lamp(80, -120, 110, "#ffe0b0", 0.8)
    boats.wheelhouse(pen.at(-56, -16), 58, 36, pen.pick(("#58a8b8", "#b87840", "#5888d0")))
    _heap(pen.at(-58, -58), wares[2], 5)
    street.person(pen.at(-16, -16))
    _heap(pen.at(14, -22), wares[0], 6)
    _heap(pen.at(52, -24), wares[1], 4)
    boats.hull(pen, 104, 19, 40, "#98603c", "#e8b060")
    pen.fill("#e83828", "72,-28 103,-39 96,-20 76,-12", to="#901c20")
    boats.eye(pen.at(87, -25))
    for x in (-60, -14, 32):
        pen.line("#181420", 2.6, oval(x, -10, 4.6))
    lights.bulbs(pen, (-84, -56), (59, -84), 8, 1.2)
    lights.lantern(pen.at(-94, -52, 0.6), pen.pick(lights.WARM_SILKS))
    pen.lamp(24, -44, 110, "#ffd090", 0.9)


def _skiff(pen: Pen) -> None:
    """A seller who stands to row with crossed oars."""
    street.person(pen.at(-44, -8))
    street.conical_hat(pen.at(-44, -43.4))
    for x in (-16, 20):
        _heap(pen.at(x, -11, 0.9), pen.pick(FRUITS), 4)
    boats.bow_lantern(pen.at(50, -12))
    boats.hull(pen, 66, 8, 18, "#8a5030", "#48a8b8")
    pen.line("#d8a860", 1.3, "-38,-32 -76,3", "-42,-32 -22,4")
    pen.lamp(0, -24, 80, "#ffd090", 0.8)


def _cable_bridge(pen: Pen) -> None:
    pen.line("#504878", 5, sag((-900, -20), (900, -20), -40))
    for x in (-190, 190):
        pen.line("#504878", 6, [(x - 18, 0), (x, -150)], [(x + 18, 0), (x, -150)], [(x, -150), (x, -220)])
        pen.line(
            "#fff0e0",
            1,
            *([(x, -160 - abs(reach) * 0.3), (x + reach, -58)] for reach in range(-180, 181, 30)),
        )
        pen.shine("#ff4040", oval(x, -223, 3), power=1.4)


def _stilt_house(pen: Pen) -> None:
    pen.fill(street.WOOD, *(box(x - 1.3, -26, x + 1.3, 0) for x in range(-40, 41, 16)))
    houses.wall(pen.at(0, -24), 84, 44, pen.pick(("#58b0a8", "#e8b058", "#6890d0", "#e08878")))
    for x in (-20, 20):
        houses.window(pen.at(x, -38), 14, 18, street.WOOD)
    houses.roof(pen.at(0, -66), 100, 18, pen.pick(houses.TILES), hip=0.9, flick=0)
    houses.railing(pen.at(0, -24), 94, height=9)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1000 if tall else 570
    depth = scene.height - horizon
    scene.ambient, scene.air, scene.moonlight = "#8080b0", "#b890b8", "#ffc8c8"
    scene.gradient(SKY, horizon - 20)
    sky.stars(scene, horizon * 0.4, 140)
    scene.glow(width * 0.66, horizon * 0.2, 7, "#ffffff", 1.6)
    for across, down, length in ((0.14, 0.36, 820), (0.86, 0.42, 800), (0.46, 0.56, 560)):
        sky.cloud(scene, width * across, horizon * down, length, "#ffc8c8", "#7870b0", 0.75)
    scene.glow(width / 2, horizon, 400, "#ffd890", 0.25, 0.4)
    sky.birds(scene, width * 0.56, horizon * 0.24, "#fff0f0", 7)
    scene.flood(horizon, "#e0a8b0", "#242850", swell=0.8)
    with scene.layer(0.62, horizon + 2) as pen:
        _cable_bridge(pen.at(width / 2, horizon, 0.9))
        plants.hedge(pen.at(0, horizon - 6), 0, width, 16)
    scene.mist(horizon, 20, "#ffd0c8", 0.6)
    scene.air = "#8070a8"
    with scene.layer(0.28, horizon + 60) as pen:
        for facing in (-1, 1):
            bank = pen.at(width / 2 + facing * width * 0.24, horizon + 60, facing=facing)
            for x in np.arange(30, width * 0.3, 64):
                plants.palm(bank.at(x, -10, 0.8 + x / 700), pen.between(150, 230), pen.between(-50, 20))
            plants.hedge(bank.at(0, -26), 0, width * 0.3, 40)
            for x in np.arange(110, width * 0.3, 124):
                _stilt_house(bank.at(x, 0, pen.between(1.1, 1.3)))
    scene.ambient = "#a098c0"
    fleet = (((0.38, 0.1, 0.5), (0.6, 0.13, -0.6)), ((0.28, 0.3, 1), (0.7, 0.34, -1.1)))
    for haze, moorings in zip((0.4, 0.16), fleet, strict=True):
        boats.launch(
            scene, _trader, *((x, horizon + depth * near, size) for x, near, size in moorings), haze=haze
        )
    boats.launch(scene, _skiff, (0.5, horizon + depth * 0.42, 1.3))
    boats.launch(
        scene,
        _trader,
        (0.16 if tall else 0.13, horizon + depth * (0.62 if tall else 0.8), 2.5),
        (0.86, horizon + depth * 0.78, -2.8),
    )
    boats.launch(scene, _skiff, (0.28 if tall else 0.48, horizon + depth * 0.9, -2.5))
    scene.dim_for_map()
    return scene.finish(bloom=0.45)


PICTURES = backdrops("can_tho", paint, seed=14)
