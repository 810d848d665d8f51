"""Behind the board: the riverside, dim and out of focus, seen over the counter of a stall."""

import numpy as np

from ..kit import Pixels, ease, mix, ramp
from ..motifs import lights
from ..scene import Scene, backdrops
from . import riverside

COUNTER_SHARE = 0.125


def _wide_view(scene: Scene) -> None:
    riverside.night_sky(scene, 610, (1500, 190, 58))
    riverside.far_bank(scene, 610)
    riverside.bridge(scene, 668, 1.05)
    riverside.banks(scene, 690, 210, 1.1, 0.16, (3, 8))
    with scene.layer(haze=0.1, rim=0) as pen:
        lights.garland(pen, (200, 440), (1720, 440), 90, 0.85)
    riverside.candles(scene, 720, 900, 4, 10, 1.1)
    riverside.boat(scene, 1130, 790, 1.3, -1)
    riverside.banks(scene, 880, 480, 2.6, 0, (5, 30))
    with scene.layer(rim=0) as pen:
        lights.garland(pen, (-40, 150), (700, -30), 90, 1.15)
        lights.bulbs(pen, (1160, -20), (1960, 90), 70, 4)


def _tall_view(scene: Scene) -> None:
    riverside.night_sky(scene, 560, (800, 190, 54))
    riverside.far_bank(scene, 560)
    riverside.banks(scene, 630, 90, 1.35, 0.14, (3, 8))
    with scene.layer(haze=0.1, rim=0) as pen:
        lights.garland(pen, (-30, 290), (1110, 310), 100, 0.85)
        lights.bulbs(pen, (-30, 90), (700, -20), 90, 3.4)
    riverside.bridge(scene, 900, 1.4)
    riverside.banks(scene, 1020, 190, 1.8, 0.08, (11, 14))
    riverside.candles(scene, 1080, 1640, 6, 5, 1.6)
    riverside.boat(scene, 560, 1270, 1.7, -1)
    riverside.banks(scene, 1620, 220, 2.5, 0, (5, 30))


def _counter(scene: Scene) -> None:
    """Polished planks that run from side to side, with lamplight pooled on them."""
    top = scene.height * (1 - COUNTER_SHARE)
    nearness = np.clip((scene.y - top) / (scene.height - top), 0, 1)
    plank, within = np.divmod(nearness**0.8 * 2.9, 1)
    rings = np.sin(scene.noise(620, 46, 2) * 17 + scene.y * 0.3 + plank * 2)
    grain = 0.5 + 0.07 * rings + 0.2 * scene.noise(240, 3, 2) + 0.07 * np.sin(plank * 2.4)
    wood = ramp(grain, {0: "#3a160e", 0.5: "#763618", 1: "#b06428"})
    wood *= (1 - 0.7 * ease(within, 0.9, 1) + 0.3 * ease(within, 0.1, 0))[..., None]
    pools = sum(np.exp(-(((scene.x / scene.width - x) / 0.17) ** 2)) for x in (0.14, 0.5, 0.86))
    wood *= mix("#786078", "#fff0d0", np.clip(pools * (1 - nearness * 0.65), 0, 1)) * 1.15
    edge = ease(scene.y, top + 7, top) * (0.35 + 0.45 * pools)
    scene.wash(ease(scene.y, top - 70, top) * 0.45, "#140a20")
    scene.wash(ease(scene.y, top - 1.5, top + 1.5), mix(wood, "#f0a050", edge))


def paint(scene: Scene) -> Pixels:
    if scene.tall:
        _tall_view(scene)
        behind_board = ease(np.abs(scene.y - 1050), 680, 480)
    else:
        _wide_view(scene)
        behind_board = ease(np.abs(scene.x - 960), 680, 340) * ease(scene.y, 60, 380)
    scene.defocus(3)
    scene.pixels = scene.pixels**1.14 * mix("#f4ecf0", "#7c749c", behind_board)
    places = scene.rng.random((110, 2)) * (scene.width, scene.height * 0.75) + (0, scene.height * 0.1)
    clear = behind_board[places[:, 1].astype(int), places[:, 0].astype(int)] < 0.6
    scene.bokeh(places[clear], ("#ffa040", "#ffc060", "#ff6060", "#ff70a8"), 26, 0.2)
    _counter(scene)
    return scene.finish(bloom=1.4, vignette=0.5)


PICTURES = backdrops("market", paint, seed=2)
