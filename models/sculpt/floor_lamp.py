"""The square lamp that lies under a dish. Only its rim and corners show, so they carry its state."""

from collections.abc import Sequence

import numpy as np

from .kit.model import Model, Part, Piece
from .kit.paint import Finish, coat, gradient
from .kit.shapes import Shape, box, slab
from .kit.space import Array, inside, line, ramp

SQUARE = box(0.97, 0.97, 1, 0.15).warped(lambda p: (p[0], p[1], 0 * p[2]))


def lattice(p: Array) -> Array:
    """Bars over the paper: a ring with four spokes, and a square in each corner."""
    x, y = np.abs(p[:2])
    reach = np.hypot(x, y)
    spokes = line(np.minimum(x, y), 0.018) * (reach > 0.46)
    return np.asarray(np.clip(line(reach - 0.46, 0.02) + spokes + line(np.minimum(x, y) - 0.58, 0.018), 0, 1))


def paper(colours: dict[float, str], bars: str) -> Part:
    def paint(p: Array) -> Array:
        return coat(gradient(np.hypot(p[0], p[1]), colours), (bars, lattice(p)))

    return Part(slab(SQUARE.grown(-0.04), 0.05, 0.02), paint, Finish(0.35), lambda p: 0.004 * lattice(p))


def frame(width: float, colour: str, edge: str) -> Part:
    def paint(p: Array) -> Array:
        return coat(colour, (edge, inside(SQUARE(p) + width - 0.035)))

    rim = SQUARE.grown(-width / 2).shell(width / 2)
    return Part(slab(rim, 0.08, 0.04), paint, Finish(0.7))


def corner_plates(size: float, colour: str, rivet: str) -> Part:
    """Triangles whose short sides are `size` long."""

    def rivets(p: Array) -> Array:
        return np.asarray(np.hypot(*(np.abs(p[:2]) - 0.94 + size * 0.24)) - size * 0.09)

    def paint(p: Array) -> Array:
        return coat(colour, (rivet, inside(rivets(p))))

    cut = Shape(lambda p: (1.94 - size - np.abs(p[0]) - np.abs(p[1])) * 0.707)
    plates = slab(SQUARE.within(cut), 0.12, 0.035)
    return Part(plates, paint, Finish(0.8, metal=0.35), lambda p: 0.02 * ramp(rivets(p), 0.015, -0.05))


def floor(parts: Sequence[Part], ink: str) -> Model:
    return Model([Piece(parts, triangles=2100, lossy=True)], ink=ink, extent=0.988, outline_width=0.01)
