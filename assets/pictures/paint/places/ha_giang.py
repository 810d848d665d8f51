"""Hà Giang under the Milky Way: a hairpin pass, the Lũng Cú flag tower and a field of buckwheat."""

import numpy as np

from ..kit import Pixels, ease, mix
from ..layer import Pen
from ..motifs import houses, land, lights, plants, sky
from ..scene import Scene, backdrops
from ..shapes import archway, box, curve, join, oval, ribbon, star, symmetric

SKY = {0: "#05061e", 0.45: "#101850", 0.78: "#38408c", 1: "#c898c8"}
SLOPES = {0: "#141c3c", 0.35: "#3c5478", 0.9: "#b8c0e0"}
SCRUB = ("#12283c", "#4c8c84")
BUCKWHEAT = ("#a83078", "#f070b0", "#ffd0e8")
# The road from the top of the pass down, in shares of the mountain's width and height.
BENDS = """-.13,-.84 -.02,-.81 .1,-.79 .12,-.74 0,-.72 -.12,-.67 -.11,-.62 .04,-.61 .17,-.58 .22,-.52 .1,-.49
-.02,-.44 -.16,-.43 -.2,-.36 -.06,-.32 .1,-.33 .28,-.3 .35,-.22 .22,-.17 .08,-.15 .04,-.08 .2,0"""


def _flag_tower(pen: Pen) -> None:
    pen.line("#e8e0e0", 2.2, "0,-150 0,-250")
    hoist = curve("1,-248 22,-252 46,-243 72,-247")
    pen.shine("#f83828", join(hoist, hoist[::-1] + np.array([0, 46])), to="#c01828")
    pen.shade(box(30, -249, 46, -198), top=0.14, bottom=0.14)
    pen.shine("#ffe040", star(36, -223, 14, 5.5))
    pen.fill("#c0b098", symmetric("9,-172 9,-156 21,-156 21,-148 14,-140 18,-46 33,-46 33,-12 46,-12 46,14"))
    pen.shade("6,-140 14,-140 18,-46 8,-46", box(15, -46, 33, -12), top=0.45, bottom=0.45)
    pen.shade("-6,-140 -14,-140 -18,-46 -8,-46", box(-33, -46, -15, -12), top=0.2, bottom=0.2)
    pen.fill("#b87838", *(oval(x, -29, half, 9 / half) for x, half in ((-24, 5), (0, 9), (24, 5))))
    pen.fill("#ffd880", star(0, -29, 7, 3, 10))
    pen.shine("#ffc868", *(archway(0, y, y + 13, 2.6) for y in (-130, -102, -74)))
    for y, width in ((-156, 44), (-46, 70), (-10, 98)):
        houses.railing(pen.at(0, y), width, "#f8ecd8", 6)
    for y in (-10, -70, -150):
        pen.lamp(-12, y, 80, "#ffb040", 0.7)
    pen.halo("#ff9850", box(-26, -160, 26, 0), power=0.07)


def _flag_hill(scene: Scene, x: float, foot: float, height: float) -> None:
    with scene.layer(haze=0.12) as pen:
        hill = pen.at(x, foot, facing=-1)
        edge = land.outline(hill, land.CONE, 460 + height * 0.6, height, 0.15)
        land.mountain(hill, edge, SLOPES)
        _flag_tower(pen.at(x, foot - height + 6, 1.4))
        land.woods(hill, edge * (1, 0.96), 19, SCRUB)
        steps = curve(
            np.array([(0, -0.95), (40, -0.8), (-30, -0.64), (90, -0.45), (30, -0.26), (-20, -0.08)])
            * (1, height),
            64,
        )
        hill.fill("#d8b898", ribbon(steps, [9, 20]))
        hill.shade(*(box(across - 14, y, across + 14, y + 3) for across, y in steps), top=0.6, bottom=0.6)
        for across, y in steps[2::4]:
            lights.lantern(hill.at(across + 12, y - 22, 0.6), "#ffb028", 0.7)


def _pass(scene: Scene, x: float, foot: float, width: float, height: float) -> None:
    with scene.layer(haze=0.1) as pen:
        hill = pen.at(x, foot)
        edge = land.outline(hill, land.CONE, width, height, 0.3)
        land.mountain(hill, edge, SLOPES)
        land.woods(hill, edge, 14, SCRUB, bare=0.5)
        road = curve(BENDS, 400) * (width, height)
        hill.shade(ribbon(road + np.array([0, 12]), [16, 44]), top=0.45, bottom=0.45)
        hill.fill("#a898a8", ribbon(road, [9, 32]))
        hill.fill("#504860", ribbon(road, [6, 25]))
        hill.shine("#ffd890", ribbon(road - (0, 2), [1.4, 4]), power=1.15)
        hill.shine("#ff5040", ribbon(road + np.array([0, 4]), [0.6, 3]))
        hill.halo("#ff9040", ribbon(road, [6, 14]), power=0.5)
        for across, y in road[pen.rng.integers(0, 400, 70)]:
            plants.crown(hill.at(across, y + pen.between(18, 34)), pen.between(12, 22), SCRUB)
        for across, y in road[::30]:
            plants.pine(hill.at(across + pen.between(-20, 20), y + 36, pen.between(0.3, 0.55)))
            hill.lamp(across, y, 130, power=0.8)


