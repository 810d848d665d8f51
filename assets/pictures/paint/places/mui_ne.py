"""Mũi Né at late dusk: red dunes that run down to the sea, basket boats and coconut palms."""

import numpy as np

from ..kit import Pixels, ease, mix, ramp
from ..layer import Pen
from ..motifs import boats, plants, sky, street
from ..scene import Scene, backdrops
from ..shapes import arc, curve, join, oval, ribbon

SKY = {0: "#160818", 0.35: "#480c24", 0.66: "#a01c24", 0.88: "#e04820", 1: "#ff9040"}
SAND = {0: "#200c24", 0.3: "#54182c", 0.62: "#a43828", 1: "#f88848"}
BASKETS = ("#28a8d8", "#30b898", "#e0a850", "#3878e0")


def _dune(scene: Scene, x: float, top: float, reach: float, height: float, haze: float) -> None:
    """A dune whose crest snakes towards the eye from its summit, lit on the left."""
    across = (scene.x - x) / reach
    below = scene.y - top - height * (1 - np.exp(0.12 - np.hypot(across, 0.12))) * 1.5
    down = np.maximum(scene.y - top, 0) / height
    crest = scene.x - x - reach * (0.3 * np.sin(down * 4.4) * down**0.5 + 0.12 * down)
    ripples = np.sin(np.log(down + 0.5) * height * 0.42 + across * 26 + scene.noise(130, 50, 2) * 4)
    sunlit = (
        0.62
        + 0.36 * np.exp(np.minimum(crest, 0) / reach * 2.4)
        - down * 0.24
        + ripples * 0.05 * (1 - haze) * np.minimum(down * 2, 1)
    )
    shaded = 0.12 + 0.22 * ease(crest, 0, reach * 0.9) + ripples * 0.012
    light = sunlit + (shaded - sunlit) * ease(crest, -2, 3)
    scene.wash(ease(below, -1, 1), mix(ramp(light, SAND), scene.air, haze))


def _surf(scene: Scene, horizon: int, sea: Pixels) -> None:
    """Bring the sea back over the sand, on a shore that sweeps from the horizon to the bottom edge."""
    near = np.clip((scene.y - horizon) / (scene.height - horizon), 0, 1)
    shore = scene.width * (0.36 - 0.16 * np.sin(near**0.7 * 3.4) + 0.14 * near**2)
    out = (shore - scene.x) / (30 + near * 260) + scene.noise(150, 26, 3) * 0.2
    wet = scene.y > horizon
    scene.wash(ease(out, -0.9, -0.1) * wet * 0.7, "#58182c")
    scene.wash(ease(out, -0.02, 0.02) * wet, sea)
    lace = ease(scene.noise(26, 5, 2), -0.5, 0.4)
    for wave, strength in ((0, 0.8), (0.7, 0.55), (1.6, 0.35)):
        foam = ease(out, wave - 0.02, wave + 0.02) * ease(out - lace * 0.24, wave + 0.12, wave - 0.05)
        scene.wash(foam * wet * strength, "#ffc8b0")


def _basket_boat(pen: Pen, manned: bool = True) -> None:
    paintwork = pen.pick(BASKETS)
    pen.fill("#302028", oval(0, -20, 34, 0.26), to="#a87040")
    pen.line("#f0c070", 2.4, arc(0, -20, 34, 180, 360, 0.26))
    if manned:
        boats.sitter(pen.at(-6, -16, 1.1))
    else:
        pen.fill("#58b890", oval(-8, -18, 17, 0.45), to="#184840")
        pen.line("#e8b868", 1.6, "0,-16 -42,-40")
    boats.bow_lantern(pen.at(22, -18))
    rim = arc(0, -20, 34, 0, 180, 0.26)
    pen.fill(paintwork, join(rim, arc(0, -20, 34, 180, 0, 0.72)), to=mix(paintwork, "#180818", 0.6))
    weave = [
        ribbon(curve([(x, y), (x * 0.88, y * 0.5 + 3), (x * 0.6, 3 - abs(x) * 0.08)], 6), [0.6, 0.6])
        for x, y in rim[2:-1:2]
    ]
    pen.shade(*weave, top=0.4, bottom=0.4)
    pen.line("#f04830", 2, arc(0, -15.5, 32.4, 8, 172, 0.28))
    pen.line("#f8d080", 2.8, rim)
    pen.lamp(10, -14, 70, "#ffe0b0", 0.8)


