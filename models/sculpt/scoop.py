"""The ball of ice cream that every flavour shares. Its emblem is what tells the flavours apart."""

from collections.abc import Sequence

import numpy as np

from .kit.model import Model, Part, Piece
from .kit.paint import Finish, coat, gradient
from .kit.shapes import Shape, ellipsoid, ring
from .kit.space import Array, bearing, column, noise, radius, ramp

FOOT = -0.5


def _ruffle() -> Shape:
    def frilled(p: Array) -> tuple[Array, Array, Array]:
        angle = bearing(p)
        lobes = np.abs(np.sin(angle * 7 + 0.5 * np.sin(angle * 3)))
        spread = 1 + 0.1 * lobes * ramp(radius(p), 0.3, 0.7)
        return p[0] / spread, p[1] - FOOT - 0.03 * np.sin(angle * 7), p[2] / spread

    return ring(0.66, 0.16).warped(frilled).raised(lambda p: 0.016 * noise(p, 5.5))


def _ball(shade: str, cream: str, light: str) -> Part:
    def scrapes(p: Array) -> Array:
        """The short, level tears that a scoop leaves."""
        return ramp(noise(p * column((1, 3, 1)), 5.5, 3), 0.3, 1.2) * ramp(p[1], 0.5, -0.2)

    def paint(p: Array) -> Array:
        height = p[1] - 0.3 * p[0] + 0.05 * noise(p, 3)
        return coat(
            gradient(height, {-0.7: shade, -0.05: cream, 0.75: light}),
            (light, 0.55 * ramp(radius(p), 0.76, 0.88) * ramp(p[1], FOOT - 0.1, FOOT + 0.08)),
            (shade, 0.3 * scrapes(p)),
        )

    dome = ellipsoid(0.8, 0.78, 0.78).within(lambda p: FOOT - 0.1 - p[1], 0.1)
    shape = dome.raised(lambda p: 0.006 * noise(p, 2.2)).joined(_ruffle(), 0.03)
    return Part(shape, paint, Finish(0.45), lambda p: 0.0015 * noise(p, 9) - 0.006 * scrapes(p))


def scoop(colours: tuple[str, str, str], emblem: Sequence[Part], ink: str) -> Model:
    """`colours` run from the shade to the light."""
    return Model([Piece([_ball(*colours).placed(turn=(12, 0, 0)), *emblem])], ink=ink)
