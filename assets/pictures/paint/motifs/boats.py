"""Boats. Each floats on its origin, bow to the right, at the scale of a person 40 units high."""

from collections.abc import Callable

import numpy as np

from ..kit import Colour, mix, rgb
from ..layer import Pen
from ..scene import Scene
from ..shapes import box, curve, join, oval, ribbon
from . import lights
from .street import CLOTHS, SKIN, WOOD, conical_hat

# A mooring is an x as a share of the picture's width, a waterline in pixels, and a scale that is negative
# for a boat that heads left.
Mooring = tuple[float, float, float]


def launch(scene: Scene, boat: Callable[[Pen], None], *moorings: Mooring, haze: float = 0) -> None:
    for across, waterline, scale in moorings:
        with scene.layer(haze, waterline, rim=0.35) as pen:
            boat(pen.at(across * scene.width, waterline, abs(scale), 1 if scale > 0 else -1))


def hull(pen: Pen, half: float, side: float, bow: float, paintwork: Colour, trim: Colour) -> None:
    """Planks that stand `side` above the water amidships, and `bow` at the bow."""
    gunwale = curve(
        [
            (-half, -side * 1.5),
            (-half / 2, -side * 1.08),
            (0, -side),
            (half / 2, -side * 0.8 - bow * 0.2),
            (half, -bow),
        ]
    )
    keel = join(curve([(half, -bow), (half * 0.9, -bow * 0.4), (half * 0.72, 1)]), [(-half * 0.8, 1)])
    pen.fill(paintwork, join(gunwale, keel), to=mix(paintwork, "#100818", 0.7))
    pen.shade(
        *(ribbon(gunwale * (0.8 + 0.2 * up, up), [0.6, 0.6]) for up in (0.3, 0.58)), top=0.5, bottom=0.5
    )
    pen.line(trim, side * 0.2, gunwale)


def eye(pen: Pen) -> None:
    pen.fill("#fff8e8", oval(0, 0, 6, 0.5))
    pen.fill("#181018", oval(1.4, 0, 2.3))


def sitter(pen: Pen) -> None:
    """Someone seated, facing right."""
    cloth = rgb(pen.pick((*CLOTHS, "#f0e8e0")))
    pen.fill("#302038", ribbon(curve("-2,-2 7,-6 12,0"), [6, 4, 3]))
    pen.fill(cloth, ribbon(curve("-1,0 -1,-9 1,-16"), [8, 7.5, 5]), to=cloth * 0.55)
    pen.fill(cloth * 0.7, ribbon(curve("1,-14 4,-9 10,-9"), [3, 2]))
    pen.fill(SKIN, oval(1.6, -18.6, 2.8, 1.1), oval(10.5, -9, 1.2))
    conical_hat(pen.at(1.2, -20, 0.9))


def bow_lantern(pen: Pen) -> None:
    pen.line(WOOD, 1.1, curve("0,0 1,-24 7,-35 14,-35"))
    lights.lantern(pen.at(13, -33, 0.6), pen.pick(lights.WARM_SILKS), 1.2)


def rowing_boat(pen: Pen) -> None:
    for x in (-36, -2, 20):
        sitter(pen.at(x, -7))
    bow_lantern(pen.at(46, -10))
    hull(pen, 60, 8, 16, "#8a5030", "#e0a058")
    pen.fill("#d8a860", ribbon(curve("-25,-17 -58,4"), [1.2, 1.2, 1.4, 4]))
    pen.lamp(-14, -22, 70, power=0.9)


def bare_bulb(pen: Pen, colour: str, light: float = 0.6) -> None:
    pen.shine(mix(colour, "#ffffff", 0.6), oval(0, 0, 2), power=1.5)
    pen.halo(colour, oval(0, 0, 8), power=0.9)
    pen.lamp(0, 6, 70, colour, light)


def wheelhouse(pen: Pen, width: float, height: float, paintwork: Colour) -> None:
    half = width / 2
    pen.fill(paintwork, box(-half, -height, half, 0), to=rgb(paintwork) * 0.6)
    panes = [box(x, 6 - height, x + 9, 17 - height) for x in np.arange(5 - half, half - 10, 14)]
    pen.shine("#ffdc90", *panes, to="#ff9430", power=1.05)
    pen.fill(mix(paintwork, "#301820", 0.6), box(-half - 4, -height - 3, half + 6, 1 - height))
