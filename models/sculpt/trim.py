"""Gold and jewels, which mark a model as a prize rather than a dish."""

import numpy as np

from .kit.figures import disc, star
from .kit.model import Part
from .kit.paint import GLAZE, GOLD, METAL, SATIN, gradient
from .kit.shapes import Shape, ellipsoid, slab
from .kit.space import Array


def gilded(shape: Shape) -> Part:
    return Part(shape, GOLD, METAL)


def puffed(outline: Shape, depth: float, slope: float = 0.7) -> Shape:
    """A flat figure that swells from its edge to a ridge."""
    edge = 0.025
    return Shape(lambda p: (abs(p[2]) - edge + slope * outline(p).clip(-depth / slope)) * 0.8).within(
        outline, edge
    )


def gold_star(size: float, points: int = 5) -> Part:
    return Part(puffed(star(size, points, 0.42), size * 0.4), "ffd640", METAL)


def jewel(size: float, deep: str, bright: str) -> Part:
    """A cabochon, glowing on the side away from the light."""
    return Part(
        ellipsoid(size, size, size * 0.7),
        lambda p: gradient((p[0] * 0.5 - p[1]) / size, {-0.6: deep, 0.8: bright}),
        GLAZE,
    )


def spark() -> Part:
    """The burning end of a fuse."""

    def paint(p: Array) -> Array:
        return gradient(np.hypot(p[0], p[1]), {0.08: "ffffff", 0.16: "fff060", 0.32: "ff9018"})

    return Part(puffed(star(0.36, 7, 0.4), 0.03, 0.2), paint, SATIN)


def brooch(size: float, colours: tuple[str, str]) -> list[Part]:
    return [gilded(slab(disc(size + 0.07), 0.07, 0.05)), jewel(size, *colours).placed((0, 0, 0.06))]
