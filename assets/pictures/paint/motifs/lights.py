"""Silk lanterns and other small lights."""

import numpy as np

from ..kit import mix, rgb
from ..layer import Pen
from ..shapes import Point, blade, box, curve, oval, ribbon, sag, symmetric

WARM_SILKS = ("#ff3a24", "#ff3a24", "#ff7a1c", "#ffb028")
SILKS = (*WARM_SILKS, "#ff4a90", "#ffb028", "#22c8a4", "#a858ff")
FLAME = "#ffe2a0"

PROFILES = (
    curve("3,2 8.5,5.5 10,11 8,17 3,20", 16),
    curve("3,2 9,5 9.4,11 5.4,18 2,23", 16),
    curve("3,2 6.4,6 7.6,12.5 6.4,19 3,23", 16),
)
# Below this scale a lantern's ribs would be thinner than a pixel.
RIBBED_SCALE = 0.7


def lantern(pen: Pen, silk: str, light: float = 0.6) -> None:
    """A lantern 20 wide that hangs from the origin."""
    profile = PROFILES[pen.rng.integers(len(PROFILES))]
    foot = profile[-1, 1]
    pen.orb(mix(silk, FLAME, 0.75) * 1.05, rgb(silk) * 0.72, symmetric(profile))
    if pen.scale > RIBBED_SCALE:
        ribs = [ribbon(profile * (bulge, 1), [0.4, 0.4]) for bulge in (-0.72, -0.27, 0.27, 0.72)]
        pen.shade(*ribs, top=0.3, bottom=0.36)
    pen.fill(
        "#6a3a1c", box(-3.4, 0.4, 3.4, 2.6), box(-2.8, foot - 0.6, 2.8, foot + 1.4), box(-0.3, -3, 0.3, 1)
    )
    pen.shine(silk, ribbon(curve([(0, foot + 1.4), (0, foot + 9)], 5), [0.8, 2.2]), power=0.62)
    if light:
        pen.halo(silk, oval(0, 11, 17), power=0.4)
        pen.lamp(0, 12, 80, mix(silk, "#ffb050", 0.6), light)


def garland(
    pen: Pen, start: Point, end: Point, drop: float, size: float, silks: tuple[str, ...] = SILKS
) -> None:
    """A rope of lanterns, each drawn at scale `size`."""
    pen.line("#2a1820", size * 1.1, sag(start, end, drop))
    count = int(np.hypot(end[0] - start[0], end[1] - start[1]) / (size * 40))
    for x, y in sag(start, end, drop, count + 2)[1:-1]:
        lantern(pen.at(x, y + size * 2, size * pen.between(0.8, 1.08)), pen.pick(silks), 0.3)


def bulbs(pen: Pen, start: Point, end: Point, drop: float, radius: float, colour: str = "#ffd080") -> None:
    pen.line("#2a1820", radius * 0.4, sag(start, end, drop))
    count = int(np.hypot(end[0] - start[0], end[1] - start[1]) / (radius * 8)) + 2
    globes = [oval(x, y + radius, radius) for x, y in sag(start, end, drop, count)]
    pen.shine(colour, *globes, power=1.3)
    pen.halo("#ff9030", *globes, power=3)


def sky_lantern(pen: Pen) -> None:
    pen.shine("#e2542c", symmetric(curve("0,-20 6,-19 8.5,-13 5,0", 12)), to="#ffd884", power=1.1)
    pen.shine(FLAME, oval(0, 0, 5, 0.3), power=1.4)
    pen.halo("#ff7028", oval(0, -9, 16), power=0.9)


def candle(pen: Pen, paper: str) -> None:
    """A candle afloat in a paper lotus, about 30 wide."""
    pen.shine(paper, *(blade((0, 0), angle, 17, 8) for angle in (-130, -90, -50)), to=FLAME, power=0.85)
    pen.shine("#fff4d0", blade((0, -5), -90, 14, 5), power=1.6)
    for angle, length in ((-160, 18), (-20, 18), (-128, 13), (-52, 13)):
        pen.shine(mix(paper, FLAME, 0.5), blade((0, 0), angle, length, 7.5, -0.12), to=paper, power=0.88)
    pen.halo(paper, oval(0, -2, 22, 0.5), power=0.25)