def _earth_house(pen: Pen) -> None:
    """A rammed-earth house behind a dry stone wall, with maize under its eaves."""
    plants.tree(pen.at(-84, 0, 0.62), ("#7888a8", "#ffffff"))
    houses.wall(pen, 130, 52, "#e0a050")
    pen.orb("#ffe098", "#f08028", box(-10, -36, 10, 0))
    for x in (-40, 40):
        houses.window(pen.at(x, -20), 12, 14, houses.TIMBER)
    pen.fill("#ffc830", *(oval(x, -44, 1.8, 2.8) for x in range(-58, 60, 5)))
    houses.roof(pen.at(0, -50), 156, 30, "#585068", hip=0.9, flick=2)
    for x in (-21, 21):
        lights.lantern(pen.at(x, -47, 0.55), "#ff3a24", 1.3)
    for y in (0, -5, -10):
        for x in range(20, 100, 8):
            for side in (-1, 1):
                pen.fill("#a098b0", oval(side * x + pen.between(-2, 2), y + 4, 4.8, 0.65), to="#403850")
    pen.lamp(-70, -50, 90, "#ffb090", 0.8)


def _buckwheat(scene: Scene, top: float) -> None:
    """Rows of flowers, larger as they come nearer, on ground that rises towards both sides."""
    rise = (scene.x / scene.width * 2 - 1) ** 2 * 70
    scene.wash(
        ease(scene.y + rise, top + 4, top + 12), mix("#582860", "#140c28", ease(scene.y, top, scene.height))
    )
    with scene.layer(rim=0) as pen:
        for near in np.linspace(0, 1, 11):
            size = 2.4 + 7 * near**2
            x = pen.rng.uniform(0, scene.width, int(scene.width / size / 3))
            y = top + (scene.height - top + 40) * near**1.5 - (x / scene.width * 2 - 1) ** 2 * 70
            heads = np.column_stack([x, y + pen.rng.normal(0, size * 2.2, len(x))])
            plants.grass(
                pen, np.repeat(heads, 2, 0) + np.array([0, size * 9]), size * 9, ("#101c30", "#386858")
            )
            for index, colour in enumerate(BUCKWHEAT):
                florets = np.repeat(heads, 6 - index, 0)
                florets += pen.rng.normal((0, -index * size * 0.6), (size * 0.9, size * 0.5), florets.shape)
                petals = [oval(x, y, size * (0.7 - index * 0.13))[::6] for x, y in florets]
                pen.shine(colour, *petals, power=0.62 + 0.18 * near)


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon, field = (1020, 1620) if tall else (600, 920)
    scene.ambient, scene.air, scene.moonlight = "#8088c0", "#7068b0", "#b8b8ff"
    scene.gradient(SKY, horizon - 60)
    sky.stars(scene, horizon, 700)
    sky.milky_way(scene, (width * 0.5, horizon * 0.42), 0.9 if tall else 0.42)
    for step, (haze, height) in enumerate(((0.85, 230), (0.66, 280), (0.45, 300))):
        foot = horizon + 60 + step * (170 if tall else 130)
        with scene.layer(haze) as pen:
            pen.fill(SLOPES[0], box(0, foot - 2, width, scene.height))
            for across, breadth, rise in land.scattered(scene, 170, height):
                hill = pen.at(across * width, foot)
                land.mountain(hill, land.outline(hill, land.CONE, breadth, rise, 0.45), SLOPES)
        scene.mist(foot - 10, 50, "#9888d0", 0.75 - 0.1 * step)
    _flag_hill(scene, width * (0.77 if tall else 0.84), field - (190 if tall else -20), 760 if tall else 500)
    scene.mist(field - (210 if tall else 30), 70, "#6860a8", 0.8)
    _pass(scene, width * (0.27 if tall else 0.2), field + 30, 900 if tall else 1000, 760 if tall else 700)
    scene.mist(field, 44, "#8060a8", 0.6)
    with scene.layer() as pen:
        _earth_house(pen.at(width * (0.78 if tall else 0.88), field - 34, 1.7))
    _buckwheat(scene, field)
    scene.dim_for_map()
    return scene.finish(bloom=0.7)


PICTURES = backdrops("ha_giang", paint, seed=1)
