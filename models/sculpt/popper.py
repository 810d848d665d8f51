"""The double-ended party popper that the row and column poppers share. It stands upright."""

import numpy as np

from .kit.figures import disc
from .kit.model import Part, paired
from .kit.paint import GLAZE, Finish, coat, gradient
from .kit.shapes import Shape, cylinder, ring, slab, sphere, tube
from .kit.space import Array, curve, line, repeat
from .trim import gilded, jewel, puffed


def _cone(deep: str, bright: str, stripe: str) -> Part:
    def chevrons(p: Array) -> Array:
        return line(repeat(p[1] + 0.5 * np.abs(p[0]) - 0.23, 0.27), 0.042)

    def paint(p: Array) -> Array:
        return coat(gradient(p[1], {0: deep, 0.6: bright}), (stripe, chevrons(p)))

    cone = cylinder(0.43, 0.32, 0.04, flare=0.34).at(0, 0.32, 0)
    return Part(cone, paint, Finish(1, metal=0.3), lambda p: 0.004 * chevrons(p))


def _arrow() -> Part:
    head = Shape(lambda p: 0.76 * np.abs(p[0]) + 0.65 * (p[1] - 1.27)).within(lambda p: 0.8 - p[1], 0.08)
    shaft = Shape(lambda p: np.maximum(np.abs(p[0]) - 0.17, np.abs(p[1] - 0.75) - 0.2))
    return Part(
        puffed(head.joined(shaft), 0.16),
        lambda p: gradient(p[1], {0.7: "ffc020", 1.15: "fff2a0"}),
        Finish(1, metal=0.6),
    )


def _confetti(colours: tuple[str, str]) -> list[Part]:
    streamer = curve((0.28, 0.62, 0), (0.44, 0.76, 0.03), (0.6, 0.8, 0.05), (0.66, 0.7, 0.05), steps=6)
    return [
        Part(tube(streamer, 0.06, 0.05), colours[0], GLAZE),
        Part(sphere(0.085).at(0.46, 0.97, 0), colours[1], GLAZE),
    ]


def popper(deep: str, bright: str, stripe: str, confetti: tuple[str, str]) -> list[Part]:
    end = [
        _cone(deep, bright, stripe),
        gilded(ring(0.52, 0.065).at(0, 0.62, 0)),
        _arrow().placed((0, 0, 0.1)),
        *paired(_confetti(confetti)),
    ]
    return [
        *paired(end, axis=1),
        gilded(cylinder(0.39, 0.085, 0.05)),
        gilded(slab(disc(0.23), 0.07, 0.05).at(0, 0, 0.4)),
        jewel(0.16, deep, stripe).placed((0, 0, 0.46)),
    ]
