"""Office blocks by night."""

import numpy as np

from ..layer import Pen
from ..shapes import box, oval

NEONS = ("#30e0ff", "#ff48b0", "#ffc040", "#9070ff")
OFFICE_LIGHTS = ("#ffd890", "#ffd890", "#90e0ff", "#ffa8d0")


def windows(pen: Pen, half: float, top: float, bottom: float = 0) -> None:
    panes = [
        box(x, y, x + 4.4, y + 4.6)
        for y in np.arange(top + 10, bottom - 6, 10)
        for busy in [pen.between(0.1, 0.85)]
        for x in np.arange(4 - half, half - 6, 7.5)
        if pen.between(0, 1) < busy
    ]
    colour = pen.pick(OFFICE_LIGHTS)
    pen.shine(colour, *panes[::2], power=0.85)
    pen.shine(colour, *panes[1::2], power=0.5)


def _block(pen: Pen, half: float, height: float) -> None:
    pen.fill(
        "#4858b8", box(-half, -height, half, 0), box(-half * 0.6, -height - 14, half * 0.6, 0), to="#483080"
    )
    windows(pen, half, -height)
    pen.shade(box(half * 0.45, -height, half, 0), top=0.45, bottom=0.45)
    if pen.between(0, 1) < 0.55:
        pen.shine(pen.pick(NEONS), box(-half, -height - 1, half, 2 - height), power=1.25)
    else:
        pen.line("#6068b8", 1.6, [(0, -height), (0, -height - 44)])
        pen.shine("#ff4040", oval(0, -height - 44, 2.2), power=1.5)


def skyline(pen: Pen, width: float, height: float) -> None:
    for x in pen.rng.permutation(np.arange(0, width + 40, 62)):
        _block(pen.at(x + pen.between(-14, 14), 0), pen.between(22, 38), height * pen.between(0.4, 1))
