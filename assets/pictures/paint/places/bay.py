"""Hạ Long at sunset: limestone towers in the haze, junks and a floating village."""

from collections.abc import Sequence

import numpy as np

from ..kit import Pixels, ease, mix
from ..layer import Pen
from ..motifs import houses, land, lights, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import Shape, box, curve, join, oval, sag
from . import riverside

SKY = {0: "#0c1c44", 0.3: "#24386c", 0.55: "#784880", 0.76: "#d86468", 0.9: "#f89450", 1: "#ffbc60"}
STONE = {0: "#283050", 0.4: "#7c6c84", 1: "#ffb488"}
JUNGLE = ("#143840", "#609868")


def _karst(pen: Pen, width: float, height: float, rock: Pixels, wooded: bool) -> None:
    """A tower with fluted cliffs, undercut by the tide. The side that the pen faces catches the sunset."""
    outline = land.outline(pen, land.TOWER, width, height)
    land.crag(pen, outline, rock, STONE)
    if wooded:
        _jungle(pen, outline, width)
        pen.lamp(width * 0.5, -height * 0.8, height * 0.7, "#ffa050", 0.9)


def _jungle(pen: Pen, outline: Shape, width: float) -> None:
    """Scrub over the crown of a tower, and along ledges that slope in from its sides."""
    crown = outline[52:108]
    bushes = [crown * (0.98, 0.99), crown[::2] * (0.75, 0.95), crown[::3] * (0.45, 0.92)]
    for index in (28, 42, 116, 130):
        start = outline[index + pen.rng.integers(-5, 6)]
        ledge = np.linspace(start, start * (pen.between(0.1, 0.5), 0.86), 12)
        bushes.append(ledge + pen.rng.normal(0, width * 0.012, ledge.shape))
    for x, y in sorted(join(*bushes).tolist(), key=lambda bush: bush[1]):
        radius = width * pen.between(0.022, 0.055)
        pen.shade(box(x - radius * 0.6, y, x + radius * 0.6, y + radius * 4), top=0.25)
        plants.clump(pen.at(x, y + radius * 0.3), radius, JUNGLE, max(radius / 3.4, 3.5))


def _range(scene: Scene, waterline: int, haze: float, towers: Sequence[land.Peak]) -> None:
    rock = land.flutes(scene)
    with scene.layer(haze, waterline, rim=0.4) as pen:
        for across, width, height in towers:
            _karst(
                pen.at(across * scene.width, waterline, facing=1 if across < 0.55 else -1),
                width,
                height,
                rock,
                haze < 0.6,
            )
    scene.mist(waterline - 8, 26, mix(scene.air, "#ffb088", 0.5), haze * 0.6)


def _scattered(scene: Scene, count: int, height: float) -> list[land.Peak]:
    """Distant towers, which leave a gap for the sun."""
    places = np.linspace(0, 1, count) + scene.rng.normal(0, 0.015, count)
    sizes = scene.rng.uniform(0.5, 1, count) * height * (0.45 + np.abs(places - 0.55) * 1.6)
    towers = [(x, size * scene.rng.uniform(0.6, 1.15), size) for x, size in zip(places, sizes, strict=True)]
    return [tower for tower in towers if abs(tower[0] - 0.55) * scene.width > 90]


def _sail(pen: Pen) -> None:
    """A battened sail 130 high, with the sun behind it."""
    pen.line(street.WOOD, 2.4, "0,14 0,-142")
    luff = curve("16,-4 18,-50 14,-100", 7)
    leech = curve("-56,-10 -66,-56 -56,-104 -26,-146", 7)
    for low in range(6):
        scallop = curve([leech[low], (leech[low] + leech[low + 1]) / 2 + (3.5, 1), leech[low + 1]], 8)
        pen.shine(
            "#f86c34", join(luff[low : low + 1], scallop, luff[low + 1 : low + 2]), to="#98202c", power=0.9
        )
    pen.line("#40141c", 1.3, *(np.array(ends) for ends in zip(luff, leech, strict=True)))
    pen.line("#40141c", 0.4, *(join(end[None], "-62,14") for end in leech[1:5]), opacity=0.7)
    pen.shine("#ff4030", "0,-142 -16,-139 0,-135", power=0.9)