def _carrier(pen: Pen) -> None:
    """Someone with two baskets on a shoulder pole."""
    street.person(pen)
    street.conical_hat(pen.at(0, -35.4))
    pen.line(street.WOOD, 1.1, curve("-21,-28 0,-31 21,-28"))
    for x in (-19, 19):
        pen.line(street.WOOD, 0.5, [(x - 6, -11), (x, -28), (x + 6, -11)])
        pen.fill(street.WOOD, arc(x, -11, 7, 0, 180, 0.7))


def paint(scene: Scene) -> Pixels:
    width, height, tall = scene.width, scene.height, scene.tall
    horizon = 1180 if tall else 540
    depth = height - horizon
    scene.ambient, scene.air, scene.moonlight = "#886070", "#d85038", "#ff9860"
    scene.gradient(SKY, horizon)
    sky.stars(scene, horizon * 0.4, 260)
    sky.streaks(scene, horizon * 0.6, horizon * 0.26, "#f07040", "#601428", 0.08)
    sky.crescent(scene, width * 0.52, horizon * 0.24, 44, "#e06050")
    scene.glow(width * 0.18, horizon, 380, "#ffa030", 0.3, 0.4)
    scene.flood(horizon, "#c04840", "#101838")
    scene.glitter(width * 0.18, horizon, 120, "#ff9040", 0.5)
    sea = scene.pixels.copy()
    scene.wash(
        ease(scene.y, horizon - 1, horizon + 1),
        mix(scene.air, SAND[0.3], ease(scene.y, horizon - 60, horizon + 200)),
    )
    dunes = (
        (0.56, -80, 0.16, 100, 0.4),
        (0.95, -150, 0.3, 190, 0.32),
        (0.74, -110, 0.3, 270, 0.08),
        (0.5, 110, 0.3, 230, 0),
        (0.9, 150, 0.4, 330, 0),
    )
    for across, top, reach, rise, haze in dunes:
        _dune(scene, width * across, horizon + top, reach * 1920, rise, haze)
    _surf(scene, horizon, sea)
    with scene.layer(rim=0.3) as pen:
        for behind, below in ((0, 3), (84, 27)):
            _carrier(pen.at(width * 0.74 - behind, horizon + below - 110, 1.6))
    boats.launch(
        scene,
        _basket_boat,
        (0.13, horizon + depth * 0.12, 0.6),
        (0.05, horizon + depth * 0.34, 1.2),
        (0.1, horizon + depth * 0.66, 1.9),
        (0.22, horizon + depth * 0.9, -2.5),
    )
    beached = ((0.64, 0.8, 2), (0.8, 0.92, 2.8))
    for across, near, scale in beached:
        x, y = width * across, horizon + depth * near
        scene.wash(
            ease(np.hypot(scene.x - x - 16 * scale, (scene.y - y) * 4.5), 50 * scale, 24 * scale) * 0.7,
            SAND[0],
        )
        scene.glow(x + 36 * scale, y, 70 * scale, "#ff9030", 0.25, 0.3)
    with scene.layer(rim=0.3) as pen:
        for across, near, scale in beached:
            _basket_boat(pen.at(width * across, horizon + depth * near, scale), manned=False)
    scene.ambient = "#483040"
    with scene.layer(rim=0.25) as pen:
        plants.palm(pen.at(width - 10, height, 2.7), (height - 220) / 2.7, -40)
        plants.palm(pen.at(width + 20, height, 2), height * (0.35 if tall else 0.29), -60)
        plants.palm(pen.at(-110, height * 0.8, 2.6), (height * 0.8 - 190) / 2.6, 90)
        plants.grass(
            pen, pen.rng.uniform((width - 170, height), (width, height + 40), (90, 2)), 150, plants.GREEN
        )
    scene.dim_for_map()
    return scene.finish(bloom=0.5)


PICTURES = backdrops("mui_ne", paint, seed=13)
