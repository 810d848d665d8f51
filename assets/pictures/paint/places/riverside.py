"""The riverside town that the menu shows sharp, and the board's backdrop shows out of focus."""

import numpy as np

from ..motifs import houses, lights, plants, sky, street
from ..scene import Scene

NIGHT = {0: "#0e0c34", 0.35: "#221856", 0.62: "#4a2270", 0.82: "#8c3474", 1: "#e0685c"}


def night_sky(scene: Scene, horizon: int, moon: tuple[float, float, float]) -> None:
    scene.gradient(NIGHT, horizon)
    sky.stars(scene, horizon * 0.75)
    sky.moon(scene, *moon)
    x, y, radius = moon
    sky.cloud(scene, x + radius * 1.5, y + radius * 1.25, radius * 8, "#c0a0dc", "#4c3080")
    sky.cloud(scene, scene.width - x, y + radius * 0.6, 640, "#7a5cb4", "#34226a", 0.7)
    for across, up, width in ((0.2, 250, 760), (0.82, 230, 720), (0.52, 190, 600)):
        sky.cloud(scene, scene.width * across, horizon - up, width, "#d0709c", "#682c78", 0.55)
    sky.hills(scene, horizon - 70, 130, "#562c7c", "#b04c74")
    sky.hills(scene, horizon - 30, 90, "#40246a", "#923c6c", 260)


def sky_lanterns(scene: Scene, bottom: float, count: int) -> None:
    with scene.layer(haze=0.15, rim=0) as pen:
        for _ in range(count):
            height = pen.between(0, 1) ** 1.6
            scale = 0.22 + height * pen.between(0.1, 0.8)
            lights.sky_lantern(pen.at(pen.between(0, scene.width), bottom * (1 - 0.85 * height), scale))


def far_bank(scene: Scene, horizon: int) -> None:
    with scene.layer(haze=0.62, rim=0.2) as pen:
        houses.pagoda(pen.at(scene.width * 0.5 + 190, horizon - 40, 0.8))
        houses.terrace(pen.at(-20, horizon - 30, 0.3), scene.width / 0.3)
    scene.mist(horizon - 24, 34, "#c85868", 0.5)
    scene.flood(horizon, "#5a2a68", "#100c30")
    with scene.layer(haze=0.34, waterline=horizon + 6, rim=0.3) as pen:
        bank = pen.at(-30, horizon, 0.44)
        houses.terrace(bank, scene.width / 0.42)
        street.quay(bank, 0, scene.width / 0.42)


def banks(
    scene: Scene, waterline: float, gap: float, scale: float, haze: float, seeds: tuple[int, int]
) -> None:
    """A quay of houses and stalls on either side, each ending `gap` pixels from the middle."""
    length = (scene.width / 2 - gap) / scale
    with scene.layer(haze, waterline) as pen:
        for facing, seed in zip((-1, 1), seeds, strict=True):
            bank = pen.at(scene.width / 2 + facing * gap, waterline - 16 * scale, scale, facing).seeded(seed)
            houses.terrace(bank.at(62, 0), length - 50)
            plants.clump(bank.at(56, -10), 17, leaf=4.5)
            street.parasol(bank.at(32, 0, 0.85), bank.pick(street.CLOTHS))
            for x in np.arange(150, length + 40, 170):
                street.stall(bank.at(x + bank.between(-14, 14), 0, 0.82), bank.pick(street.CLOTHS))
            street.crowd(bank, 4, length, int(length / 42))
            street.quay(bank, 0, length + 20)
            for x in np.arange(20, length, 60):
                bank.lamp(x, 0, 44, power=0.6)


def bridge(scene: Scene, waterline: float, scale: float) -> None:
    with scene.layer(haze=0.2, waterline=waterline) as pen:
        street.footbridge(pen.at(scene.width / 2, waterline, scale), 520, 56)


def boat(scene: Scene, x: float, waterline: float, scale: float, facing: int = 1) -> None:
    with scene.layer(waterline=waterline, rim=0.35) as pen:
        street.sampan(pen.at(x, waterline, scale, facing))


def candles(
    scene: Scene, top: float, bottom: float, rows: int, per_row: int, largest: float, smallest: float = 0.45
) -> None:
    """Paper lotuses adrift, larger as they come nearer."""
    across = scene.rng.random()
    for nearness in np.linspace(0, 1, rows):
        waterline = top + (bottom - top) * nearness**1.5
        scale = smallest + (largest - smallest) * nearness**1.5
        count = round(per_row * (1.3 - 0.6 * nearness))
        with scene.layer(waterline=waterline, rim=0) as pen:
            for _ in range(count):
                # Golden-ratio steps scatter evenly, so that no candle hides the one behind it.
                across = (across + 0.618034) % 1
                x = across * scene.width
                lights.candle(pen.at(x, waterline, scale * pen.between(0.8, 1.1)), pen.pick(lights.SILKS[:6]))
