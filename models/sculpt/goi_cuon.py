"""Gỏi cuốn: two summer rolls, with shrimp, herbs and noodles showing through the rice paper."""

import numpy as np

from .garnish import leaf, shrimp_colour, shrimp_shape
from .kit.figures import oval
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import WET, Finish, coat
from .kit.shapes import cylinder, tube, union
from .kit.space import Array, bearing, column, curve, inside, noise, ramp, to_local

GIRTH = 0.42
SHRIMP_PITCH = 0.47
RICE_PAPER = Finish(0.9, veil=0.55)


def _unrolled(p: Array) -> Array:
    return np.stack([bearing(p) * GIRTH, p[1], np.zeros_like(p[1])])


def _roll(seed: int) -> Part:
    body = shrimp_shape()
    mint = union(
        oval(0.24, 0.1).placed((x, y, 0), (0, 0, angle))
        for x, y, angle in (
            (-0.2, 0.26, 35),
            (0.36, 0.3, -70),
            (0.2, -0.26, -30),
            (-0.36, -0.3, 70),
            (0.0, 0.74, 10),
        )
    )

    def in_shrimp(p: Array) -> Array:
        """Points in the frame of the nearest of the three shrimp."""
        flat = _unrolled(p)
        flat[1] -= SHRIMP_PITCH * np.clip(np.round(flat[1] / SHRIMP_PITCH), -1, 1)
        return to_local((0, -0.02, 0), (0, 0, -4), 1.04)(flat)

    def creases(p: Array) -> Array:
        ends = ramp(np.abs(p[1]), 0.6, 0.92) * np.sin(bearing(p) * 7 + 3 * noise(p, 2))
        return np.asarray(0.005 * ends + 0.004 * noise(p * column((0.5, 3, 0.5)), 3, seed))

    def paint(p: Array) -> Array:
        flat, shrimp = _unrolled(p), in_shrimp(p)
        noodles = coat("e2d2c4", ("faf4ec", ramp(np.sin(flat[0] * 52 + 4 * noise(p, 1.6, seed)), -0.6, 0.6)))
        filling = coat(
            noodles,
            ("b8e08c", 0.6 * inside(mint(flat) - 0.05, 0.08)),
            (coat("30a040", ("78cc58", ramp(noise(p, 5, seed), -0.6, 0.8))), 0.9 * inside(mint(flat), 0.035)),
            ("ffb8a8", 0.85 * inside(body(shrimp) - 0.025, 0.04)),
            (shrimp_colour(shrimp) ** 1.25, inside(body(shrimp), 0.014)),
        )
        overlap = ramp(p[1] + 0.5 * flat[0], -0.6, -0.62)
        return coat(filling, ("fff4f0", 0.1 + 0.2 * overlap + 22 * np.maximum(creases(p), 0)))

    shape = cylinder(GIRTH, 0.92, 0.29).raised(lambda p: 0.032 * ramp(body(in_shrimp(p)), 0.05, -0.1))
    return Part(shape, paint, RICE_PAPER, creases)


def _greens() -> list[Part]:
    """The lettuce and the chive that stick out of a roll's end."""
    chive = tube(curve((0.05, 0.7, 0.1), (0.03, 0.95, 0.14), (0.0, 1.16, 0.12), steps=4), 0.04, 0.03)
    fan = ((32, 0.0), (-34, -0.02))
    return [Part(chive, "38a834", WET), *(leaf(0.5, 0.18).placed((0, 0.72, z), (0, 0, a)) for a, z in fan)]


def sculpt() -> Model:
    parts = [
        *place([_roll(1), *_greens()], (0.41, 0.0, 0), (0, 6, -2)),
        *place([_roll(2), *_greens()], (-0.41, -0.04, 0.06), (0, -4, 2)),
    ]
    return Model([Piece(pose(parts, tilt=-12, roll=42))], ink="4a1c28")
