"""Half of a cracked coconut, showing its white flesh."""

import numpy as np

from .coconut import HUSK, INK, fibres, husk_colour
from .kit.model import Model, Part, Piece, pose
from .kit.paint import WET, coat, gradient
from .kit.shapes import sphere
from .kit.space import Array, length, noise, ramp, repeat


def _break(p: Array) -> Array:
    """Positive on the side that has gone. The edge is jagged at the husk, and nearly level inside."""
    angle = np.arctan2(p[0], p[1])
    teeth = np.abs(repeat(angle + 0.14 * np.sin(3 * angle), 2 * np.pi / 9)) - 0.17
    return np.asarray((p[2] - 0.5 * teeth * ramp(length(p), 0.6, 0.95)) * 0.85)


def sculpt() -> Model:
    def flesh(p: Array) -> Array:
        white = gradient(p[2], {-0.62: "e4ecf4", -0.1: "ffffff"})
        return coat(
            white, ("f0e4d0", 0.4 * ramp(noise(p, 8), 0.3, 1)), ("582810", ramp(length(p), 0.8, 0.82))
        )

    husk = sphere(0.89).shell(0.06).within(_break, 0.03)
    parts = [
        Part(
            husk,
            lambda p: husk_colour(p * [[1], [1], [-1]] + [[0], [0], [0.2]]),
            HUSK,
            lambda p: 0.003 * fibres(p),
        ),
        Part(sphere(0.73).shell(0.12).within(_break, 0.04), flesh, WET),
    ]
    posed = pose(parts, tilt=-38, roll=-16)
    return Model([Piece(posed, triangles=2100, lossy=True)], ink=INK, extent=0.94)