def _junk(pen: Pen) -> None:
    for x, y, size in ((-74, -50, 0.62), (84, -40, 0.72), (12, -54, 1.08)):
        _sail(pen.at(x, y, size))
    pen.fill("#a05c30", box(-88, -44, 40, -14))
    pen.shine("#ffdc90", *(box(x, -38, x + 9, -27) for x in range(-82, 34, 14)), to="#ff9430", power=1.1)
    houses.roof(pen.at(-24, -42), 146, 9, houses.TILES[0], hip=0.92, flick=4)
    gunwale = curve("-118,-38 -80,-23 0,-17 76,-21 126,-40")
    pen.fill(
        "#8a4428",
        join(gunwale, curve("126,-40 110,-16 88,1"), curve("-92,1 -108,-14 -118,-38")),
        to="#28121c",
    )
    pen.line("#e09848", 1.8, gunwale, gunwale * (0.93, 0.62))
    pen.line(street.WOOD, 1, gunwale - (0, 7), *([(x, y), (x, y - 7)] for x, y in gunwale))
    for x in (-102, -58, -10, 48, 116):
        lights.lantern(pen.at(x, -50 if abs(x) > 100 else -42, 0.42), pen.pick(lights.WARM_SILKS), 0.7)
    pen.line(street.WOOD, 1, "-112,-36 -110,-52 -101,-52", "123,-40 123,-52 115,-52")


def _raft_house(pen: Pen, paintwork: str) -> None:
    pen.fill("#3868b0", *(oval(x, -2, 7, 0.6) for x in range(-48, 49, 16)))
    houses.wall(pen.at(0, -6), 84, 44, paintwork)
    for x in (-21, 21):
        houses.window(pen.at(x, -20), 14, 18, street.WOOD)
    houses.roof(pen.at(0, -48), 104, 20, houses.TILES[2], flick=3)
    houses.railing(pen.at(0, -6), 112, height=9)
    lights.lantern(pen.at(48, -46, 0.5), pen.pick(lights.WARM_SILKS), 1)


def _birds(scene: Scene, x: float, y: float) -> None:
    with scene.layer(haze=0.3, rim=0) as pen:
        for _ in range(9):
            bird = pen.at(x + pen.between(-150, 150), y + pen.between(-60, 60), pen.between(0.6, 1.2))
            bird.line("#201030", 2, sag((-13, -3), (0, 0), -4, 8), sag((0, 0), (13, -5), -4, 8))


def paint(scene: Scene) -> Pixels:
    width, tall = scene.width, scene.tall
    horizon = 1120 if tall else 670
    sun = width * 0.55
    scene.ambient, scene.moonlight = "#8890b0", "#ffa080"
    scene.gradient(SKY, horizon)
    sky.stars(scene, horizon * 0.45, 260)
    scene.glow(sun, horizon - 60, 420, "#ff8030", 0.2, squash=0.6)
    scene.wash(ease(np.hypot(scene.x - sun, scene.y - horizon + 44), 82, 78), np.array([1.3, 1.1, 0.66]))
    for across, up, length in ((0.2, 0.3, 760), (0.8, 0.36, 820), (0.42, 0.55, 620), (0.72, 0.68, 560)):
        sky.cloud(scene, width * across, horizon * up, length, mix("#e07890", "#ffc880", up), "#604078", 0.7)
    _birds(scene, sun + 130, horizon - 270)
    scene.flood(horizon, "#886070", "#02383c")
    scene.air = "#d07070"
    _range(scene, horizon + 2, 0.9, _scattered(scene, width // 100, 170))
    scene.air = "#8c5078"
    _range(scene, horizon + 16, 0.76, _scattered(scene, width // 170, 250))
    scene.air = "#4c4474"
    middle = (
        [(0.16, 300, 400), (0.32, 150, 220), (0.88, 320, 440)]
        if tall
        else [(0.22, 250, 400), (0.32, 130, 230), (0.83, 260, 450), (0.69, 110, 210)]
    )
    _range(scene, horizon + 56, 0.48, middle)
    scene.glitter(sun, horizon, 130, "#ffa048", 0.6)
    near = (
        [(0, 360, 720), (1.04, 320, 560)] if tall else [(0.03, 420, 660), (0.14, 200, 270), (0.98, 400, 600)]
    )
    shore = horizon + (220 if tall else 160)
    _range(scene, shore, 0.14, near)
    with scene.layer(haze=0.3, waterline=horizon + 84) as pen:
        _junk(pen.at(width * 0.44, horizon + 84, 0.62))
    with scene.layer(waterline=shore + 34) as pen:
        for x, paintwork in ((110, "#38a8a0"), (270, "#e8b048"), (430, "#5890d0"))[: 2 if tall else 3]:
            _raft_house(pen.at(x, shore + 34, 1.3), paintwork)
    shore = horizon + (500 if tall else 270)
    with scene.layer(waterline=shore, rim=0.3) as pen:
        _junk(pen.at(width * (0.66 if tall else 0.77), shore, 2.1, -1))
    riverside.boat(scene, width * 0.26, scene.height - (170 if tall else 90), 1.6)
    scene.dim_for_map()
    return scene.finish(bloom=0.55)


PICTURES = backdrops("bay", paint, seed=7)
