"""Gỏi cuốn: two summer rolls, with shrimp, herbs and noodles showing through the rice paper."""

import numpy as np

from .garnish import leaf, shrimp_colour, shrimp_shape
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import WET, Finish, coat
from .kit.shapes import cylinder, tube
from .kit.space import Array, bearing, column, curve, inside, noise, ramp, to_local

GIRTH = 0.39
SHRIMP_PITCH = 0.5
RICE_PAPER = Finish(0.9, veil=0.55)


def _unrolled(p: Array) -> Array:
    return np.stack([bearing(p) * GIRTH, p[1], np.zeros_like(p[1])])


def _roll(seed: int) -> Part:
    body = shrimp_shape()

    def in_shrimp(p: Array) -> Array:
        """Points in the frame of the nearest of the three shrimp."""
        flat = _unrolled(p)
        flat[1] -= SHRIMP_PITCH * np.clip(np.round(flat[1] / SHRIMP_PITCH), -1, 1)
        return to_local((0, -0.02, 0), (0, 0, -10), 0.98)(flat)

    def creases(p: Array) -> Array:
        ends = ramp(np.abs(p[1]), 0.55, 0.9) * np.sin(bearing(p) * 9 + 3 * noise(p, 2))
        return np.asarray(0.006 * ends + 0.004 * noise(p * column((0.5, 3, 0.5)), 3, seed))

    def paint(p: Array) -> Array:
        flat, shrimp = _unrolled(p), in_shrimp(p)
        noodles = coat("e2d8c4", ("fffaf0", ramp(np.sin(flat[0] * 62 + 4 * noise(p, 1.6, seed)), -0.6, 0.6)))
        herbs = ramp(
            noise(p * column((1, 0.45, 1)), 2.4, seed) + 1.1 * ramp(np.abs(flat[0]), 0.5, 0.15), 0.5, 0.95
        )
        green = coat("3c9c3c", ("a0d868", ramp(noise(p, 4, seed), -0.6, 0.6)))
        filling = coat(
            noodles,
            (green, 0.85 * herbs * ramp(np.abs(p[1]), 0.9, 0.7)),
            ("ffd8c4", 0.8 * inside(body(shrimp) - 0.025, 0.04)),
            (shrimp_colour(shrimp), inside(body(shrimp), 0.018)),
        )
        overlap = ramp(p[1] + 0.5 * flat[0], -0.62, -0.65)
        return coat(filling, ("fff4ee", 0.16 + 0.3 * overlap + 22 * np.maximum(creases(p), 0)))

    shape = cylinder(GIRTH, 0.93, 0.27).raised(lambda p: 0.03 * ramp(body(in_shrimp(p)), 0.06, -0.09))
    return Part(shape, paint, RICE_PAPER, creases)


def _greens() -> list[Part]:
    """The lettuce and the chive that stick out of a roll's end."""
    chive = tube(curve((0.05, 0.7, 0.1), (0.06, 1.0, 0.12), (0.12, 1.22, 0.1), steps=4), 0.04, 0.03)
    fan = ((32, 0.0), (-34, -0.02))
    return [Part(chive, "38a834", WET), *(leaf(0.48, 0.16).placed((0, 0.72, z), (0, 0, a)) for a, z in fan)]


def sculpt() -> Model:
    parts = [
        *place([_roll(1), *_greens()], (0.39, -0.06, 0), (0, 6, -2)),
        *place([_roll(2), *_greens()], (-0.39, -0.02, 0.06), (0, -4, 2)),
    ]
    return Model([Piece(pose(parts, tilt=-12, roll=38))], ink="4a1c28")
