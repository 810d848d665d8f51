"""The double-ended party popper that the row and column poppers share. It stands upright."""

import numpy as np

from .kit.figures import disc, star
from .kit.model import Part, paired
from .kit.paint import GLAZE, Finish, coat, gradient
from .kit.shapes import Shape, cylinder, ring, slab, sphere
from .kit.space import Array, line, repeat
from .trim import gilded, jewel, puffed


def _cone(deep: str, bright: str, stripe: str) -> Part:
    def chevrons(p: Array) -> Array:
        return line(repeat(p[1] + 0.5 * np.abs(p[0]) - 0.23, 0.27), 0.042)

    def paint(p: Array) -> Array:
        return coat(gradient(p[1], {0: deep, 0.6: bright}), (stripe, chevrons(p)))

    cone = cylinder(0.45, 0.32, 0.04, flare=0.32).at(0, 0.32, 0)
    return Part(cone, paint, Finish(1, metal=0.3), lambda p: 0.004 * chevrons(p))


def _arrow() -> Part:
    head = Shape(lambda p: 0.76 * np.abs(p[0]) + 0.65 * (p[1] - 1.28)).within(lambda p: 0.76 - p[1], 0.1)
    shaft = Shape(lambda p: np.maximum(np.abs(p[0]) - 0.2, np.abs(p[1] - 0.75) - 0.2))
    return Part(
        puffed(head.joined(shaft), 0.075, slope=0.9),
        lambda p: gradient(p[1], {0.7: "ffcc28", 1.1: "fff8b8"}),
        Finish(1, metal=0.6),
    )


def _confetti(colours: tuple[str, str]) -> list[Part]:
    return [
        Part(puffed(star(0.17, plumpness=0.45), 0.05), colours[0], GLAZE).placed(
            (0.56, 0.84, 0.1), (0, 0, -20)
        ),
        Part(sphere(0.07).at(0.4, 1.1, 0), colours[1], GLAZE),
    ]


def popper(deep: str, bright: str, stripe: str, confetti: tuple[str, str]) -> list[Part]:
    end = [
        _cone(deep, bright, stripe),
        gilded(ring(0.53, 0.07).at(0, 0.62, 0)),
        _arrow().placed((0, 0, 0.1)),
        *paired(_confetti(confetti)),
    ]
    return [
        *paired(end, axis=1),
        gilded(cylinder(0.41, 0.085, 0.05)),
        gilded(slab(disc(0.23), 0.07, 0.05).at(0, 0, 0.4)),
        jewel(0.16, deep, stripe).placed((0, 0, 0.46)),
    ]
