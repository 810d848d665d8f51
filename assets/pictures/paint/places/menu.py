"""Behind the main menu: the night market on the river, with the middle left clear for logo and buttons."""

from ..kit import Pixels
from ..motifs import lights
from ..scene import Scene, backdrops
from . import riverside


def _wide_view(scene: Scene) -> None:
    riverside.night_sky(scene, 660, (1530, 180, 70))
    riverside.sky_lanterns(scene, 520, 34)
    riverside.far_bank(scene, 660)
    riverside.bridge(scene, 716, 1.05)
    riverside.banks(scene, 738, 215, 1.08, 0.14, (3, 8))
    riverside.boat(scene, 800, 776, 0.8)
    riverside.candles(scene, 770, 870, 3, 14, 0.8)
    with scene.layer(haze=0.05, rim=0) as pen:
        lights.garland(pen, (300, 470), (1620, 470), 105, 0.9)
    riverside.banks(scene, 880, 470, 2.35, 0, (5, 30))
    with scene.layer(rim=0) as pen:
        lights.garland(pen, (-40, 210), (600, -30), 100, 1.75)
        lights.bulbs(pen, (-40, 90), (420, -20), 60, 4)
        lights.garland(pen, (1980, 150), (1560, -50), 50, 1.75)
    riverside.candles(scene, 930, 1030, 3, 9, 1.9, smallest=1.1)
    riverside.boat(scene, 1480, 1000, 2.3, -1)
    riverside.boat(scene, 470, 968, 1.7)


def _tall_view(scene: Scene) -> None:
    riverside.night_sky(scene, 1060, (830, 640, 66))
    riverside.sky_lanterns(scene, 900, 36)
    riverside.far_bank(scene, 1060)
    riverside.bridge(scene, 1136, 1.0)
    riverside.banks(scene, 1166, 190, 1.15, 0.14, (3, 8))
    riverside.boat(scene, 560, 1250, 1)
    riverside.candles(scene, 1200, 1460, 4, 9, 1)
    riverside.banks(scene, 1450, 215, 2.1, 0, (5, 30))
    with scene.layer(rim=0) as pen:
        lights.garland(pen, (-40, 30), (1120, 30), 80, 1.75)
        lights.garland(pen, (-40, 800), (1120, 860), 100, 1.15)
    riverside.candles(scene, 1520, 1680, 3, 6, 1.5, smallest=1)
    riverside.boat(scene, 720, 1740, 2.6, -1)
    riverside.candles(scene, 1790, 1870, 2, 5, 2.2, smallest=1.7)


def paint(scene: Scene) -> Pixels:
    (_tall_view if scene.tall else _wide_view)(scene)
    return scene.finish(bloom=1.15, vignette=0.3)


PICTURES = backdrops("menu", paint, seed=5)
